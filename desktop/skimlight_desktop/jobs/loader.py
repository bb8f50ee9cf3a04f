"""Reads the list's documents: those on screen first, then all that have no overview yet."""

from __future__ import annotations

import time
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from skimlight.errors import PasswordError, SkimlightError
from skimlight.progress import Progress, Stage
from skimlight_desktop.library.entry import Entry, Overview, Stamp, State, stamp_of
from skimlight_desktop.library.library import Library
from skimlight_desktop.library.marks import concealed
from skimlight_desktop.library.store import Store
from skimlight_desktop.library.vocabulary import vocabulary_of
from skimlight_desktop.worker import Job, Worker

if TYPE_CHECKING:
    from skimlight import Analysis, Ranking

_HEAD_START_MILLISECONDS = 1000  # for which a newly opened document has the machine to itself
_CACHED_CHARACTERS = 6_000_000  # beside what is on screen
_CHARACTERS_PER_DOCUMENT = 20_000  # what even an empty one costs
_TOP_SENTENCE_LENGTH = 400
_QUIET_SECONDS = 0.2  # a finished row doesn't flicker when its document is fetched again


@dataclass(frozen=True)
class Loaded:
    ranking: Ranking
    """With the default settings."""
    overview: Overview
    characters: int


def analyze_entry(entry: Entry, store: Store, progress: Progress) -> Analysis:
    from skimlight import api

    if entry.path:
        document = api.read(entry.path, password=entry.password, progress=progress)
    else:
        document = api.read_text(store.pasted(entry), name=entry.name, progress=progress)
    return api.analyze(document, language=entry.language, progress=progress)


class _Attempt:
    """One reading of one entry. What it notes on the way is looked at once it has ended."""

    def __init__(self, entry: Entry, store: Store) -> None:
        self.entry, self._store = copy(entry), store
        self.started = time.monotonic()
        self.stamp: Stamp | None = None
        self.vocabulary: str | None = None

    def __call__(self, progress: Progress) -> Loaded:
        from skimlight import api

        entry = self.entry
        self.stamp = stamp_of(entry.path) if entry.path else None
        analysis = analyze_entry(entry, self._store, progress)
        ranking = api.rank(analysis, progress=progress)
        [document] = analysis.documents
        if entry.state is State.WAITING or self.stamp != entry.stamp:
            self.vocabulary = vocabulary_of(document, progress)
        top = analysis.sentences[int(ranking.order[0])].text[:_TOP_SENTENCE_LENGTH]
        overview = Overview(document.title, document.page_count, analysis.words, top, analysis.language)
        return Loaded(ranking, overview, sum(len(block.text) for block in document.blocks))


