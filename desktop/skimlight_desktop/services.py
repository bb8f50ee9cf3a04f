"""Everything behind the window, wired together."""

from pathlib import Path

from PySide6.QtCore import QObject

from skimlight.progress import Progress
from skimlight_desktop.desk import Desk
from skimlight_desktop.jobs.background_folder import BackgroundFolder
from skimlight_desktop.jobs.finder import Finder
from skimlight_desktop.jobs.loader import Loader
from skimlight_desktop.jobs.session import Session
from skimlight_desktop.jobs.watcher import Watcher
from skimlight_desktop.library.library import Library
from skimlight_desktop.library.store import Store
from skimlight_desktop.worker import Worker


class Services(QObject):
    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.store = Store(folder, self)
        self.library = Library(self.store, self)
        self.desk = Desk(self)
        self.loader = Loader(self.library, self)
        self.session = Session(self.library, self.loader, self.desk, self)
        self.finder = Finder(self.library, self)
        self.watcher = Watcher(self.library, self.loader, self.session, self)
        self.background = BackgroundFolder(self.session, self)

    def new_worker(self) -> Worker:
        """Each kind of work has its own, so that none waits for another. An unused one costs no thread."""
        return Worker(self)

    def warm_up_pdf(self) -> None:
        """Start the helper processes while the libraries load, so that the first PDF needn't wait."""

        def work(progress: Progress) -> None:
            from skimlight.reading import pdf

            pdf.warm_up()

        # A fault here shows again, on its row, when a PDF is read.
        self.new_worker().submit(work, done=lambda _: None, failed=lambda _: None)

    def start(self) -> None:
        self.loader.start()
        self.watcher.start()

    def stop(self) -> None:
        workers = self.findChildren(Worker)
        for worker in workers:
            worker.dismiss()
        self.store.flush()  # first, in case a worker is stuck on a dead drive
        for worker in workers:
            worker.stop()
        self.store.close()
