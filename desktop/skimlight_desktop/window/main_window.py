"""Puts the window's parts together.

The frame paints at once, and the list right after it. The views and the exporter then load on a worker.
"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING
from unicodedata import bidirectional

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QLineEdit, QMainWindow, QSplitter, QWidget

from skimlight.progress import Progress
from skimlight_desktop.actions import action
from skimlight_desktop.services import Services
from skimlight_desktop.widgets import stack
from skimlight_desktop.window.controls.toolbar import Toolbar
from skimlight_desktop.window.drop_hint import DropHint
from skimlight_desktop.window.intake import Intake
from skimlight_desktop.window.main_area import MainArea
from skimlight_desktop.window.memory import Memory
from skimlight_desktop.window.menus import Menus
from skimlight_desktop.window.row_actions import RowActions
from skimlight_desktop.window.share_actions import ShareActions
from skimlight_desktop.window.toast import Toast
from skimlight_desktop.window.wording import Wording

if TYPE_CHECKING:
    from skimlight_desktop.window.controls.advanced import AdvancedPane
    from skimlight_desktop.window.sidebar.sidebar import Sidebar
    from skimlight_desktop.window.workspace import Workspace


class MainWindow(QMainWindow):
    painted = Signal()
    ready = Signal()

    sidebar: Sidebar

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services
        self.workspace: Workspace | None = None
        self.advanced: AdvancedPane | None = None
        self._has_painted = False
        self._wording = Wording(self)

        self.toast = Toast(self)
        self.drop_hint = DropHint(self)
        self.intake = Intake(services, self)
        self.rows = RowActions(services, self.intake)
        self.toolbar = Toolbar(services)
        self._left = QWidget(minimumWidth=200)  # holds the list's place
        self.main_area = MainArea(services, self.intake, self.rows)
        self.share = ShareActions(services, self, self.toast, lambda: self.sidebar.list.rows.entries())
        self.show_sidebar = action(self, self.tr("Document &List"), self._arrange, "F9")
        self.show_advanced = action(
            self, self.tr("&Advanced Settings"), self._arrange, "Ctrl+,", icon="settings"
        )
        self.splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
        self._center = QWidget()
        self._column = stack(self._center)
        self._menus = Menus(self)
        self.memory = Memory(self)

        self._lay_out()
        self._connect()
        self.memory.restore_frame()
        self._arrange()
        self._show_title()
        self.main_area.face().setFocus()

    def present(self, paths: Sequence[Path]) -> None:
        """Come to the front, with files from elsewhere in the system."""
        self.intake.add_paths(paths)
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def clear_history(self) -> None:
        services = self.services
        services.finder.cancel()
        services.background.choose(None)
        services.session.choose(focus="")
        services.session.history.clear()
        services.library.clear()
        self.intake.forget()
        self.share.preferences.pop("folder", None)
        self.sidebar.filter.clear()
        self.memory.save()
        self.toast.say(self.tr("The history is cleared."))

    def type_into(self, field: QLineEdit) -> None:
        field.setFocus()
        field.selectAll()

    def start_filtering(self) -> None:
        self.show_sidebar.setChecked(True)
        self._arrange()
        self.type_into(self.sidebar.filter)

    def next_pane(self) -> None:
        panes = [self.sidebar.list, self.main_area.face()]
        if self.workspace:
            panes.append(self.workspace.summary)
        panes = [pane for pane in panes if pane.isVisible()]
        focused = self.focusWidget() or self
        here = next((number for number, pane in enumerate(panes) if pane.isAncestorOf(focused)), -1)
        panes[(here + 1) % len(panes)].setFocus(Qt.FocusReason.TabFocusReason)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._has_painted:
            self._has_painted = True
            QTimer.singleShot(0, self, self._load_the_rest)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.toast.place()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.memory.stop()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        mime = event.mimeData()
        if event.source() is None and (mime.hasUrls() or mime.hasText()):  # not our own summary, going out
            _accept_as_copy(event)
            self.drop_hint.cover(self._center)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        _accept_as_copy(event)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self.drop_hint.hide()

    def dropEvent(self, event: QDropEvent) -> None:
        self.drop_hint.hide()
        _accept_as_copy(event)
        self.intake.add_mime(event.mimeData())

    def _lay_out(self) -> None:
        self.show_sidebar.setCheckable(True)
        self.show_advanced.setCheckable(True)
        share = self.share
        self.toolbar.fill(
            [self.intake.open, self.intake.paste], self.show_advanced, share.copy, share.toolbar_menu
        )
        self.addToolBar(self.toolbar)
        self.splitter.addWidget(self._left)
        self.splitter.addWidget(self.main_area)
        self.splitter.setStretchFactor(1, 1)
        self.splitter.setSizes([300, 980])
        self._column.addWidget(self.splitter, 1)
        self.setCentralWidget(self._center)
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        screen = self.screen().availableSize()
        self.resize(min(1360, screen.width() - 16), min(860, screen.height() - 40))

    def _connect(self) -> None:
        services, toast, history = self.services, self.toast, self.services.session.history
        services.library.added.connect(self._arrange)
        services.library.removed.connect(self._arrange)
        services.session.changed.connect(self._show_title)
        for trouble in (services.store.failed, services.background.failed, self.intake.refused):
            trouble.connect(toast.warn)
        self.rows.removed.connect(lambda message: toast.say(message, self.tr("Undo"), history.undo))
        history.indexChanged.connect(toast.withdraw)  # its Undo button would undo something else

    def _load_the_rest(self) -> None:
        self.painted.emit()
        self._add_sidebar()
        if warning := self.services.store.warning:
            self.toast.warn(warning)
        self.services.new_worker().submit(
            _import_the_rest, done=lambda _: self._furnish(), failed=lambda error: self.toast.warn(str(error))
        )

    def _add_sidebar(self) -> None:
        from skimlight_desktop.window.sidebar.sidebar import Sidebar

        self.sidebar = Sidebar(self.services, self.rows.all)
        self.sidebar.list.activated.connect(lambda: self.main_area.face().setFocus())
        self.sidebar.list.clicked.connect(self.main_area.offer_password_field)
        self.intake.arrived.connect(self.sidebar.filter.clear)
        stack(self._left, self.sidebar)
        self.sidebar.show()
        self.memory.restore_list()

    def _furnish(self) -> None:
        from skimlight_desktop.window.workspace import Workspace

        self.workspace = Workspace(self.services)
        self.main_area.set_workspace(self.workspace)
        self.memory.restore_rest()
        self.share.start(self.workspace.summary.group_action)
        self._menus.fill(self.workspace)
        self._arrange()
        self.services.start()
        self.ready.emit()

    def _arrange(self) -> None:
        self._left.setVisible(self.show_sidebar.isChecked() and len(self.services.library) > 0)
        if self.show_advanced.isChecked() and not self.advanced:
            from skimlight_desktop.window.controls.advanced import AdvancedPane

            self.advanced = AdvancedPane(self.services)
            self._column.insertWidget(0, self.advanced)
            self.advanced.follow_in_tab_order(self.toolbar.last_stop)
        if self.advanced:
            self.advanced.setVisible(self.show_advanced.isChecked())

    def _show_title(self) -> None:
        entries = self.services.session.entries
        title = f"{_closed_off(self._wording.title(entries))} — Skimlight" if entries else "Skimlight"
        self.setWindowTitle(title.replace("[*]", "[*][*]"))  # a single one is Qt's mark for "modified"


def _closed_off(title: str) -> str:
    """A Latin word at the end of a right-to-left title would run into the words that follow."""
    opens_leftwards = bidirectional(title[:1] or " ") in ("R", "AL")
    return title + "\u200f" * opens_leftwards


def _accept_as_copy(event: QDropEvent) -> None:
    """Told of a move, the other program would delete the original."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()


def _import_the_rest(progress: Progress) -> None:
    import skimlight_desktop.sharing.exporter
    import skimlight_desktop.window.controls.advanced
    import skimlight_desktop.window.workspace  # noqa: F401
