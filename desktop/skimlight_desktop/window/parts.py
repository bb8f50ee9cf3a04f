"""Small makers of widgets and actions. What they are given shows as plain text, whatever it holds."""

import html
from collections.abc import Callable

from PySide6.QtCore import QByteArray, QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLabel, QLineEdit, QMenu, QPushButton, QToolButton

from skimlight_desktop import theme


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setProperty("role", role)
    return widget


class SearchField(QLineEdit):
    """Escape empties it, and Return or Down says that the typing is done."""

    submitted = Signal()

    def __init__(self, name: str, placeholder: str, icon: str) -> None:
        super().__init__(placeholderText=placeholder, clearButtonEnabled=True, maxLength=500)
        self.setAccessibleName(name)
        self.setAcceptDrops(False)  # a drop anywhere on the window adds a document
        self.addAction(theme.icon(icon, "muted"), QLineEdit.ActionPosition.LeadingPosition)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.clear()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Down):
            self.submitted.emit()
        else:
            super().keyPressEvent(event)


def push_button(text: str = "", role: str = "") -> QPushButton:
    button = QPushButton(text)
    button.setProperty("role", role)
    button.setAutoDefault(True)  # Return presses it, as well as Space
    return button


def menu_button(name: str, menu: QMenu) -> QToolButton:
    button = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
    button.setMenu(menu)
    button.setAccessibleName(name)
    button.setToolTip(name)
    return button


def action(
    parent: QObject,
    text: str,
    slot: Callable[[], object],
    *keys: str | QKeySequence.StandardKey,
    icon: str = "",
) -> QAction:
    made = QAction(text, parent)
    made.setShortcuts(
        [
            each
            for key in keys
            for each in ([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key))
        ]
    )
    if keys:
        made.setToolTip(
            f"{made.toolTip()} ({made.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})"
        )
    if icon:
        made.setIcon(theme.icon(icon))
        made.setIconVisibleInMenu(False)
    made.triggered.connect(lambda: slot())
    return made


def tooltip(*paragraphs: str) -> str:
    return "".join(f"<p>{html.escape(paragraph)}</p>" for paragraph in paragraphs if paragraph)


def menu_text(text: str) -> str:
    """In a menu, an ampersand marks a key and a tab starts the shortcut."""
    return " ".join(text.replace("&", "&&").split())


def to_text(state: QByteArray) -> str:
    """A widget's saved state, in a form that the store takes."""
    return bytes(state.data()).hex()


def from_text(text: str) -> QByteArray:
    return QByteArray.fromHex(text.encode())
