"""A block's note of where its lines stand in the file, packed small, as most are never asked for."""

from array import array
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from skimlight.document import Block
from skimlight.reading.pdf.model import Piece


class Stretch(NamedTuple):
    """A sentence's part of one line."""

    sentence: int
    page: int
    pieces: tuple[Piece, ...]
    text: str
    """The whole line, as the block has it."""
    start: int
    end: int


def pack(lines: Iterable[tuple[int, int, list[Piece]]]) -> bytes:
    """From each line's offset in the block's text, its page and its pieces."""
    numbers = array("I")
    for offset, page, pieces in lines:
        for start, end in pieces:
            numbers.extend((offset, page, start, end))
    return numbers.tobytes()


def stretches(block: Block, sentence: int, start: int, end: int) -> Iterator[Stretch]:
    numbers = array("I", block.origin)
    records = zip(numbers[::4], numbers[1::4], numbers[2::4], numbers[3::4], strict=True)
    lines = [(key, tuple(record[2:] for record in group)) for key, group in groupby(records, lambda r: r[:2])]
    stops = [offset for (offset, _), _ in lines[1:]] + [len(block.text)]
    for ((offset, page), pieces), stop in zip(lines, stops, strict=False):
        text = block.text[offset:stop].rstrip()
        first, last = max(start - offset, 0), min(end - offset, len(text))
        if first < last:
            yield Stretch(sentence, page, pieces, text, first, last)
