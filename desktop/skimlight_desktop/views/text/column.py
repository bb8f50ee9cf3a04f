"""The rows of an analysis, set at one width and size as they are asked for."""

from functools import lru_cache

import numpy as np

from skimlight.arrays import Floats
from skimlight.document import Role
from skimlight_desktop.views.text.paragraph import LEADING, Paragraph
from skimlight_desktop.views.text.rows import Rows

PADDING = 24
_BANNER = 48
_LETTER_WIDTH = 0.52


class Column:
    def __init__(self, rows: Rows, width: int, size: int) -> None:
        self.rows, self.width, self.size = rows, width, size

        # It holds no reference to the column, so that a closed document's memory is freed at once.
        @lru_cache(300)
        def paragraph(row: int) -> Paragraph | None:
            block = rows.block(row)
            if block.role is Role.FURNITURE:
                return None
            return Paragraph(block, rows.stretch(row), rows.languages[rows.source(row)], width, size)

        self.paragraph = paragraph

    def guesses(self) -> Floats:
        lines = np.ceil(self.rows.lengths * (_LETTER_WIDTH * self.size / self.width))
        return np.asarray((lines * LEADING + 0.8) * self.size)

    def height(self, row: int) -> int:
        paragraph = self.paragraph(row)
        below = 2 * PADDING if row == len(self.rows) - 1 else 0
        return self.first_line(row) + (paragraph.lines.height + paragraph.below if paragraph else 0) + below

    def has_banner(self, row: int) -> bool:
        """Whether a row opens one of several documents."""
        several = len(self.rows.sentences.documents) > 1
        return several and (row == 0 or self.rows.source(row) != self.rows.source(row - 1))

    def first_line(self, row: int) -> int:
        """How far below a row's top its text starts."""
        paragraph = self.paragraph(row)
        lead = PADDING + _BANNER if self.has_banner(row) else PADDING if row == 0 else 0
        return lead + (paragraph.above if paragraph else 0)

    def extent(self, number: int, stretch: tuple[int, int] | None = None) -> tuple[int, float, float]:
        """The row of a sentence, or of a stretch in it, and its top and bottom there."""
        sentences = self.rows.sentences
        start, end = stretch or (sentences.start.item(number), sentences.end.item(number))
        row = self.rows.row_of(number, start)
        paragraph = self.paragraph(row)
        if not paragraph or not (rects := paragraph.rects(start, end)):
            return row, 0, 0
        return row, self.first_line(row) + rects[0].top(), self.first_line(row) + rects[-1].bottom() + 2
