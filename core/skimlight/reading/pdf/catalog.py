"""The title and bookmarks that a file declares. This runs only in helpers."""

from collections.abc import Iterator
from contextlib import suppress

from pypdfium2 import PdfDocument

from skimlight.reading.cleaning import clean_text


def declared_title(pdf: PdfDocument) -> str:
    with suppress(UnicodeDecodeError):  # the text can do without a title or a bookmark that is broken
        return clean_text(pdf.get_metadata_value("Title"))
    return ""


def bookmarks(pdf: PdfDocument) -> Iterator[tuple[str, int, int]]:
    for bookmark in pdf.get_toc():
        if (target := bookmark.get_dest()) and (index := target.get_index()) is not None and index < len(pdf):
            with suppress(UnicodeDecodeError):
                yield clean_text(bookmark.get_title()), bookmark.level + 1, index + 1
