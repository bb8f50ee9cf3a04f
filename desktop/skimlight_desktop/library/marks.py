"""Pins and exclusions, between the text that they are stored as and the sentence numbers of an analysis."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Sequence
from typing import TYPE_CHECKING

from skimlight.progress import Progress, Stage, no_progress
from skimlight_desktop.library.entry import Mark, Verdict

if TYPE_CHECKING:
    from skimlight import Analysis

Marks = tuple[Mark, ...]

_NOT_A_LETTER = re.compile(r"[\W_]+")
_HASHED = "sha256:"
_CLUE_LENGTH = 20  # letters that must survive, at one end or the other, for a changed sentence to be found
_LEAST_LIKENESS = 0.8


class Marker:
    """Places and changes the marks of one document of an analysis. Later marks overrule earlier ones."""

    def __init__(self, analysis: Analysis, source: int, *, secret: bool) -> None:
        self._sentences = analysis.sentences
        self._secret = secret
        self._numbers = range(
            *(bisect_left(analysis.sentences.source, each) for each in (source, source + 1))
        )
        self._extents: dict[Mark, range] = {}

    def pins_and_exclusions(
        self, marks: Marks, progress: Progress = no_progress
    ) -> tuple[set[int], set[int]]:
        pins: set[int] = set()
        excluded: set[int] = set()
        for mark in marks:
            extent = self._extent(mark, progress)
            if mark.verdict is Verdict.PIN:
                pins.update(extent)
            elif mark.verdict is Verdict.EXCLUDE:
                excluded.update(extent)
            else:
                excluded.difference_update(extent)
        return pins, excluded - pins

    def toggle_pin(self, marks: Marks, number: int) -> Marks:
        unpinned = self._without_pin(marks, number)
        return unpinned if unpinned != marks else (*marks, self._mark(Verdict.PIN, number))

    def toggle_exclusion(self, marks: Marks, number: int) -> Marks:
        _, excluded = self.pins_and_exclusions(marks)
        verdict = Verdict.RESTORE if number in excluded else Verdict.EXCLUDE
        return self._overrule(self._without_pin(marks, number), self._mark(verdict, number))

    def toggle_section(self, marks: Marks, number: int) -> Marks:
        """Pins stay: they are the more particular wish."""
        section = self._sentences.section_of(number)
        pins, excluded = self.pins_and_exclusions(marks)
        verdict = Verdict.RESTORE if (pins | excluded).issuperset(section) else Verdict.EXCLUDE
        return self._overrule(marks, self._mark(verdict, section.start, whole_section=True))

    def _without_pin(self, marks: Marks, number: int) -> Marks:
        return tuple(m for m in marks if m.verdict is not Verdict.PIN or number not in self._extent(m))

    def _overrule(self, marks: Marks, new: Mark) -> Marks:
        """Add a mark, and drop those that no longer make a difference."""
        extent = self._extent(new)

        def is_covered(mark: Mark) -> bool:
            other = self._extent(mark)
            return bool(other) and other[0] in extent and other[-1] in extent

        kept = tuple(mark for mark in marks if mark.verdict is Verdict.PIN or not is_covered(mark))
        if new.verdict is Verdict.RESTORE and self.pins_and_exclusions(kept)[1].isdisjoint(extent):
            return kept
        return (*kept, new)

    def _mark(self, verdict: Verdict, number: int, *, whole_section: bool = False) -> Mark:
        text = self._sentences[number].text
        near = number - self._numbers.start
        return Mark(verdict, whole_section, _hashed(text) if self._secret else text, near)

    def _extent(self, mark: Mark, progress: Progress = no_progress) -> range:
        """Empty if the sentence is gone. The mark is kept all the same, as it may come back."""
        if mark not in self._extents:
            number = self._find(mark, progress)
            if number is None:
                self._extents[mark] = range(0)
            elif mark.whole_section:
                self._extents[mark] = self._sentences.section_of(number)
            else:
                self._extents[mark] = range(number, number + 1)
        return self._extents[mark]

    def _find(self, mark: Mark, progress: Progress) -> int | None:
        hashed = mark.text.startswith(_HASHED)
        key_of, wanted = (_hashed, mark.text) if hashed else (_letters, _letters(mark.text))
        near = self._numbers.start + mark.near
        if near in self._numbers and key_of(self._sentences[near].text) == wanted:
            return near
        keys: dict[int, str] = {}
        for number in sorted(self._numbers, key=lambda number: abs(number - near)):
            progress(Stage.ANALYZING, len(keys), len(self._numbers))
            keys[number] = key_of(self._sentences[number].text)
            if keys[number] == wanted:
                return number
        return None if hashed else _closest(wanted, list(keys.items()))


def concealed(marks: Marks) -> Marks:
    """The same marks, with hashes in place of their text."""
    return tuple(m if m.text.startswith(_HASHED) else m._replace(text=_hashed(m.text)) for m in marks)


def _closest(wanted: str, keys: Sequence[tuple[int, str]]) -> int | None:
    """The sentence that a marked one has become, by a small edit or by being split or joined."""
    from difflib import SequenceMatcher

    if len(wanted) < _CLUE_LENGTH:
        return None
    head, tail = wanted[:_CLUE_LENGTH], wanted[-_CLUE_LENGTH:]
    best, most = None, 0.0
    for number, key in keys:
        if head in key or tail in key:
            likeness = SequenceMatcher(None, wanted, key, autojunk=False).ratio()
            if likeness > most and (likeness >= _LEAST_LIKENESS or key in wanted or wanted in key):
                best, most = number, likeness
    return best


def _letters(text: str) -> str:
    return _NOT_A_LETTER.sub("", text.casefold())


def _hashed(text: str) -> str:
    from hashlib import sha256  # slow to load, and only locked PDFs need it

    return _HASHED + sha256(_letters(text).encode()).hexdigest()
