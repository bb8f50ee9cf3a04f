"""PDF files: their text in reading order, where it stands, and how the pages look.

PDFium runs only in helper processes, which also lay out each page (`pages`). What needs the whole
document follows in the caller's process (`assembly`).
"""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from skimlight.document import Box, Document, Sentence
from skimlight.errors import ReadError
from skimlight.helpers.pool import CORES, Work, copy_pool, page_pool, spare_cores, text_pool
from skimlight.limits import MAX_TEXT_BYTES, check_size
from skimlight.progress import Progress, Stage, no_progress
from skimlight.reading.pdf import jobs
from skimlight.reading.pdf.model import Catalog, Page
from skimlight.reading.pdf.origin import Stretch, stretches
from skimlight.reading.pdf.source import Source, steady, unchanged

__all__ = ["PageFrame", "PageImage", "locate", "page_frames", "read_pdf", "render_page", "warm_up"]

_PAGES_PER_HELPER = 8  # fewer are not worth loading the fonts twice
_LONG = 60  # pages: such a read outlasts the other work, so it takes every core from the start
_CATALOG_PATIENCE = 10.0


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
    source, pages, count = Source(path.absolute(), password), list[Page](), 0
    catalog, length = Catalog(), 0

    def tick() -> None:
        progress(Stage.PAGES if count else Stage.READING, len(pages), count or 1)

    with steady(path, tick) as digest:
        with Work(partial(jobs.count_pages, source)) as work:
            from skimlight.reading.pdf.assembly import assemble  # while the helper starts

            (count,) = work.results(tick)
        # The text can do without the title and the bookmarks.
        with suppress(ReadError), Work(partial(jobs.read_catalog, source)) as work:
            (catalog,) = work.results(tick, _CATALOG_PATIENCE)
        cores = CORES if count >= _LONG else spare_cores()
        share = max(1, min(cores, count // _PAGES_PER_HELPER))
        numbers = range(1, count + 1)
        with Work(*(partial(jobs.read_pages, source, numbers[n::share]) for n in range(share))) as work:
            for page in work.results(tick):
                pages.append(page)
                length += sum(paragraph.length for paragraph in page.paragraphs)
                check_size(length, MAX_TEXT_BYTES, "a document's text")
    pages.sort(key=lambda page: page.number)
    return replace(assemble(pages, catalog, tick), digest=digest, name=path.name, path=path)


def warm_up() -> None:
    """For a program with a window: start a helper early, and have all helpers give way to it from now on.

    This waits for the helper, so call it off the main thread.
    """
    page_pool.yielding = copy_pool.yielding = text_pool.yielding = True
    with suppress(ReadError), Work(jobs.load_pdfium) as work:
        list(work.results())


def locate(
    document: Document,
    sentences: Sequence[Sentence],
    *,
    password: str | None = None,
    progress: Progress = no_progress,
) -> list[list[Box]]:
    """Each sentence's boxes, one a line. Raises ReadError if the file has changed since it was read."""
    wanted: defaultdict[int, list[Stretch]] = defaultdict(list)
    done = 0

    def tick() -> None:
        progress(Stage.PAGES, done, len(wanted))

    for index, sentence in enumerate(sentences):
        for stretch in stretches(document.blocks[sentence.block], index, sentence.start, sentence.end):
            wanted[stretch.page].append(stretch)
    boxes: list[list[Box]] = [[] for _ in sentences]
    with (
        unchanged(document, password, tick) as source,
        Work(partial(jobs.find_boxes, source, dict(sorted(wanted.items())))) as work,
    ):
        for found in work.results(tick):
            done += 1
            for index, box in found:
                boxes[index].append(box)
    return boxes


def page_frames(document: Document, *, password: str | None = None) -> list[PageFrame]:
    with unchanged(document, password) as source, Work(partial(jobs.measure_pages, source)) as work:
        return [PageFrame(*frame) for frame in work.results()]


def render_page(document: Document, page: int, scale: float, *, password: str | None = None) -> PageImage:
    """Draw a page, counted from 1, at `scale` pixels a point."""
    if not 1 <= page <= document.page_count or not scale > 0:
        raise ValueError(f"There is no page {page} at scale {scale}.")
    with unchanged(document, password) as source, Work(partial(jobs.draw_page, source, page, scale)) as work:
        (image,) = work.results()
    return PageImage(*image)
