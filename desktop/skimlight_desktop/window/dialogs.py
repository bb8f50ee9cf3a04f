"""The About box, and the question before the history is cleared."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QSize, Qt, qVersion
from PySide6.QtWidgets import QMessageBox, QWidget

from skimlight_desktop import theme


def show_about(window: QWidget) -> None:
    from importlib.metadata import version

    text = QCoreApplication.translate(
        "dialogs",
        "See at once which sentences of a document matter.\n\n"
        "Skimlight ranks them by LexRank (Erkan and Radev) or TextRank (Mihalcea and Tarau), on this "
        "computer alone.\n\nIt uses Qt {} and PySide under the LGPL, and PDFium.",
    )
    title = QCoreApplication.translate("dialogs", "About Skimlight")
    box = _box(window, title, f"Skimlight {version('skimlight')}", text.format(qVersion()))
    box.setIconPixmap(theme.app_icon().pixmap(QSize(64, 64), window.devicePixelRatio()))
    box.open()


def confirm_clearing(window: QWidget, clear: Callable[[], None]) -> None:
    title = QCoreApplication.translate("dialogs", "Clear History")
    question = QCoreApplication.translate("dialogs", "Clear the history for good?")
    details = QCoreApplication.translate(
        "dialogs",
        "This erases the document list, pasted texts, pins, exclusions, reading positions and recent files. "
        "Your own files stay as they are.",
    )
    box = _box(window, title, question, details)
    box.addButton(title, QMessageBox.ButtonRole.DestructiveRole).clicked.connect(lambda: clear())
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.open()


def _box(window: QWidget, title: str, text: str, details: str) -> QMessageBox:
    box = QMessageBox(window)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle(title)
    box.setText(text)
    box.setInformativeText(details)
    return box
