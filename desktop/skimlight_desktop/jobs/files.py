"""Looks at the disk: for the documents in a folder, and for files that have changed."""

import os
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from skimlight.errors import LimitError, SkimlightError
from skimlight.progress import Progress, Stage
from skimlight_desktop.jobs.loader import Loader
from skimlight_desktop.jobs.session import Session
from skimlight_desktop.library.entry import Entry, Stamp, State, stamp_of
from skimlight_desktop.library.library import Library
from skimlight_desktop.worker import Job, Worker

MAX_DOCUMENTS_AT_ONCE = 5_000
_CHECK_MILLISECONDS = 1500
_CHECKS_BETWEEN_ROUNDS = 10


class Finder(QObject):
    found = Signal(object)
    """Carries the rows of what was asked for, new or old."""
    failed = Signal(str)

    def __init__(self, library: Library, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._library = library
        self._worker = Worker(self)
        self._jobs: list[Job] = []

    def add(self, paths: Sequence[Path]) -> None:
        self._jobs.append(
            self._worker.submit(
                lambda progress: self._find(paths, progress), done=self._add, failed=self._fail
            )
        )

    def cancel(self) -> None:
        while self._jobs:
            self._jobs.pop().cancel()

    def _find(self, paths: Sequence[Path], progress: Progress) -> list[Path]:
        from skimlight.reading import find_documents

        found: dict[Path, None] = {}
        for path in find_documents(paths):
            progress(Stage.READING, len(found), 0)
            found[Path(os.path.realpath(path))] = None  # unlike Path.resolve, it bears a link loop
            if len(found) > MAX_DOCUMENTS_AT_ONCE:
                message = self.tr("Nothing was added: the limit is {:,} documents at a time.")
                raise LimitError(message.format(MAX_DOCUMENTS_AT_ONCE))
        if not found:
            raise SkimlightError(self.tr("That folder has no documents of a type that Skimlight reads."))
        return list(found)

    def _add(self, paths: list[Path]) -> None:
        del self._jobs[0]
        self.found.emit(self._library.add_files(paths))

    def _fail(self, error: SkimlightError) -> None:
        del self._jobs[0]
        self.failed.emit(str(error))


class Watcher(QObject):
    """Has changed files read again.

    It polls, since the systems' own notices miss network drives and cost a handle for each file.
    """

    def __init__(
        self, library: Library, loader: Loader, session: Session, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self._library, self._loader, self._session = library, loader, session
        self._worker = Worker(self)
        self._checking = False
        self._checks = 0
        self._timer = QTimer(self, interval=_CHECK_MILLISECONDS)
        self._timer.timeout.connect(self._tick)
        session.opened.connect(lambda: self.check(session.entries))

    def start(self) -> None:
        self._timer.start()
        self.check(list(self._library))

    def check(self, entries: Sequence[Entry]) -> None:
        known = [(entry, entry.path, entry.stamp) for entry in entries if entry.path and _is_settled(entry)]

        def changed(progress: Progress) -> list[tuple[Entry, Stamp | None]]:
            found = []
            for entry, path, stamp in known:
                progress(Stage.READING, 0, 0)
                if stamp_of(path) != stamp:
                    found.append((entry, stamp))
            return found

        self._checking = True
        self._worker.submit(changed, done=self._reload, failed=lambda _: self._reload([]))

    def _tick(self) -> None:
        if not self._checking:
            self._checks += 1
            self.check(
                self._session.entries if self._checks % _CHECKS_BETWEEN_ROUNDS else list(self._library)
            )

    def _reload(self, changed: list[tuple[Entry, Stamp | None]]) -> None:
        self._checking = False
        if entries := [entry for entry, stamp in changed if entry.stamp == stamp and _is_settled(entry)]:
            self._loader.reload(entries)


def _is_settled(entry: Entry) -> bool:
    return not entry.busy and entry.state is not State.STOPPED
