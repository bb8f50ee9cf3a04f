"""Small makers of widgets and layouts. What they are given shows as plain text, whatever it holds."""

import html
from itertools import pairwise

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QMenu,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

_BAR_HEIGHT = 40


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setProperty("role", role)
    return widget


def yielding_label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """It never widens its pane, however long the text."""
    widget = label(text, role, wrap=wrap)
    policy = widget.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    widget.setSizePolicy(policy)
    return widget


def push_button(text: str = "", role: str = "") -> QPushButton:
    button = QPushButton(text)
    button.setProperty("role", role)
    button.setAutoDefault(True)  # Return presses it, as well as Space
    return button


def tool_button(action: QAction) -> QToolButton:
    button = QToolButton()
    button.setIconSize(QSize(17, 17))
    button.setDefaultAction(action)
    button.setAccessibleName(action.iconText())
    return button


def menu_button(name: str, menu: QMenu) -> QToolButton:
    button = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
    button.setMenu(menu)
    button.setAccessibleName(name)
    button.setToolTip(name)
    return button


def panel(role: str) -> QFrame:
    widget = QFrame()
    widget.setProperty("role", role)
    return widget


def bar_layout(widget: QWidget, left: int = 8, height: int = _BAR_HEIGHT) -> QHBoxLayout:
    """Make a widget a bar across a pane."""
    widget.setFixedHeight(height)
    layout = QHBoxLayout(widget)
    layout.setContentsMargins(left, 0, 8, 1)
    layout.setSpacing(2)
    return layout


def stack(parent: QWidget, *children: QWidget) -> QVBoxLayout:
    """Lay widgets out one above the other, edge to edge."""
    layout = QVBoxLayout(parent)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(0)
    for child in children:
        layout.addWidget(child)
    return layout


def chain_tabs(*widgets: QWidget) -> None:
    for first, second in pairwise(widgets):
        QWidget.setTabOrder(first, second)


def tooltip(*paragraphs: str) -> str:
    return "".join(f"<p>{html.escape(paragraph)}</p>" for paragraph in paragraphs if paragraph)


def caption(text: str) -> str:
    """For a menu or a button, where an ampersand marks a key and a tab starts the shortcut."""
    return " ".join(text.replace("&", "&&").split())