class Loader(QObject):
    progressed = Signal(object)
    """Carries the entry."""

    def __init__(self, library: Library, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._library = library
        self._front = Worker(self)  # is kept for what is on screen, which so never waits for the rest
        self._second = Worker(self)  # takes only PDFs, whose helper processes can use another core
        self._workers = [self._front, Worker(self), self._second]
        self._running: dict[Worker, tuple[Entry, Job]] = {}
        self._cache: dict[Entry, Loaded] = {}  # the least recently used first
        self._wanted: dict[Entry, None] = {}
        self._started = False
        self._head_start = QTimer(self, singleShot=True, interval=_HEAD_START_MILLISECONDS)
        self._head_start.timeout.connect(self._dispatch)
        # Not at once, since one of the new rows is about to be opened.
        library.added.connect(lambda: QTimer.singleShot(0, self, self._dispatch))
        library.removed.connect(self._forget)
        library.removed.connect(self._dispatch)

    def start(self) -> None:
        self._started = True
        self._head_start.start()
        self._dispatch()

    def get(self, entry: Entry) -> Loaded | None:
        return self._cache.get(entry)

    def want(self, entries: Sequence[Entry]) -> None:
        """Read these first, and keep them in memory."""
        self._wanted = dict.fromkeys(entries)
        for entry in entries:
            if entry in self._cache:
                self._cache[entry] = self._cache.pop(entry)
        self._trim()
        self._head_start.start()
        self._dispatch()

    def reload(self, entries: Sequence[Entry]) -> None:
        self._reset(entries, State.WAITING)

    def cancel(self, entries: Sequence[Entry]) -> None:
        self._reset([entry for entry in entries if entry.busy or self._lacks(entry)], State.STOPPED)

    def _reset(self, entries: Sequence[Entry], state: State) -> None:
        self._forget(entries)
        for entry in entries:
            entry.state, entry.problem = state, ""
        self._library.update(entries)
        self._dispatch()

    def _forget(self, entries: Sequence[Entry]) -> None:
        gone = set(entries)
        for worker, (entry, _) in list(self._running.items()):
            if entry in gone:
                self._release(worker)
        for entry in gone:
            self._cache.pop(entry, None)

    def _lacks(self, entry: Entry) -> bool:
        return entry in self._wanted and entry not in self._cache and not entry.blocked

    def _dispatch(self) -> None:
        if not self._started:
            return
        front = self._running.get(self._front)
        if front and front[0] not in self._wanted and self._next_for(self._front):
            self.progressed.emit(self._release(self._front))
        for worker in self._workers:
            if worker not in self._running and (entry := self._next_for(worker)):
                self._run(worker, entry)

    def _next_for(self, worker: Worker) -> Entry | None:
        running = {entry for entry, _ in self._running.values()}
        queue: Iterable[Entry] = filter(self._lacks, self._wanted)
        if worker is not self._front and not (
            self._head_start.isActive() and any(map(self._lacks, self._wanted))
        ):
            queue = chain(queue, (entry for entry in self._library if entry.state is State.WAITING))
        if worker is self._second:
            queue = (entry for entry in queue if entry.path and entry.path.suffix.lower() == ".pdf")
        return next((entry for entry in queue if entry not in running and entry in self._library), None)

    def _run(self, worker: Worker, entry: Entry) -> None:
        attempt = _Attempt(entry, self._library.store)
        job = worker.submit(
            attempt,
            done=partial(self._succeed, worker, attempt),
            failed=partial(self._fail, worker, attempt),
            progress=partial(self._report, entry, attempt),
        )
        self._running[worker] = entry, job
        self._report(entry, attempt, Stage.READING, 0, 0)

    def _release(self, worker: Worker) -> Entry:
        entry, job = self._running.pop(worker)
        job.cancel()
        entry.progress = None
        return entry

    def _report(self, entry: Entry, attempt: _Attempt, stage: Stage, done: int, total: int) -> None:
        if entry.state is State.WAITING or time.monotonic() - attempt.started > _QUIET_SECONDS:
            entry.progress = stage, done, total
            self.progressed.emit(entry)

    def _succeed(self, worker: Worker, attempt: _Attempt, loaded: Loaded) -> None:
        entry = self._release(worker)
        if entry.overview is None and not entry.marks:
            entry.marks = self._library.marks_of_missing(loaded.overview)
        entry.state, entry.stamp, entry.overview = State.READY, attempt.stamp, loaded.overview
        if attempt.vocabulary is not None:
            self._library.store.save_vocabulary(entry, attempt.vocabulary)
        # What nobody has looked at yet is the first to go.
        new = {entry: loaded}
        self._cache = self._cache | new if entry in self._wanted else new | self._cache
        self._trim()
        self._library.update([entry])
        self._dispatch()

    def _fail(self, worker: Worker, attempt: _Attempt, error: SkimlightError) -> None:
        entry = self._release(worker)
        entry.state, entry.stamp, entry.problem = State.FAILED, attempt.stamp, str(error)
        if isinstance(error, PasswordError):
            entry.state, entry.overview, entry.marks = State.LOCKED, None, concealed(entry.marks)
            entry.problem = "" if entry.password is None else self.tr("That password doesn’t open it.")
            entry.password = None
            self._library.store.save_vocabulary(entry, "")
        elif entry.path and attempt.stamp is None:
            entry.state = State.MISSING
        self._library.update([entry])
        self._dispatch()

    def _trim(self) -> None:
        room = _CACHED_CHARACTERS
        for entry, loaded in reversed(list(self._cache.items())):
            if entry not in self._wanted:
                cost = loaded.characters + _CHARACTERS_PER_DOCUMENT
                if cost > room:
                    del self._cache[entry]
                else:
                    room -= cost
