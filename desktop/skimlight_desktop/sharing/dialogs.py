"""What exporting asks and tells the user. No dialog blocks the event loop, and each deletes itself."""

import os
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QLabel,
    QMessageBox,
    QProgressDialog,
    QRadioButton,
    QWidget,
)

from skimlight.exporting.formats import Format
from skimlight.progress import Stage
from skimlight_desktop.sharing.formats import FORMATS, label

_MILLISECONDS_BEFORE_PROGRESS = 400
_LINES_SHOWN = 5


class SaveDialog(QFileDialog):
    chosen = Signal(object, object)
    """The Path and the Format."""

    def __init__(
        self,
        parent: QWidget,
        folder: Path,
        formats: Sequence[Format],
        first: Format,
        name: Callable[[Format], str],
    ) -> None:
        super().__init__(parent, directory=str(folder))
        self._formats = {f"{label(format)} (*{format.suffixes[0]})": format for format in formats}
        self._first, self._name = first, name
        self.setWindowTitle(self.tr("Export"))
        self.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        self.setNameFilters(list(self._formats))
        self.selectNameFilter(next(text for text, format in self._formats.items() if format == first))
        self.setDefaultSuffix(first.suffixes[0])
        self.selectFile(name(first))
        self.filterSelected.connect(self._follow_filter)
        self.fileSelected.connect(self._choose)
        self.finished.connect(self.deleteLater)

    def _follow_filter(self, text: str) -> None:
        format = self._formats[text]
        self.setDefaultSuffix(format.suffixes[0])
        proposals = {Path(self._name(other)).stem for other in self._formats.values()}
        if any(Path(file).stem in proposals for file in self.selectedFiles()):
            self.selectFile(self._name(format))

    def _choose(self, file: str) -> None:
        path, format = Path(file), self._formats.get(self.selectedNameFilter(), self._first)
        suffix = path.suffix.lower()
        if suffix not in format.suffixes:
            typed = next((other for other in self._formats.values() if suffix in other.suffixes), None)
            if typed and suffix not in self._first.suffixes:
                format = typed
            else:
                # The user was not asked about a file of the corrected name, so none is replaced.
                stem = path.stem if typed else path.name
                names = (f"{stem}{f'-{number}' * (number > 1)}{format.suffixes[0]}" for number in count(1))
                path = next(free for free in map(path.with_name, names) if not os.path.lexists(free))
        self.chosen.emit(path, format)


class FolderDialog(QFileDialog):
    def __init__(self, parent: QWidget, folder: Path) -> None:
        super().__init__(parent, directory=str(folder))
        self.setWindowTitle(self.tr("Export into Folder"))
        self.setFileMode(QFileDialog.FileMode.Directory)
        self.setOption(QFileDialog.Option.ShowDirsOnly)
        self.finished.connect(self.deleteLater)


class ExportAllDialog(QDialog):
    chosen = Signal(object, bool)
    """The Format, and whether one digest is wanted."""

    def __init__(self, parent: QWidget, documents: int, format: Format, digest: bool) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Export All"))
        self.formats = QComboBox()
        for offered in FORMATS.values():
            self.formats.addItem(label(offered), offered.name)
        self.each = QRadioButton(self.tr("A file for &each document"))
        self.digest = QRadioButton(self.tr("One &digest of them all"))
        (self.digest if digest else self.each).setChecked(True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.addButton(self.tr("Export…"), QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)

        form = QFormLayout(self)
        form.setContentsMargins(20, 20, 20, 16)
        form.setSpacing(10)
        form.addRow(QLabel(self.tr("Documents in the list: {count:,}").format(count=documents)))
        form.addRow(self.tr("&Format:"), self.formats)
        form.addRow(self.tr("Write:"), self.each)
        form.addRow("", self.digest)
        form.addRow(buttons)

        self.formats.setCurrentIndex(self.formats.findData(format.name))
        self._follow_format()
        self.formats.currentIndexChanged.connect(self._follow_format)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.accepted.connect(self._choose)
        self.finished.connect(self.deleteLater)

    def _follow_format(self) -> None:
        self.digest.setEnabled(not FORMATS[self.formats.currentData()].copies_source)
        if not self.digest.isEnabled():
            self.each.setChecked(True)

    def _choose(self) -> None:
        self.chosen.emit(FORMATS[self.formats.currentData()], self.digest.isChecked())


class ProgressDialog(QProgressDialog):
    """Appears only if the work lasts, and leaves the window free meanwhile."""

    def __init__(self, parent: QWidget, text: str) -> None:
        super().__init__(parent, autoClose=False, autoReset=False, maximum=0)
        self.setWindowTitle(QCoreApplication.applicationName())
        self.setLabel(QLabel(text, textFormat=Qt.TextFormat.PlainText))
        self.setMinimumWidth(340)
        self.setMinimumDuration(_MILLISECONDS_BEFORE_PROGRESS)
        self.canceled.connect(self.dismiss)

    def report(self, stage: Stage, done: int, total: int) -> None:
        self.setMaximum(total)
        self.setValue(done)

    def dismiss(self) -> None:
        self.reset()
        self.hide()
        self.deleteLater()


def warn(parent: QWidget, heading: str, lines: Sequence[str]) -> None:
    # All in the main text, which unlike the informative text is never taken for markup on any platform.
    box = QMessageBox(parent, icon=QMessageBox.Icon.Warning, textFormat=Qt.TextFormat.PlainText)
    box.setWindowTitle(QCoreApplication.applicationName())
    box.setText("\n\n".join((heading, "\n".join(lines[:_LINES_SHOWN]))))
    if len(lines) > _LINES_SHOWN:
        box.setDetailedText("\n".join(lines))
    box.finished.connect(box.deleteLater)
    box.open()
