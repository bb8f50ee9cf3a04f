"""The key phrases as chips. A click on one sets the focus, and a second click clears it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QPushButton

from skimlight.exporting import wording
from skimlight_desktop.desk import Desk
from skimlight_desktop.views.lines import shortened
from skimlight_desktop.widgets import caption, yielding_label

_MARGIN = 14
_GAP = 5
_MAX_LINES = 3


class KeyPhrases(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._phrases: tuple[str, ...] = ()
        self.chips: list[QPushButton] = []
        self._title = yielding_label(self.tr("Key phrases"), "muted")
        self._title.setParent(self)
        self.setProperty("role", "footer")
        self.setAccessibleName(self._title.text())
        desk.ranking_changed.connect(self._catch_up)

    def _catch_up(self) -> None:
        summary = self._desk.summary
        self._phrases = summary.keyphrases if summary else ()
        focus = summary.ranking.settings.focus.strip().casefold() if summary else ""
        while len(self.chips) < len(self._phrases):
            chip = QPushButton(self)
            chip.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            chip.setCheckable(True)
            chip.setProperty("role", "chip")
            chip.setCursor(Qt.CursorShape.PointingHandCursor)
            chip.setToolTip(self.tr("Focus the summary on this phrase"))
            chip.clicked.connect(partial(self._choose, len(self.chips)))
            self.chips.append(chip)
        for chip, phrase in zip(self.chips, self._phrases, strict=False):
            chip.setText(caption(shortened(wording.plain(phrase), 36)))
            chip.setChecked(phrase.casefold() == focus)
        self.setVisible(bool(self._phrases))
        self._arrange()

    def _choose(self, index: int, _checked: bool = False) -> None:
        self._desk.focus_requested.emit(self._phrases[index] if self.chips[index].isChecked() else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """Fill line after line, and leave out the last phrases if they would crowd the summary."""
        room, line_height = self.width() - 2 * _MARGIN, self.fontMetrics().height()
        self._title.setGeometry(_MARGIN + 2, 10, room, line_height)
        x, line, bottom = 0, 0, 0
        for index, chip in enumerate(self.chips):
            width, height = min(chip.sizeHint().width(), room), line_height + 8
            if x + width > room:
                x, line = 0, line + 1
            chip.setGeometry(_MARGIN + x, line_height + 17 + line * (height + _GAP), width, height)
            chip.setVisible(index < len(self._phrases) and line < _MAX_LINES)
            bottom = bottom if chip.isHidden() else chip.geometry().bottom()
            x += width + _GAP
        self.setFixedHeight(bottom + _MARGIN)
