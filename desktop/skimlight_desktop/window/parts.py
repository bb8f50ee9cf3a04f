"""Small makers of widgets and actions. What they are given shows as plain text, whatever it holds."""

import html
from collections.abc import Callable

from PySide6.QtCore import QByteArray, QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QLabel, QMenu, QPushButton, QToolButton

from skimlight_desktop import theme


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setProperty("role", role)
    return widget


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
