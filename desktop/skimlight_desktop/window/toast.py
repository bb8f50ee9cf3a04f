"""A short message that floats over the foot of the window, with at most one thing to do about it."""

from collections.abc import Callable

from PySide6 import QtGui
from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QToolButton, QWidget

from skimlight_desktop import theme
from skimlight_desktop.widgets import label, push_button

_MILLISECONDS, _MILLISECONDS_WITH_BUTTON = 4000, 10000
_TEXT_WIDTH = 520


class Toast(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.message = label(wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.button = push_button(role="link")
        self.close_button = QToolButton()
        self.close_button.setIcon(theme.icon("cancel", "muted"))
        self.close_button.setAccessibleName(self.tr("Dismiss the message"))
        self._sign = label()
        self._act: Callable[[], object] = self.hide
        self._timer = QTimer(self, singleShot=True)
        row = QHBoxLayout(self)
        row.setContentsMargins(16, 8, 8, 8)
        row.setSpacing(8)
        for widget in (self._sign, self.message, self.button, self.close_button):
            row.addWidget(widget)
        self._timer.timeout.connect(self.hide)
        self.close_button.clicked.connect(self.hide)
        self.button.clicked.connect(self._press)
        self.hide()

    def say(self, text: str, button: str = "", act: Callable[[], object] | None = None) -> None:
        """It goes away by itself."""
        self._act = act or self.hide
        self._show(text, button, theme.icon("check", "accent"))
        self._timer.start(_MILLISECONDS_WITH_BUTTON if button else _MILLISECONDS)

    def warn(self, text: str) -> None:
        """It stays until it is dismissed."""
        self._timer.stop()
        self._show(text, "", theme.icon("warning", "danger"))

    def withdraw(self) -> None:
        """Take back a passing message. A warning stays."""
        if self._timer.isActive():
            self.hide()

    def place(self) -> None:
        if parent := self.parentWidget():
            self.move((parent.width() - self.width()) // 2, parent.height() - self.height() - 28)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme.colors().quiet_bar)
            painter.setBrush(theme.colors().window)
            painter.drawRoundedRect(self.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 9, 9)

    def _show(self, text: str, button: str, sign: QIcon) -> None:
        self._sign.setPixmap(sign.pixmap(QSize(18, 18), self.devicePixelRatio()))
        self.message.setText(text)
        width = min(_TEXT_WIDTH, self.message.fontMetrics().horizontalAdvance(text) + 6)
        self.message.setMinimumSize(0, 0)
        self.message.setFixedSize(width, self.message.heightForWidth(width))
        self.button.setText(button)
        self.button.setVisible(bool(button))
        self.show()
        self.adjustSize()
        self.place()
        self.raise_()
        # PySide builds a class when it is first named, and these two would hold up the start.
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(self, text))

    def _press(self) -> None:
        self.hide()
        self._act()
