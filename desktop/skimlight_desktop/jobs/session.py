"""Turns the selected rows and the user's choices into the summary on the desk."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from enum import Enum, auto
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from skimlight.errors import SkimlightError
from skimlight.options import Length, Settings
from skimlight.progress import Progress, Stage
from skimlight_desktop.desk import Desk
from skimlight_desktop.jobs.loader import Loader, analyze_entry
from skimlight_desktop.library.entry import Entry
from skimlight_desktop.library.library import Library
from skimlight_desktop.library.marks import Marker, Marks
from skimlight_desktop.library.undo import ChangeMarks
from skimlight_desktop.worker import Latest, Worker

if TYPE_CHECKING:
    from skimlight import Analysis, Ranking, Summary


class Phase(Enum):
    EMPTY = auto()
    READING = auto()
    RANKING = auto()
    SHOWN = auto()
    BLOCKED = auto()  # none of the rows can be read
    FAILED = auto()  # they were read, but not ranked


class Session(QObject):
    opened = Signal()
    changed = Signal()
    """The phase or the progress."""
    choices_changed = Signal()

    def __init__(self, library: Library, loader: Loader, desk: Desk, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.entries: list[Entry] = []
        self.sources: list[Entry] = []
        """Those of the entries that could be read, in the order of the analysis."""
        self.settings = Settings()
        self.length: Length | None = None
        self.phase = Phase.EMPTY
        self.progress: tuple[Stage, int, int] | None = None
        self.problem = ""
        self.history = QUndoStack(self)

        self._library, self._loader, self._desk = library, loader, desk
        self._ranker = Latest(Worker(self))
        self._parts: list[Ranking] = []  # each source on its own
        self._ranking: Ranking | None = None
        self._markers: list[Marker] = []

        library.changed.connect(self._notice)
        library.marked.connect(self._show_marks)
        desk.focus_requested.connect(lambda focus: self.choose(focus=focus))
        for wish, text, toggle in (
            (desk.pin_toggled, self.tr("Pin"), Marker.toggle_pin),
            (desk.exclusion_toggled, self.tr("Exclusion"), Marker.toggle_exclusion),
            (desk.section_exclusion_toggled, self.tr("Section Exclusion"), Marker.toggle_section),
        ):
            wish.connect(lambda number, text=text, toggle=toggle: self._mark(text, toggle, number))

    def open(self, entries: Sequence[Entry]) -> None:
        if set(entries) != set(self.entries):
            self._clear()
            self.entries = list(entries)
            self._loader.want(entries)
            self.opened.emit()
            self._gather()

    def choose(self, **changes: Any) -> None:
        """Change some of the settings."""
        settings = replace(self.settings, **changes)
        if settings != self.settings:
            self.settings = settings
            self.choices_changed.emit()
            self.rank()

    def set_length(self, length: Length | None) -> None:
        if length != self.length:
            self.length = length
            self._select()
            self.choices_changed.emit()

    def set_language(self, language: str | None) -> None:
        changed = [entry for entry in self.entries if entry.language != language]
        for entry in changed:
            entry.language = language
        self._loader.reload(changed)

    def stop(self) -> None:
        """Give up reading or ranking what is open."""
        if self.phase is Phase.READING:
            self._loader.cancel(self.entries)
        elif self.phase is Phase.RANKING:
            self._fail(SkimlightError(self.tr("You stopped the ranking.")))

    def save_place(self) -> None:
        if self._desk.summary and len(self.sources) == 1 and self.sources[0].place != self._desk.place:
            self.sources[0].place = self._desk.place
            if self.sources[0] in self._library:
                self._library.store.save(self.sources)

    def summarizer(self, entry: Entry) -> Callable[[Progress], Summary]:
        """A job that summarizes any row as the window would now."""
        loaded, entry, settings, length = self._loader.get(entry), copy(entry), self.settings, self.length

        def summarize(progress: Progress) -> Summary:
            from skimlight import api

            analysis = (
                loaded.ranking.analysis if loaded else analyze_entry(entry, self._library.store, progress)
            )
            pins, excluded = _marker(analysis, 0, entry).pins_and_exclusions(entry.marks, progress)
            return api.select(
                api.rank(analysis, settings, progress=progress), length, pins=pins, excluded=excluded
            )

        return summarize

    def rank(self) -> None:
        """Meanwhile, the summary for the former settings stays on the desk."""
        if not self._parts:
            return
        parts, settings, markers = self._parts, self.settings, self._markers
        sources = [copy(entry) for entry in self.sources]
        known = self._ranking or (parts[0] if len(parts) == 1 else None)

        def work(progress: Progress) -> tuple[Ranking, list[Marker]]:
            from skimlight import api

            analysis = known.analysis if known else _analyze_together(parts, progress)
            ranking = next((each for each in (known, *parts) if _fits(each, analysis, settings)), None)
            ranking = ranking or api.rank(analysis, settings, progress=progress)
            _ = ranking.keyphrases  # found on first use, which must not be on the window's thread
            if markers:
                return ranking, markers
            new = [_marker(analysis, source, entry) for source, entry in enumerate(sources)]
            for marker, entry in zip(new, sources, strict=True):
                marker.pins_and_exclusions(entry.marks, progress)  # any long search is done here, once
            return ranking, new

        self._cancel()
        self._ranker.submit(work, done=self._finish, failed=self._fail, progress=self._report)
        self._enter(Phase.RANKING)

    def _notice(self, entries: list[Entry]) -> None:
        if not set(entries).isdisjoint(self.entries):
            self._gather()

    def _gather(self) -> None:
        """Go on to rank once every open row is either read or blocked."""
        sources = [entry for entry in self.entries if not entry.blocked]
        parts = [loaded.ranking for entry in sources if (loaded := self._loader.get(entry))]
        if parts and parts == self._parts and sources == self.sources:
            self.changed.emit()
            return
        self._clear()
        if len(parts) < len(sources):
            self._enter(Phase.READING)
        elif parts:
            self.sources, self._parts = sources, parts
            self.rank()
        else:
            self._enter(Phase.BLOCKED if self.entries else Phase.EMPTY)

    def _clear(self) -> None:
        self._cancel()
        self.save_place()
        self.sources, self._parts, self._ranking, self._markers = [], [], None, []
        if self._desk.summary:
            self._desk.show(None)
        self._desk.passwords = {}

    def _cancel(self) -> None:
        self._ranker.cancel()
        self.progress = None

    def _report(self, stage: Stage, done: int, total: int) -> None:
        self.progress = stage, done, total
        self.changed.emit()

    def _finish(self, result: tuple[Ranking, list[Marker]]) -> None:
        self._cancel()
        self._ranking, self._markers = result
        self._desk.passwords = {i: each.password for i, each in enumerate(self.sources) if each.password}
        self._select()
        self._enter(Phase.SHOWN)

    def _fail(self, error: SkimlightError) -> None:
        self._cancel()
        self.save_place()
        self._ranking, self._markers, self.problem = None, [], str(error)
        self._desk.show(None)
        self._enter(Phase.FAILED)

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        self.changed.emit()

    def _select(self) -> None:
        if not self._ranking:
            return
        from skimlight import api

        pins: set[int] = set()
        excluded: set[int] = set()
        for marker, entry in zip(self._markers, self.sources, strict=True):
            more_pins, more_excluded = marker.pins_and_exclusions(entry.marks)
            pins |= more_pins
            excluded |= more_excluded
        summary = api.select(self._ranking, self.length, pins=pins, excluded=excluded)
        place = self.sources[0].place if len(self.sources) == 1 else 0
        self._desk.show(summary, frozenset(excluded), min(place, len(summary.analysis.sentences) - 1))

    def _mark(self, text: str, toggle: Callable[[Marker, Marks, int], Marks], number: int) -> None:
        if self._ranking:
            source = self._ranking.analysis.sentences[number].source
            entry = self.sources[source]
            marks = toggle(self._markers[source], entry.marks, number)
            self.history.push(ChangeMarks(text, self._library, entry, marks))

    def _show_marks(self, entry: Entry) -> None:
        """An undo is never out of sight."""
        if entry in self.entries:
            self._select()
        elif entry in self._library:
            self.open([entry])


def _marker(analysis: Analysis, source: int, entry: Entry) -> Marker:
    return Marker(analysis, source, secret=entry.password is not None)


def _fits(ranking: Ranking | None, analysis: Analysis, settings: Settings) -> bool:
    return ranking is not None and ranking.analysis is analysis and ranking.settings == settings


def _analyze_together(parts: Sequence[Ranking], progress: Progress) -> Analysis:
    from skimlight import api

    documents = [part.analysis.documents[0] for part in parts]
    return api.analyze(documents, language=[part.analysis.language for part in parts], progress=progress)
