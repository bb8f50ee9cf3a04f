"""The title and bookmarks that a file declares. This runs in a helper, as pypdf can hang too."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from pypdf import PdfReader

from skimlight.reading.cleaning import clean_text
from skimlight.reading.pdf.model import Catalog
from skimlight.reading.pdf.source import Source


def read_catalog(source: Source) -> Catalog:
    title, outline = "", list[tuple[str, int, int]]()
    # pypdf raises many kinds of error on files that PDFium reads well, and the text can do without these.
    with suppress(Exception), source.path.open("rb") as file:
        reader = PdfReader(file)
        if reader.is_encrypted and not reader.decrypt(""):
            reader.decrypt(source.password or "")
        if reader.metadata and isinstance(reader.metadata.title, str):
            title = clean_text(str(reader.metadata.title))
        outline.extend(_bookmarks(reader, reader.outline, 1))
    return Catalog(title, tuple(outline))


def _bookmarks(reader: PdfReader, entries: list[Any], level: int) -> Iterator[tuple[str, int, int]]:
    for entry in entries:
        if isinstance(entry, list):
            yield from _bookmarks(reader, entry, level + 1)
        elif (index := reader.get_destination_page_number(entry)) is not None:
            yield clean_text(str(entry.title)), level, index + 1
