"""The bullets and numbers of a Word file's lists, which Word works out and does not store."""

import re
from typing import NamedTuple

from lxml.etree import _Element as Element

from skimlight.reading.cleaning import clean_text
from skimlight.reading.word.styles import number, value

BULLET = "•"
_PLACEHOLDER = re.compile(r"%([1-9])")
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_LARGEST_ROMAN = 39


class _Level(NamedTuple):
    kind: str = "bullet"
    pattern: str = ""
    start: int = 1

    def spell(self, count: int) -> str:
        if self.kind.endswith("Letter"):
            text = chr(ord("a") + (count - 1) % 26)
        elif self.kind.endswith("Roman") and count <= _LARGEST_ROMAN:
            text = "x" * (count // 10) + _ROMAN_UNITS[count % 10]
        else:
            text = str(count)
        return text.upper() if self.kind.startswith("upper") else text


class Numbering:
    def __init__(self, root: Element | None) -> None:
        self._levels: dict[tuple[int | None, int | None], _Level] = {}
        self._schemes: dict[int | None, int | None] = {}
        self._restarts: dict[tuple[int | None, int | None], int | None] = {}
        self._counts: dict[int | None, dict[int, int]] = {}
        for scheme in () if root is None else root.iter("{*}abstractNum"):
            for level in scheme.iter("{*}lvl"):
                self._levels[number(scheme, "abstractNumId"), number(level, "ilvl")] = _Level(
                    value(level.find("{*}numFmt")) or "decimal",
                    (value(level.find("{*}lvlText")) or "")[:100],
                    number(level.find("{*}start")) or 1,
                )
        for listing in () if root is None else root.iter("{*}num"):
            list_id = number(listing, "numId")
            self._schemes[list_id] = number(listing.find("{*}abstractNumId"))
            for override in listing.iter("{*}lvlOverride"):
                self._restarts[list_id, number(override, "ilvl")] = number(override.find("{*}startOverride"))

    def next_marker(self, list_id: int, depth: int) -> str:
        """Counts the item. Lists of one scheme share their count, unless one is set to start again."""
        scheme = self._schemes.get(list_id)
        level = self._levels.get((scheme, depth), _Level())
        counts = {above: count for above, count in self._counts.get(scheme, {}).items() if above <= depth}
        counts[depth] = self._restarts.pop((list_id, depth), None) or counts.get(depth, level.start - 1) + 1
        self._counts[scheme] = counts
        if level.kind == "bullet":
            return BULLET

        def spell(placeholder: re.Match[str]) -> str:
            above = int(placeholder[1]) - 1
            named = self._levels.get((scheme, above), _Level())
            return "" if named.kind == "none" else named.spell(counts.get(above, named.start))

        return clean_text(_PLACEHOLDER.sub(spell, level.pattern))
