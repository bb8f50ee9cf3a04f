"""What stands in place of a document: the invitation, the progress, or the cause of a failure."""

from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QAction, QFont, QIcon, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QProgressBar, QVBoxLayout, QWidget

from skimlight_desktop import theme
from skimlight_desktop.widgets import label, push_button

_WIDTH = 460
_ICON = 56
_TITLE_LENGTH = 140


class _Emblem(QWidget):
    """An icon that is drawn anew for each scheme and screen."""

    def __init__(self) -> None:
        super().__init__()
        self.icon = QIcon()
        self.setFixedSize(_ICON, _ICON)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.icon.paint(painter, self.rect())


class Notice(QWidget):
    password_entered = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.title = label(wrap=True)
        font = self.title.font()
        font.setPointSizeF(font.pointSizeF() * 1.6)
        font.setWeight(QFont.Weight.DemiBold)
        self.title.setFont(font)
        self.message = label(wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.footnote = label(role="muted", wrap=True)
        self.bar = QProgressBar(textVisible=False)
        self.bar.setAccessibleName(self.tr("Progress"))
        self.password = QLineEdit(echoMode=QLineEdit.EchoMode.Password, placeholderText=self.tr("Password"))
        self.password.setAccessibleName(self.tr("Password"))
        self.password.setAcceptDrops(False)
        self.buttons = [push_button(role="primary"), push_button(), push_button()]
        self.face: QWidget = self.title
        """Where the keyboard goes. Never to Stop, which a stray key would press."""
        self._emblem = _Emblem()
        self._actions: Sequence[QAction | None] = ()
        self._inviting = False
        self._lay_out()
        self.password.returnPressed.connect(self.submit_password)
        for number, button in enumerate(self.buttons):
            button.clicked.connect(lambda _, number=number: self._trigger(number))

    def present(
        self,
        icon: QIcon,
        title: str,
        message: str,
        actions: Sequence[QAction | None],
        *,
        footnote: str = "",
        progress: tuple[int, int] | None = None,
        ask_password: bool = False,
        inviting: bool = False,
    ) -> None:
        """The first action, if there is one, stands out."""
        self._emblem.icon, self._actions, self._inviting = icon, actions, inviting
        self.title.setText(title if len(title) <= _TITLE_LENGTH else title[:_TITLE_LENGTH] + "…")
        self.message.setText(message)
        self.footnote.setText(footnote)
        for text in (self.title, self.message, self.footnote):
            text.setVisible(bool(text.text()))
            text.setMinimumHeight(0)
            text.setFixedHeight(max(0, text.heightForWidth(_WIDTH)))
        self.bar.setVisible(progress is not None)
        if progress:
            self.bar.setRange(0, 1000)
            self.bar.setValue(1000 * progress[0] // max(1, *progress))
        self.password.setVisible(ask_password)
        for button, action in zip_longest(self.buttons, actions):
            button.setVisible(action is not None)
            button.setText(action.text().replace("&", "") if action else "")
        self.face = self.password if ask_password else self.buttons[0] if actions[0] else self.title
        self.update()

    def submit_password(self) -> None:
        if password := self.password.text():
            self.password.setText("")  # unlike clear(), this leaves nothing to undo
            self.password_entered.emit(password)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colors().paper)
            if self._inviting:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(theme.colors().outline, 1.5, Qt.PenStyle.DashLine))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(24, 24, -24, -24), 14, 14)

    def _trigger(self, number: int) -> None:
        if action := self._actions[number]:
            action.trigger()

    def _lay_out(self) -> None:
        for text in (self.title, self.message, self.footnote):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
            text.setFixedWidth(_WIDTH)
        self.bar.setFixedWidth(280)
        self.password.setFixedWidth(240)
        row = QHBoxLayout()
        row.setContentsMargins(0, 8, 0, 8)
        row.setSpacing(8)
        row.addStretch()
        for button in self.buttons:
            row.addWidget(button)
        row.addStretch()
        column = QVBoxLayout(self)
        column.setSpacing(12)
        column.addStretch(4)
        for widget in (self._emblem, self.title, self.message, self.bar, self.password):
            column.addWidget(widget, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addLayout(row)
        column.addWidget(self.footnote, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addStretch(5)
