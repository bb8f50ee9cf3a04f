"""A frame over the window while something that it can take is dragged across."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from skimlight_desktop import theme


class DropHint(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def cover(self, widget: QWidget) -> None:
        """The widget is a sibling."""
        self.setGeometry(widget.geometry())
        self.show()
        self.raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.colors().bar, 2))
            painter.setBrush(theme.with_alpha(theme.colors().bar, 0.1))
            painter.drawRoundedRect(self.rect().adjusted(5, 5, -5, -5), 10, 10)
