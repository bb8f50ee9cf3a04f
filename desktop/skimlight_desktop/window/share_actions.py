"""Copy, export and print. They stand in the menus from the start, and work once the exporter has loaded."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QUrl
from PySide6.QtGui import QAction, QDesktopServices, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from skimlight_desktop.actions import action
from skimlight_desktop.library.entry import Entry
from skimlight_desktop.services import Services
from skimlight_desktop.window.toast import Toast

if TYPE_CHECKING:
    from skimlight_desktop.sharing.exporter import Exporter

_Keys = QKeySequence.StandardKey


class ShareActions(QObject):
    exporter: Exporter

    def __init__(
        self, services: Services, window: QWidget, toast: Toast, listed: Callable[[], list[Entry]]
    ) -> None:
        super().__init__(window)
        self.preferences: dict[str, str] = {}
        self._services, self._window, self._toast, self._listed = services, window, toast, listed
        self.copy = action(
            self, self.tr("&Copy Summary"), lambda: self.exporter.copy(), _Keys.Copy, icon="copy"
        )
        self.copy.setIconText(self.tr("Copy"))
        self.export = action(self, self.tr("&Export…"), lambda: self.exporter.export(), "Ctrl+E")
        self.export_all = action(self, self.tr("Export A&ll…"), self._export_all, "Ctrl+Shift+E")
        self.print = action(
            self, self.tr("&Print Summary…"), lambda: self.exporter.print_summary(), _Keys.Print
        )
        self.formats_menu = QMenu(self.tr("Export &As"), window)
        self.toolbar_menu = QMenu(window)
        for each in (self.copy, self.export, self.export_all, self.print):
            each.setEnabled(False)

    def start(self, grouped: QAction) -> None:
        """Exports are grouped under headings when the summary pane is."""
        from skimlight_desktop.sharing.exporter import Exporter

        services, library = self._services, self._services.library
        self.exporter = Exporter(
            self._window,
            services.desk,
            services.new_worker(),
            self.preferences,
            lambda: [entry.path for entry in library if entry.path],
        )
        self.exporter.announced.connect(self._announce)
        grouped.toggled.connect(self._group)
        self._group(grouped.isChecked())
        for menu in (self.formats_menu, self.toolbar_menu):
            menu.addActions(self.exporter.format_actions)
            menu.addSeparator()
            menu.addAction(self.exporter.paragraphs_action)
        self.toolbar_menu.addSeparator()
        self.toolbar_menu.addActions([self.export_all, self.print])
        for signal in (services.desk.analysis_changed, library.added, library.removed):
            signal.connect(self._enable)
        self._enable()

    def _enable(self) -> None:
        for each in (self.copy, self.export, self.print):
            each.setEnabled(self._services.desk.summary is not None)
        self.export_all.setEnabled(len(self._services.library) > 0)

    def _group(self, grouped: bool) -> None:
        self.preferences["grouped"] = str(int(grouped))

    def _export_all(self) -> None:
        from skimlight_desktop.sharing.bulk import Item

        summarizer = self._services.session.summarizer
        self.exporter.export_all([Item(e.name, e.path, e.password, summarizer(e)) for e in self._listed()])

    def _announce(self, message: str, path: Path | None) -> None:
        if path:
            self._toast.say(
                message, self.tr("Open"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(path))
            )
        else:
            self._toast.say(message)
