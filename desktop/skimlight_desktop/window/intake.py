"""The ways into the list: the Open dialogs, recent files, the clipboard, drops and the sample."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, QSettings, Signal
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from skimlight_desktop.actions import action
from skimlight_desktop.library.entry import Entry
from skimlight_desktop.services import Services
from skimlight_desktop.widgets import caption, tooltip
from skimlight_resources import SAMPLE

_RECENT_FILES = 10
_Keys = QKeySequence.StandardKey


class Intake(QObject):
    arrived = Signal()
    refused = Signal(str)

    def __init__(self, services: Services, window: QWidget) -> None:
        super().__init__(window)
        self.recent: list[str] = []
        self._services, self._window = services, window
        self.open = action(self, self.tr("&Open…"), self._ask_for_files, _Keys.Open, icon="open")
        self.open_folder = action(self, self.tr("Open &Folder…"), self._ask_for_folder, "Ctrl+Shift+O")
        self.paste = action(self, self.tr("&Paste Text"), self._paste, _Keys.Paste, icon="paste")
        self.paste.setIconText(self.tr("Paste"))
        self.sample = action(
            self, self.tr("Try the &Sample"), lambda: self.add_text(SAMPLE.read_text("utf-8"))
        )
        self.recent_menu = QMenu(self.tr("Open &Recent"), window, toolTipsVisible=True)
        self.recent_menu.aboutToShow.connect(self._fill_recent)
        services.finder.found.connect(self._open)
        services.finder.failed.connect(self.refused)

    def add_paths(self, paths: Sequence[Path]) -> None:
        if paths:
            self._services.finder.add(paths)

    def add_text(self, text: str) -> None:
        self._open([self._services.library.add_text(text)])

    def add_mime(self, mime: QMimeData | None) -> None:
        """Files if there are any, or else text."""
        urls = mime.urls() if mime else []
        text = mime.text() if mime else ""
        if paths := [Path(url.toLocalFile()) for url in urls if url.isLocalFile()]:
            self.add_paths(paths)
        elif text.lstrip().startswith(("http://", "https://")) and len(text.split(maxsplit=1)) == 1:
            self.refused.emit(
                self.tr("Skimlight works offline. Save the page or PDF, then drop the file here.")
            )
        elif text.strip():
            self.add_text(text)
        else:
            self.refused.emit(self.tr("There is nothing to add. Copy some text or a file first."))

    def ask_for(self, title: str, folder: Path | None = None) -> QFileDialog:
        """An open dialog, showing the types that can be read."""
        from skimlight.reading import SUFFIXES

        start = folder or (Path(self.recent[0]).parent if self.recent else Path.home())
        patterns = " ".join(f"*{suffix}" for suffix in SUFFIXES)
        types = self.tr("Documents ({});;All files (*)").format(patterns)
        dialog = QFileDialog(self._window, title, str(start), types)
        dialog.finished.connect(dialog.deleteLater)
        return dialog

    def forget(self) -> None:
        """The recent files, and the folders that Qt's file dialogs note in a file of their own."""
        self.recent = []
        dialogs = QSettings("QtProject")
        for key in ("FileDialog/history", "FileDialog/lastVisited"):
            dialogs.remove(key)

    def _ask_for_files(self) -> None:
        self._add_chosen(self.ask_for(self.tr("Open Documents")), QFileDialog.FileMode.ExistingFiles)

    def _ask_for_folder(self) -> None:
        self._add_chosen(self.ask_for(self.tr("Open a Folder")), QFileDialog.FileMode.Directory)

    def _add_chosen(self, dialog: QFileDialog, mode: QFileDialog.FileMode) -> None:
        dialog.setFileMode(mode)
        dialog.filesSelected.connect(lambda names: self.add_paths([Path(name) for name in names]))
        dialog.open()

    def _paste(self) -> None:
        self.add_mime(QGuiApplication.clipboard().mimeData())

    def _open(self, entries: list[Entry]) -> None:
        paths = [str(entry.path) for entry in entries[:_RECENT_FILES] if entry.path]
        self.recent = list(dict.fromkeys(paths + self.recent))[:_RECENT_FILES]
        self._services.loader.reload([entry for entry in entries if entry.blocked])
        self._services.session.open(entries[:1])
        self.arrived.emit()

    def _fill_recent(self) -> None:
        menu = self.recent_menu
        menu.clear()
        for path in map(Path, self.recent):
            item = action(menu, caption(path.name), partial(self.add_paths, [path]))
            item.setToolTip(tooltip(str(path)))
            menu.addAction(item)
        if not self.recent:
            menu.addAction(self.tr("No Recent Files")).setEnabled(False)
