"""Has changed files read again."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer

from skimlight.progress import Progress, Stage
from skimlight_desktop.jobs.loader import Loader
from skimlight_desktop.jobs.session import Session
from skimlight_desktop.library.entry import Entry, Stamp, State, stamp_of
from skimlight_desktop.library.library import Library
from skimlight_desktop.worker import Worker

_CHECK_MILLISECONDS = 1500
_CHECKS_BETWEEN_ROUNDS = 10


class Watcher(QObject):
    """It polls, since the systems' own notices miss network drives and cost a handle for each file."""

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
