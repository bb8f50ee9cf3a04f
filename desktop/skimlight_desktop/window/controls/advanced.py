"""The Advanced pane: the settings that few need, each explained in a line."""

import math
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDoubleSpinBox,
    QFileDialog,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QWidget,
)

from skimlight.language.detection import LANGUAGES
from skimlight.options import Method, Settings
from skimlight_desktop.services import Services
from skimlight_desktop.widgets import caption, chain_tabs, label, push_button, tooltip

_THRESHOLDED = (Method.LEXRANK, Method.DEGREE)


class AdvancedPane(QFrame):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._session, self._background = services.session, services.background
        self.setProperty("role", "bar")
        self.setAccessibleName(self.tr("Advanced settings"))

        self.language = QComboBox(maxVisibleItems=20)
        self.language.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.language.addItem("")
        for code, name in LANGUAGES.items():
            self.language.addItem(name, code)
        self.threshold = QDoubleSpinBox(maximum=0.95, singleStep=0.05)
        self.damping = QDoubleSpinBox(maximum=1, singleStep=0.05)
        self.precision = QDoubleSpinBox(decimals=0, minimum=2, maximum=12)
        for box in (self.threshold, self.damping, self.precision):
            box.setKeyboardTracking(False)
        self.precision.setSuffix(self.tr(" digits"))
        self.choose_folder = push_button()
        self.drop_folder = push_button(self.tr("Remove"), "link")
        self.reset = push_button(self.tr("Reset"), "link")
        self.reset.setToolTip(self.tr("Go back to the usual threshold, damping and precision"))
        self.folder_note = label(role="muted", wrap=True)
        self._lay_out()

        session = self._session
        self.language.activated.connect(lambda: session.set_language(self.language.currentData()))
        self.threshold.valueChanged.connect(lambda value: session.choose(threshold=round(value, 2)))
        self.damping.valueChanged.connect(lambda value: session.choose(damping=round(value, 2)))
        self.precision.valueChanged.connect(
            lambda digits: session.choose(tolerance=float(f"1e-{digits:.0f}"))
        )
        self.reset.clicked.connect(self._reset)
        self.choose_folder.clicked.connect(self._ask_for_folder)
        self.drop_folder.clicked.connect(lambda: self._background.choose(None))
        for signal in (session.choices_changed, session.changed, self._background.changed):
            signal.connect(self._show)
        self._show()

    def follow_in_tab_order(self, widget: QWidget) -> None:
        numbers = (self.threshold, self.damping, self.precision)
        chain_tabs(widget, self.language, self.choose_folder, self.drop_folder, *numbers, self.reset)

    def _lay_out(self) -> None:
        folder = QWidget()
        row = QHBoxLayout(folder)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.choose_folder, 1)
        row.addWidget(self.drop_folder)
        columns = (
            (
                self.tr("Language"),
                self.language,
                self.tr("Of the open document. Sets its stop words and stems."),
            ),
            (self.tr("Background folder"), folder, ""),
            (
                self.tr("Threshold"),
                self.threshold,
                self.tr("How alike linked sentences are, in LexRank and Degree."),
            ),
            (
                self.tr("Damping"),
                self.damping,
                self.tr("How much the links count. Lower makes scores more even."),
            ),
            (self.tr("Precision"), self.precision, self.tr("How exactly the scores are worked out.")),
        )
        grid = QGridLayout(self)
        grid.setContentsMargins(16, 10, 10, 10)
        grid.setHorizontalSpacing(20)
        grid.setVerticalSpacing(4)
        for column, (name, control, meaning) in enumerate(columns):
            heading = label(name, "heading")
            control.setAccessibleName(name)
            control.setAccessibleDescription(meaning)
            note = label(meaning, "muted", wrap=True) if meaning else self.folder_note
            note.setAlignment(Qt.AlignmentFlag.AlignTop)
            for line, widget in enumerate((heading, control, note)):
                grid.addWidget(widget, line, column)
            grid.setColumnStretch(column, 1)
        grid.addWidget(self.reset, 1, len(columns))

    def _reset(self) -> None:
        self._session.choose(
            threshold=Settings.threshold, damping=Settings.damping, tolerance=Settings.tolerance
        )

    def _ask_for_folder(self) -> None:
        start = self._background.folder or Path.home()
        dialog = QFileDialog(self, self.tr("Choose a Background Folder"), str(start))
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.fileSelected.connect(lambda folder: self._background.choose(Path(folder)))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _show(self) -> None:
        settings = self._session.settings
        for box, value in (
            (self.threshold, settings.threshold),
            (self.damping, settings.damping),
            (self.precision, round(-math.log10(settings.tolerance))),
        ):
            if box.value() != value:
                box.blockSignals(True)
                box.setValue(value)
                box.blockSignals(False)
        self.threshold.setEnabled(settings.method in _THRESHOLDED)
        self.damping.setEnabled(settings.method is not Method.DEGREE)
        self.precision.setEnabled(settings.method is not Method.DEGREE)
        self._show_language()
        self._show_folder()

    def _show_language(self) -> None:
        entries = self._session.entries
        chosen = {entry.language for entry in entries}
        detected = {entry.overview.language for entry in entries if entry.overview}
        automatic = self.tr("Detect")
        if chosen == {None} and len(detected) == 1:
            code = detected.pop()
            automatic = self.tr("Detected: {}").format(LANGUAGES.get(code, code))
        self.language.setItemText(0, automatic)
        self.language.setEnabled(bool(entries))
        code_or_none = chosen.pop() if len(chosen) == 1 else None
        self.language.setCurrentIndex(max(0, self.language.findData(code_or_none)))

    def _show_folder(self) -> None:
        folder = self._background.folder
        name = folder and self.fontMetrics().elidedText(folder.name, Qt.TextElideMode.ElideMiddle, 110)
        self.choose_folder.setText(caption(name) if name else self.tr("Choose…"))
        self.choose_folder.setToolTip(tooltip(str(folder or "")))
        self.drop_folder.setVisible(folder is not None)
        self.folder_note.setText(
            self._background.status or self.tr("Words common in its documents count for less.")
        )
