"""The field for the focus and for the list's filter."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from skimlight_desktop import theme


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
