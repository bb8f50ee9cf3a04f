"""The export formats. A new one is a module with a `write` function, and a line in FORMATS."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from skimlight.exporting import csv, docx, highlighted_pdf, html, json, markdown, text
from skimlight.exporting.request import Request

if TYPE_CHECKING:
    from skimlight.ranking.selection import Summary


class Format(NamedTuple):
    name: str
    label: str
    suffixes: tuple[str, ...]
    write: Callable[[Iterable[Summary], Request], Iterator[bytes]]
    binary: bool = False
    copies_source: bool = False
    """Whether the file is a copy of one source PDF, and so cannot be a digest."""


FORMATS = {
    format.name: format
    for format in (
        Format("text", "Plain text", (".txt", ".text"), text.write),
        Format("markdown", "Markdown", (".md", ".markdown"), markdown.write),
        Format("html", "Web page", (".html", ".htm"), html.write),
        Format("docx", "Word document", (".docx",), docx.write, binary=True),
        Format("highlighted-pdf", "Highlighted PDF", (".pdf",), highlighted_pdf.write, True, True),
        Format("csv", "CSV table", (".csv",), csv.write),
        Format("json", "JSON", (".json", ".jsonl"), json.write),
    )
}


def format_named(name: str | Format) -> Format:
    if isinstance(name, Format):
        return name
    if name not in FORMATS:
        raise ValueError(f"There is no format “{name}”. The formats are {', '.join(FORMATS)}.")
    return FORMATS[name]


def format_of(path: Path) -> Format | None:
    return next((format for format in FORMATS.values() if path.suffix.lower() in format.suffixes), None)
