"""What the graph's two pictures share: a sentence under the pointer, and a click that goes to it."""

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from skimlight_desktop.desk import Desk


class Plot(QWidget):
    hover_changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.hovered: int | None = None
        self.setMouseTracking(True)

    def sentence_at(self, point: QPointF) -> int | None:
        raise NotImplementedError

    def hover(self, number: int | None) -> None:
        if number != self.hovered:
            self.hovered = number
            self.setCursor(
                Qt.CursorShape.ArrowCursor if number is None else Qt.CursorShape.PointingHandCursor
            )
            self.update()
            self.hover_changed.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.hover(self.sentence_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self.hover(None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        number = self.sentence_at(event.position())
        if number is not None and event.button() == Qt.MouseButton.LeftButton:
            self.desk.jump(number)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if (number := self.sentence_at(QPointF(event.pos()))) is not None:
            self.desk.set_current(number)
            self.desk.menu_requested.emit(event.globalPos())
