"""A column of rows of any number, of which only the visible ones are ever measured."""

from collections.abc import Iterator

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QWidget

from skimlight.arrays import Floats, Ints, offsets_of

_COMFORT = 30


class Scroller(QAbstractScrollArea):
    """Heights start as guesses. The position is a row and an offset in it, so a correction moves nothing."""

    moved = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.top_row = self.top_offset = 0
        self._heights: Ints = np.zeros(0, np.int64)
        self._tops = offsets_of(self._heights)
        self._corrected = self._settling = False
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(32)
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def measure(self, row: int) -> int:
        """A row's true height."""
        return int(self._heights[row])

    def set_rows(self, guesses: Ints | Floats, row: int = 0, offset: int = 0) -> None:
        self._heights, self._corrected = guesses.astype(np.int64), True
        self.scroll_to(row, offset)

    def resize_rows(self, guesses: Ints | Floats) -> None:
        """Give the same rows new heights, and keep the place."""
        share = self.top_offset / max(1, self._heights[self.top_row])
        self.set_rows(guesses, self.top_row, round(share * self.measure(self.top_row)))

    def clear_rows(self) -> None:
        self.set_rows(np.zeros(0))

    def scroll_to(self, row: int, offset: int = 0) -> None:
        """Put the point `offset` pixels below a row's top at the top of the view, or as near as can be."""
        room, count = self.viewport().height(), len(self._heights)
        self.top_row, self.top_offset = self._normalize(min(row, count - 1), offset) if count else (0, 0)
        bottom = max((y + self._height(each) for each, y in self.visible_rows()), default=room)
        if bottom < room:
            self.top_row, self.top_offset = self._normalize(self.top_row, self.top_offset - room + bottom)
        if self._corrected:
            self._tops, self._corrected = offsets_of(self._heights), False
        bar, self._settling = self.verticalScrollBar(), True
        bar.setRange(0, max(0, int(self._tops[-1]) - room))
        bar.setPageStep(max(1, room - bar.singleStep()))
        bar.setValue(int(self._tops[self.top_row]) + self.top_offset)
        bar.setEnabled(bar.maximum() > 0)
        self._settling = False
        self.viewport().update()
        self.moved.emit()

    def visible_rows(self) -> Iterator[tuple[int, int]]:
        """Each row in view, with the y of its top."""
        row, y, room = self.top_row, -self.top_offset, self.viewport().height()
        while row < len(self._heights) and y < room:
            yield row, y
            y += self._height(row)
            row += 1

    def row_at(self, y: float) -> tuple[int, int] | None:
        """The visible row nearest to `y`, with the y of its top."""
        rows = list(self.visible_rows())
        return next((each for each in reversed(rows) if each[1] <= y), rows[0]) if rows else None

    def is_in_view(self, row: int, top: float, bottom: float) -> bool:
        y = dict(self.visible_rows()).get(row)
        return y is not None and y + top >= 0 and y + bottom <= self.viewport().height()

    def bring_into_view(self, row: int, top: float, bottom: float) -> None:
        """Scroll to a stretch of a row, unless all of it can be seen, and not at the very edge."""
        if not self.is_in_view(row, top, bottom + _COMFORT):
            spare = max(0.0, self.viewport().height() - (bottom - top))
            self.scroll_to(row, round(top - spare / 3))

    def fractions(self, rows: Ints, shares: Floats) -> Floats:
        """How far down the whole column some points lie, each given as a row and a share of its height."""
        return np.asarray((self._tops[rows] + shares * self._heights[rows]) / max(1, self._tops[-1]))

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        if self._settling:
            return
        bar = self.verticalScrollBar()
        if not dy or not len(self._heights):
            self.viewport().update()
            return
        if bar.value() == bar.maximum():
            last = len(self._heights) - 1
            self.scroll_to(last, self._height(last))
        elif bar.value() and abs(dy) <= self.viewport().height() and not bar.isSliderDown():
            self.scroll_to(self.top_row, self.top_offset - dy)
        else:
            row = int(self._tops.searchsorted(bar.value(), "right")) - 1 if bar.value() else 0
            self.scroll_to(row, bar.value() - int(self._tops[row]))
        self.scrolled()

    def scrolled(self) -> None:
        """Called after the user has scrolled."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        bar = self.verticalScrollBar()
        if event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            bar.setValue(0 if event.key() == Qt.Key.Key_Home else bar.maximum())
        elif event.key() == Qt.Key.Key_Space:
            backwards = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            bar.setValue(bar.value() + (-bar.pageStep() if backwards else bar.pageStep()))
        else:
            super().keyPressEvent(event)

    def _height(self, row: int) -> int:
        height = self.measure(row)
        if height != self._heights[row]:
            self._heights[row], self._corrected = height, True
        return height

    def _normalize(self, row: int, offset: int) -> tuple[int, int]:
        while offset < 0 and row > 0:
            row -= 1
            offset += self._height(row)
        while offset >= max(1, self._height(row)) and row < len(self._heights) - 1:
            offset -= self._height(row)
            row += 1
        return row, max(0, min(offset, self._height(row) - 1))
