"""An analysis cut into paragraphs, each short enough to be set in a moment."""

import numpy as np

from skimlight.analysis import Analysis
from skimlight.arrays import Floats, Ints, ranges
from skimlight.document import Block, Role

_CUT = 3000

Position = tuple[int, int]
"""A row, and an offset in its block."""


def _page_markers(analysis: Analysis) -> Ints:
    sentences = analysis.sentences
    is_marker = np.zeros(len(sentences), bool)
    is_marker[analysis.candidates] = True
    for first in sentences.source.searchsorted(np.arange(len(analysis.documents))).tolist():
        shown = (n for n in range(first, len(sentences)) if sentences[n].role is not Role.FURNITURE)
        is_marker[next(shown, 0)] = True
    return np.flatnonzero(is_marker)


class Rows:
    """A block is one row. A very long one is cut between sentences, and failing that between words."""

    def __init__(self, analysis: Analysis) -> None:
        self.sentences = sentences = analysis.sentences
        self.languages = analysis.languages
        opens = np.zeros(len(sentences), bool)
        opens[0] = True
        for column in (sentences.source, sentences.block, sentences.start // _CUT):
            opens[1:] |= column[1:] != column[:-1]
        first = np.flatnonzero(opens)
        stop = np.append(first[1:], len(sentences))
        start, end = sentences.start[first], sentences.end[stop - 1]
        pieces = np.maximum(1, (end - start) // _CUT)
        piece, whole = ranges(np.zeros_like(pieces), pieces), np.repeat(np.arange(len(first)), pieces)
        self._first, self._stop = first[whole], stop[whole]
        self._start = start[whole] + piece * _CUT
        self._end = np.where(piece == pieces[whole] - 1, end[whole], self._start + _CUT)
        self._row_of = np.repeat(np.flatnonzero(piece == 0), stop - first)
        self.lengths: Ints = self._end - self._start
        self.page_markers = _page_markers(analysis)
        """The sentences that may have their page named: the prose, and each document's first line."""

    def __len__(self) -> int:
        return len(self._first)

    def numbers(self, row: int) -> range:
        return range(self._first.item(row), self._stop.item(row))

    def source(self, row: int) -> int:
        return int(self.sentences.source[self._first[row]])

    def block(self, row: int) -> Block:
        return self.sentences.documents[self.source(row)].blocks[self.sentences.block.item(self._first[row])]

    def stretch(self, row: int) -> tuple[int, int]:
        """The part of its block that a row shows."""
        text, numbers = self.block(row).text, self.numbers(row)
        edges = (self.sentences.start.item(numbers[0]), self.sentences.end.item(numbers[-1]))
        start, end = (
            offset if offset in edges else max(offset, text.find(" ", offset, min(offset + 40, edges[1])) + 1)
            for offset in (self._start.item(row), self._end.item(row))
        )
        return start, end

    def row_of(self, number: int, offset: int) -> int:
        """The row with this offset of a sentence's block."""
        row = int(self._row_of[number])
        while (
            row + 1 < len(self)
            and self._first[row + 1] == self._first[row]
            and self.stretch(row)[1] <= offset
        ):
            row += 1
        return row

    def places(self, numbers: Ints) -> tuple[Ints, Floats]:
        """Each sentence's row, and the share of that row that comes before it."""
        rows = self._row_of[numbers]
        return rows, (self.sentences.start[numbers] - self._start[rows]) / np.maximum(1, self.lengths[rows])

    def text_between(self, start: Position, end: Position) -> str:
        """One block a line, without the furniture."""
        first, last = self._first[start[0]], self._first[end[0]]
        (source, index), (last_source, last_index) = (
            (self.sentences.source.item(each), self.sentences.block.item(each)) for each in (first, last)
        )
        blocks = [
            block for each in self.sentences.documents[source : last_source + 1] for block in each.blocks
        ]
        after = len(self.sentences.documents[last_source].blocks) - last_index - 1
        texts = [
            "" if each.role is Role.FURNITURE else each.text for each in blocks[index : len(blocks) - after]
        ]
        texts[-1] = texts[-1][: end[1]]
        texts[0] = texts[0][start[1] :]
        return "\n".join(filter(None, texts))
