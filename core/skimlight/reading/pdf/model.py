"""The values that pass between the layout steps.

Lengths are in points, on the page as turned upright: x runs along the lines and y down the page. A page
that reads from right to left is mirrored, so `left` is always where a line begins.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from skimlight.document import Role
from skimlight.reading.cues import ends_sentence

Piece = tuple[int, int]
"""A range of PDFium's character indices on one page."""


def is_closed(line: str) -> bool:
    """Whether it ends a sentence, or leads up to something with a colon."""
    last = line[-1:]
    return not last.isalpha() and (last in (".", ":", "：") or ends_sentence(line.replace(" [", "[")))


def same_size(one: float, other: float) -> bool:
    return 0.94 * one <= other and 0.94 * other <= one


class Font(NamedTuple):
    name: str
    bold: bool = False
    italic: bool = False
    mono: bool = False
    math: bool = False


@dataclass(slots=True)
class Span:
    """Characters in one font and size, with no wide gap between them."""

    text: str
    start: int
    end: int
    left: float
    right: float
    base: float
    size: float
    font: Font
    spaced: bool = False
    """Whether the file has a space before it."""


@dataclass(slots=True)
class Line:
    text: str
    pieces: list[Piece]
    left: float
    right: float
    base: float
    size: float
    font: Font
    """That of most characters."""
    first_font: Font
    uniform: bool = True
    """Whether nearly all of it has the weight, slant and pitch of its main font."""
    math: float = 0.0
    """The share of its characters in mathematical fonts."""
    cells: int = 1
    """The number of parts between wide gaps."""
    noted: bool = False
    """Whether it opens with a raised mark, as a footnote does."""
    marks: int = 0
    """The number of raised marks that were left out of its text."""
    run_in: str = ""
    """Its opening words, if another font and a gap or full stop set them off as a heading."""


@dataclass(slots=True, eq=False)
class Paragraph:
    """Lines that belong together, within one column of one page."""

    lines: list[str]
    pieces: list[list[Piece]]
    page: int
    left: float
    top: float
    right: float
    bottom: float
    size: float
    font: Font
    wordiness: float
    """The share of its characters that stand in words."""
    uniform: bool = True
    lead_in: bool = False
    """Whether it opens in another font than it goes on in."""
    math: float = 0.0
    rows: int = 0
    """The number of lines that have several cells."""
    noted: bool = False
    marks: int = 0
    run_in: str = ""
    indented: bool = False
    full: bool = False
    """Whether its last line reaches the edge of the column."""
    beside: bool = False
    """Whether it is narrow and stands side by side with another, as a cell or a figure's label does."""
    role: Role = Role.BODY
    level: int = 0
    length: int = field(init=False)
    closed: bool = field(init=False)
    """Whether its last line ends a sentence."""

    def __post_init__(self) -> None:
        self.set_lines(self.lines, self.pieces)

    def set_lines(self, lines: list[str], pieces: list[list[Piece]]) -> None:
        self.lines, self.pieces = lines, pieces
        self.length, self.closed = sum(map(len, lines)), is_closed(lines[-1])

    @property
    def text(self) -> str:
        return " ".join(self.lines)

    def overlaps(self, other: "Paragraph") -> bool:
        """Whether the two share some of their width, as those of one column do."""
        return self.left < other.right and other.left < self.right


@dataclass(slots=True)
class Page:
    number: int
    width: float = 0.0
    height: float = 0.0
    label: str = ""
    paragraphs: list[Paragraph] = field(default_factory=list)
    """In reading order."""
    pictured: bool = False
    """Whether it shows something, but little or nothing of it as text."""
    garbled: bool = False


class Catalog(NamedTuple):
    """What the file says of itself."""

    title: str = ""
    outline: tuple[tuple[str, int, int], ...] = ()
    """Each bookmark's text, level and page."""
