"""The narrow map beside a scroll bar, with a tick for each highlight and each match."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from skimlight.arrays import Floats, Ints
from skimlight_desktop import theme
from skimlight_desktop.theme import with_alpha

_TICK = 3
_REACH = 12


class Strip(QWidget):
    chosen = Signal(int)

    def __init__(self, parent: QWidget, ticks: Callable[[], tuple[Ints, Floats, Floats]]) -> None:
        """`ticks` gives the highlights' numbers and depths, and the matches' depths."""
        super().__init__(parent)
        self._ticks = ticks
        self.setFixedWidth(12)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(self.tr("Map of the highlights"))

    def paintEvent(self, event: QPaintEvent) -> None:
        _, highlights, matches = self._ticks()
        with QPainter(self) as painter:
            self._paint_ticks(painter, highlights, theme.colors().bar, 4, 8)
            self._paint_ticks(painter, matches, theme.colors().text, 0, 3)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        numbers, depths, _ = self._ticks()
        distances = np.abs(depths * self.height() - event.position().y())
        if (distances <= _REACH).any():
            self.chosen.emit(int(numbers[np.nanargmin(distances)]))

    def _paint_ticks(self, painter: QPainter, depths: Floats, color: QColor, x: int, width: int) -> None:
        slots = (depths[~np.isnan(depths)] * (self.height() // _TICK - 1)).astype(int)
        counts = np.bincount(slots, minlength=1)
        # Where ticks crowd, their depth of colour tells how many there are.
        most = max(1, int(counts.max()))
        for slot, count in enumerate(counts.tolist()):
            if count:
                alpha = 1 if most < 4 else 0.25 + 0.75 * count / most
                painter.fillRect(QRect(x, slot * _TICK + 1, width, _TICK), with_alpha(color, alpha))
