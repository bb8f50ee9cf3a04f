"""Small widgets as the views like them: named for screen readers, and never taking text for markup."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QSizePolicy, QToolButton, QVBoxLayout, QWidget

BAR_HEIGHT = 40


def label(role: str = "", text: str = "", *, wrap: bool = False) -> QLabel:
    """It never widens its pane, however long the text."""
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setProperty("role", role)
    policy = widget.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    widget.setSizePolicy(policy)
    return widget


def panel(role: str) -> QFrame:
    widget = QFrame()
    widget.setProperty("role", role)
    return widget


def bar_layout(widget: QWidget, left: int = 8) -> QHBoxLayout:
    """Make a widget the bar at the top of a pane."""
    widget.setProperty("role", "bar")
    widget.setFixedHeight(BAR_HEIGHT)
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


def tool_button(action: QAction) -> QToolButton:
    button = QToolButton()
    button.setIconSize(QSize(17, 17))
    button.setDefaultAction(action)
    button.setAccessibleName(action.iconText())
    return button
