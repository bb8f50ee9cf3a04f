"""What helpers are asked to do. Each job imports its library itself, so the parent never loads one."""

from collections.abc import Iterator

from skimlight.document import Box
from skimlight.reading.pdf.model import Catalog, Page
from skimlight.reading.pdf.origin import Stretch
from skimlight.reading.pdf.source import Source


def count_pages(source: Source) -> Iterator[int]:
    from skimlight.reading.pdf.pdfium import open_pdf

    with open_pdf(source) as pdf:
        yield len(pdf)


def read_pages(source: Source, numbers: range) -> Iterator[Page]:
    from skimlight.reading.pdf.pages import read_page
    from skimlight.reading.pdf.pdfium import open_pdf

    with open_pdf(source) as pdf:
        for number in numbers:
            yield read_page(pdf, number)


def read_catalog(source: Source) -> Iterator[Catalog]:
    from skimlight.reading.pdf.catalog import catalog_of
    from skimlight.reading.pdf.pdfium import open_pdf

    with open_pdf(source) as pdf:
        yield catalog_of(pdf)


def find_boxes(source: Source, wanted: dict[int, list[Stretch]]) -> Iterator[list[tuple[int, Box]]]:
    from skimlight.reading.pdf.boxes import boxes_on_page
    from skimlight.reading.pdf.pdfium import open_pdf

    with open_pdf(source) as pdf:
        for number, stretches in wanted.items():
            yield boxes_on_page(pdf, number, stretches)


def measure_pages(source: Source) -> Iterator[tuple[float, float, float, float, int]]:
    from skimlight.reading.pdf.pdfium import frame, open_pdf

    with open_pdf(source) as pdf:
        for number in range(1, len(pdf) + 1):
            yield frame(pdf, number)


def draw_page(source: Source, number: int, scale: float) -> Iterator[tuple[int, int, bytes]]:
    from skimlight.reading.pdf.pdfium import draw, open_pdf

    with open_pdf(source) as pdf:
        yield draw(pdf, number, scale)


def load_pdfium() -> tuple[()]:
    from skimlight.reading.pdf import pages  # noqa: F401

    return ()
