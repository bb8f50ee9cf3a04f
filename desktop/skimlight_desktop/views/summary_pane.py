"""The right of the window: the chosen sentences and the key phrases."""

from typing import Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from skimlight_desktop.desk import Desk


class SummaryPane(QWidget):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.group_action = QAction(self.tr("Group Summary Under &Headings"), self, checkable=True)

    def state(self) -> dict[str, Any]:
        return {}

    def restore(self, state: dict[str, Any]) -> None:
        pass
