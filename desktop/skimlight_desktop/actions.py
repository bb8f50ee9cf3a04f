"""Makers of commands, for menus, buttons and keys."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from skimlight_desktop import theme

T = TypeVar("T")
Keys = str | QKeySequence.StandardKey


def action(
    parent: QObject, text: str, slot: Callable[[], object] | None, *keys: Keys, icon: str = ""
) -> QAction:
    made = QAction(parent)
    bindings = (
        [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key) for key in keys
    )
    # A key that stood twice in the list would be ambiguous, and do nothing.
    made.setShortcuts(list({each.toString(): each for some in bindings for each in some}.values()))
    reword(made, text)
    if icon:
        made.setIcon(theme.icon(icon))
        made.setIconVisibleInMenu(False)
    if slot:
        made.triggered.connect(lambda: slot())
    return made


def reword(action: QAction, text: str) -> None:
    """Set the text, and a tooltip that names the key."""
    if text != action.text():
        action.setText(text)
        if keys := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
            action.setToolTip(f"{action.iconText()} ({keys})")


def make_exclusive(parent: QObject, actions: Iterable[QAction]) -> None:
    group = QActionGroup(parent)
    for each in actions:
        each.setCheckable(True)
        group.addAction(each)


def choices(menu: QMenu, names: Mapping[T, str], choose: Callable[[T], object]) -> dict[T, QAction]:
    """Fill a menu with values, of which one is ticked."""
    actions = {value: action(menu, name, partial(choose, value)) for value, name in names.items()}
    make_exclusive(menu, actions.values())
    menu.addActions(list(actions.values()))
    return actions
