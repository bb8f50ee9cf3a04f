"""The middle of the window: the Text, Pages and Graph views."""

from typing import Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from skimlight_desktop.desk import Desk
from skimlight_desktop.worker import Worker


class ReaderPane(QWidget):
    def __init__(self, desk: Desk, worker: Worker, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.view_actions: list[QAction] = []
        self.mode_actions: list[QAction] = []
        self.zoom_actions: list[QAction] = []
        self.find_actions: list[QAction] = []
        self.go_actions: list[QAction] = []
        self.sentence_actions: list[QAction] = []

    def state(self) -> dict[str, Any]:
        return {}

    def restore(self, state: dict[str, Any]) -> None:
        pass
