"""The rows. Selecting some opens them, and the selection follows whatever is open."""

from PySide6.QtCore import QEvent, QItemSelection, QItemSelectionModel, QModelIndex, QPoint, Qt, QTimer
from PySide6.QtGui import QHelpEvent, QMouseEvent
from PySide6.QtWidgets import QListView, QToolTip

from skimlight_desktop.library.entry import Entry
from skimlight_desktop.services import Services
from skimlight_desktop.widgets import tooltip
from skimlight_desktop.window.sidebar.model import DocumentModel
from skimlight_desktop.window.sidebar.row_painter import RowPainter, button_of, button_rect
from skimlight_desktop.window.wording import Wording

_Command = QItemSelectionModel.SelectionFlag


class DocumentList(QListView):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._library, self._loader, self._session = services.library, services.loader, services.session
        self._following = False
        self._open_row = 0
        self._pressed_button = False
        self._wording = Wording(self)
        # Connected before the model is, so that rows vanishing from the selection isn't taken for a wish.
        self._library.removed.connect(self._before_removal)
        self.rows = DocumentModel(self._library, self)
        self._library.removed.connect(self._after_removal)

        self.setModel(self.rows)
        self.setItemDelegate(RowPainter(self.rows))
        self.setAccessibleName(self.tr("Documents"))
        self.setUniformItemSizes(True)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(20)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)

        self.selectionModel().selectionChanged.connect(self._open_selected)
        self._session.opened.connect(self._show_open)
        self._library.added.connect(self._open_first_if_idle)
        self._library.changed.connect(self._repaint)
        self._loader.progressed.connect(lambda entry: self._repaint([entry]))
        self._follow()

    def hide_rows(self, entries: set[Entry]) -> None:
        """What is open stays open, also while the filter hides it."""
        self._following = True
        changed = self.rows.hide(entries)
        self._follow()
        if changed:
            self.scrollTo(self.currentIndex())

    def step(self, rows: int) -> None:
        """Open a row above or below."""
        row = self.currentIndex().row() + rows if self.selectionModel().hasSelection() else 0
        if entry := self.rows.entry(self.rows.index(row, 0)):
            self._session.open([entry])

    def keyboardSearch(self, search: str) -> None:
        """Letters are commands here, or a password meant for the field beside the list."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        entry = self._button_at(event.position().toPoint())
        self._pressed_button = entry is not None and event.button() == Qt.MouseButton.LeftButton
        if entry and self._pressed_button:
            (self._loader.cancel if entry.busy else self._loader.reload)([entry])
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not (self._pressed_button and event.buttons()):
            super().mouseMoveEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if not (isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip):
            return super().viewportEvent(event)
        QToolTip.showText(event.globalPos(), self.tooltip_at(event.pos()), self)
        return True

    def tooltip_at(self, point: QPoint) -> str:
        if entry := self._button_at(point):
            return self.tr("Stop reading") if entry.busy else self.tr("Read again")
        if entry := self.rows.entry(self.indexAt(point)):
            return tooltip(entry.title, self._wording.detail(entry), str(entry.path or ""))
        return ""

    def _button_at(self, point: QPoint) -> Entry | None:
        index = self.indexAt(point)
        entry = self.rows.entry(index)
        return (
            entry
            if entry and button_of(entry) and button_rect(self.visualRect(index)).contains(point)
            else None
        )

    def _selected(self) -> list[Entry]:
        indexes = sorted(self.selectedIndexes(), key=QModelIndex.row)
        return [entry for index in indexes if (entry := self.rows.entry(index))]

    def _open_selected(self) -> None:
        if self._following:
            return
        if entries := self._selected():
            self._session.open(entries)
        else:
            QTimer.singleShot(0, self, self._follow)

    def _show_open(self) -> None:
        if set(self._selected()) != set(self._session.entries):
            self._follow()
            self.scrollTo(self.currentIndex())

    def _follow(self) -> None:
        rows = sorted(row for entry in self._session.entries if (row := self.rows.index_of(entry).row()) >= 0)
        starts = [row for before, row in zip([-2, *rows], rows, strict=False) if row != before + 1]
        ends = [row for row, after in zip(rows, [*rows[1:], -1], strict=False) if after != row + 1]
        selection = QItemSelection()
        for start, end in zip(starts, ends, strict=True):
            selection.select(self.rows.index(start, 0), self.rows.index(end, 0))
        self._following = True
        if rows and self.currentIndex().row() not in rows:
            self.selectionModel().setCurrentIndex(self.rows.index(rows[0], 0), _Command.NoUpdate)
        self.selectionModel().select(selection, _Command.ClearAndSelect)
        self._following = False

    def _open_first_if_idle(self, entries: list[Entry]) -> None:
        if not self._session.entries:
            self._session.open(entries[:1])

    def _before_removal(self, entries: list[Entry]) -> None:
        self._following = True
        self._open_row = max(0, min(self.rows.index_of(entry).row() for entry in entries))

    def _after_removal(self) -> None:
        """The next row takes the place of a removed one."""
        left = [entry for entry in self._session.entries if entry in self._library]
        near = self.rows.entry(self.rows.index(min(self._open_row, self.rows.rowCount() - 1), 0))
        self._session.open(left or ([near] if near else list(self._library)[:1]))
        self._follow()

    def _repaint(self, entries: list[Entry]) -> None:
        for entry in entries:
            self.update(self.rows.index_of(entry))
