"""PDF files: their text in reading order, where it stands, and how the pages look."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import pypdfium2

from skimlight.document import Block, Box, Document, Sentence
from skimlight.progress import Progress, Stage, no_progress


class PageFrame(NamedTuple):
    """The visible part of a page, in the page's own space, and its clockwise turn in degrees."""

    left: float
    bottom: float
    right: float
    top: float
    rotation: int


class PageImage(NamedTuple):
    """A page as shown, cropped and turned, in rows of blue, green, red and one unused byte."""

    width: int
    height: int
    pixels: bytes


def read_pdf(path: Path, password: str | None, progress: Progress) -> Document:
    blocks = []
    with pypdfium2.PdfDocument(path, password) as pdf:
        for number, page in enumerate(pdf, 1):
            progress(Stage.PAGES, number, len(pdf))
            if text := " ".join(page.get_textpage().get_text_range().split()):
                blocks.append(Block(text, page=number))
        return Document(tuple(blocks), format="pdf", page_labels=tuple(str(n + 1) for n in range(len(pdf))))


def locate(
    document: Document,
    sentences: Sequence[Sentence],
    *,
    password: str | None = None,
    progress: Progress = no_progress,
) -> list[list[Box]]:
    """Each sentence's boxes, one a line. Raises ReadError if the file has changed since it was read."""
    raise NotImplementedError


def page_frames(document: Document, *, password: str | None = None) -> list[PageFrame]:
    raise NotImplementedError


def render_page(document: Document, page: int, scale: float, *, password: str | None = None) -> PageImage:
    """Draw a page, counted from 1, at `scale` pixels a point."""
    raise NotImplementedError
