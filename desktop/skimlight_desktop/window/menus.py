"""The menu bar. Every command is in it, with its shortcut."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from skimlight_desktop import theme
from skimlight_desktop.actions import action, choices

if TYPE_CHECKING:
    from skimlight_desktop.window.main_window import MainWindow
    from skimlight_desktop.window.workspace import Workspace

_Keys = QKeySequence.StandardKey


class Menus(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        titles = (
            self.tr("&File"),
            self.tr("&Edit"),
            self.tr("&View"),
            self.tr("&Document"),
            self.tr("&Summary"),
            self.tr("&Go"),
            self.tr("&Help"),
        )
        self._file, self._edit, self._view, self._document, self._summary, self._go, self._help = map(
            window.menuBar().addMenu, titles
        )

    def fill(self, workspace: Workspace) -> None:
        from skimlight_desktop.window.dialogs import confirm_clearing, show_about  # after the first paint

        window, reader = self._window, workspace.reader
        intake, share, rows, toolbar = window.intake, window.share, window.rows, window.toolbar
        quit = action(self, self.tr("&Quit"), window.close, "Ctrl+Q")
        quit.setMenuRole(QAction.MenuRole.QuitRole)
        about = action(self, self.tr("&About Skimlight"), partial(show_about, window))
        about.setMenuRole(QAction.MenuRole.AboutRole)
        clear = action(
            self, self.tr("Clear &History…"), partial(confirm_clearing, window, window.clear_history)
        )
        focus = action(self, self.tr("&Focus on a Topic"), partial(window.type_into, toolbar.focus), "Ctrl+L")
        filter = action(self, self.tr("Filter &Documents"), window.start_filtering, "Ctrl+Shift+F")
        step = window.sidebar.list.step
        documents = [
            action(self, self.tr("Next &Document"), partial(step, 1), "Ctrl+PgDown", "Alt+Down"),
            action(self, self.tr("Previous D&ocument"), partial(step, -1), "Ctrl+PgUp", "Alt+Up"),
        ]
        together = action(self, self.tr("Summarize All &Together"), window.sidebar.list.selectAll)

        _fill(
            self._file,
            [intake.open, intake.open_folder, intake.recent_menu],
            [share.export, share.formats_menu, share.export_all, share.print],
            [clear, quit],
        )
        _fill(self._edit, self._history(), [share.copy, intake.paste], [*reader.find_actions, filter])
        _fill(
            self._view,
            reader.view_actions,
            reader.mode_actions,
            reader.zoom_actions,
            [window.show_sidebar, window.sidebar.sort_menu, self._appearance()],
        )
        _fill(self._document, rows.all, [together])
        _fill(
            self._summary,
            [*toolbar.length.steps, toolbar.length.menu, focus],
            reader.sentence_actions,
            [workspace.summary.group_action],
            [window.show_advanced],
        )
        _fill(
            self._go,
            reader.go_actions,
            documents,
            [action(self, self.tr("Next &Pane"), window.next_pane, "F6")],
        )
        _fill(self._help, [intake.sample], [about])

    def _history(self) -> list[QAction]:
        history = self._window.services.session.history
        undo = history.createUndoAction(self, self.tr("&Undo"))
        undo.setShortcuts(_Keys.Undo)
        redo = history.createRedoAction(self, self.tr("&Redo"))
        redo.setShortcuts(list({*QKeySequence.keyBindings(_Keys.Redo), QKeySequence("Ctrl+Shift+Z")}))
        return [undo, redo]

    def _appearance(self) -> QMenu:
        menu = QMenu(self.tr("&Appearance"), self._window)
        names: dict[theme.Scheme, str] = {
            "system": self.tr("As the &System"),
            "light": self.tr("&Light"),
            "dark": self.tr("&Dark"),
        }
        choices(menu, names, theme.set_scheme)[theme.scheme()].setChecked(True)
        return menu


def _fill(menu: QMenu, *groups: Iterable[QAction | QMenu]) -> None:
    for group in groups:
        menu.addSeparator()  # Qt hides one that separates nothing
        menu.addActions([item.menuAction() if isinstance(item, QMenu) else item for item in group])
