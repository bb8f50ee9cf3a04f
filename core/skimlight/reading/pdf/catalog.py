"""The title and bookmarks that a file declares. This runs only in helpers."""

from collections.abc import Iterator
from contextlib import suppress

from pypdfium2 import PdfBookmark, PdfDocument, raw

from skimlight.reading.cleaning import clean_text
from skimlight.reading.pdf.model import Catalog


def catalog_of(pdf: PdfDocument) -> Catalog:
    title = ""
    with suppress(UnicodeDecodeError):
        title = clean_text(pdf.get_metadata_value("Title"))
    return Catalog(title, tuple(_bookmarks(pdf)))


def _bookmarks(pdf: PdfDocument) -> Iterator[tuple[str, int, int]]:
    for bookmark in filter(_stays_in_the_file, pdf.get_toc()):
        if (target := bookmark.get_dest()) and (index := target.get_index()) is not None and index < len(pdf):
            with suppress(UnicodeDecodeError):
                yield clean_text(bookmark.get_title()), bookmark.level + 1, index + 1


def _stays_in_the_file(bookmark: PdfBookmark) -> bool:
    action = raw.FPDFBookmark_GetAction(bookmark)
    return not action or bool(raw.FPDFAction_GetType(action) == raw.PDFACTION_GOTO)
