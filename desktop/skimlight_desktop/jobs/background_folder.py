"""Reads the folder of the user's own documents that tells common words from telling ones."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from skimlight.errors import SkimlightError
from skimlight.options import Background
from skimlight.progress import Progress, Stage
from skimlight_desktop.jobs.session import Session
from skimlight_desktop.worker import Latest, Worker


class BackgroundFolder(QObject):
    changed = Signal()
    failed = Signal(str)

    def __init__(self, session: Session, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.folder: Path | None = None
        self.status = ""
        self._session = session
        self._reading = Latest(Worker(self))

    def choose(self, folder: Path | None) -> None:
        self._reading.cancel()
        self.folder = folder
        self._session.choose(background=None)
        self._say(self.tr("Reading…") if folder else "")
        if folder:

            def work(progress: Progress) -> Background:
                from skimlight import api

                return api.read_background(folder, progress=progress)

            self._reading.submit(work, done=self._use, failed=self._fail, progress=self._report)

    def _report(self, stage: Stage, done: int, total: int) -> None:
        self._say(self.tr("Reading {:,} of {:,}…").format(done + 1, total))

    def _use(self, background: Background) -> None:
        self._session.choose(background=background)
        self._say(self.tr("Words are weighed against {:,} documents.").format(background.documents))

    def _fail(self, error: SkimlightError) -> None:
        self._say(self.tr("Not in use. {}").format(error))
        self.failed.emit(str(error))

    def _say(self, status: str) -> None:
        self.status = status
        self.changed.emit()
