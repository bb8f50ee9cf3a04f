"""What can be done to the open rows."""

import os
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices, QKeySequence
from PySide6.QtWidgets import QFileDialog

from skimlight_desktop.actions import action
from skimlight_desktop.jobs.session import Phase
from skimlight_desktop.library.entry import State
from skimlight_desktop.library.undo import Remove
from skimlight_desktop.services import Services
from skimlight_desktop.window.intake import Intake
from skimlight_desktop.window.wording import Wording


class RowActions(QObject):
    removed = Signal(str)
    """Carries a message."""

    def __init__(self, services: Services, intake: Intake) -> None:
        super().__init__(intake.parent())
        self._services, self._session, self._intake = services, services.session, intake
        self._wording = Wording(self)
        self.stop = action(self, self.tr("&Stop"), self._session.stop, "Ctrl+.")
        self.retry = action(self, self.tr("Read &Again"), self._retry, QKeySequence.StandardKey.Refresh)
        self.locate = action(self, self.tr("&Locate…"), self._locate)
        self.reveal = action(self, self.tr("Show in &Folder"), self._reveal)
        self.remove = action(self, self.tr("&Remove from List"), self._remove, "Del", "Ctrl+Backspace")
        # Only while the list has the focus: in the reader, Delete would seem to mean the sentence.
        self.remove.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.all = [self.stop, self.retry, self.locate, self.reveal, self.remove]
        self._session.changed.connect(self._enable)
        self._enable()

    def unlock(self, password: str) -> None:
        """Papers from one sender often share a password, so it is tried on all that are open."""
        locked = [entry for entry in self._session.entries if entry.state is State.LOCKED]
        for entry in locked:
            entry.password = password
        self._services.loader.reload(locked)

    def _enable(self) -> None:
        entries = self._session.entries
        file = entries[0] if len(entries) == 1 and entries[0].path else None
        self.stop.setEnabled(self._session.phase in (Phase.READING, Phase.RANKING))
        self.retry.setEnabled(bool(entries))
        self.remove.setEnabled(bool(entries))
        self.locate.setEnabled(file is not None and file.state is State.MISSING)
        self.reveal.setEnabled(file is not None and file.state is not State.MISSING)

    def _retry(self) -> None:
        entries = self._session.entries
        self._services.loader.reload([entry for entry in entries if entry.blocked] or entries)

    def _remove(self) -> None:
        entries = self._session.entries
        what = f"“{entries[0].name}”" if len(entries) == 1 else self._wording.documents(len(entries))
        self._session.history.push(Remove(self.tr("Removal"), self._services.library, entries))
        self.removed.emit(self.tr("Removed {} from the list.").format(what))

    def _reveal(self) -> None:
        if path := self._session.entries[0].path:
            QDesktopServices.openUrl(QUrl.fromLocalFile(path.parent))

    def _locate(self) -> None:
        [entry] = self._session.entries

        def relocate(name: str) -> None:
            self._services.library.relocate(entry, Path(os.path.realpath(name)))
            self._services.loader.reload([entry])

        dialog = self._intake.ask_for(
            self.tr("Locate {}").format(entry.name), entry.path and entry.path.parent
        )
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(relocate)
        dialog.open()
