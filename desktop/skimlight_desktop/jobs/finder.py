"""Turns the files and folders that the user brings into rows."""

import os
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from skimlight.errors import LimitError, SkimlightError
from skimlight.progress import Progress, Stage
from skimlight_desktop.library.library import Library
from skimlight_desktop.worker import Job, Worker

MAX_DOCUMENTS_AT_ONCE = 5_000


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
