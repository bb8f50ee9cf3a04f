"""A summary as plain and rich text, for pasting or dragging into another app."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData

from skimlight.exporting.markup import attributes, element, escaped, series
from skimlight.exporting.outline import Heading, Outline, Passage, outline
from skimlight.exporting.request import Request
from skimlight.exporting.text import as_text
from skimlight.exporting.wording import KEY_PHRASES, SOURCES

if TYPE_CHECKING:
    from skimlight import Summary

# A grey that can be read on light and dark paper, since the other app's is unknown.
_QUIET = ' style="color:#767676"'


def summary_mime_data(summary: Summary, *, grouped: bool = False, paragraphs: bool = False) -> QMimeData:
    return mime_data(plain_and_rich(summary, Request(grouped=grouped, paragraphs=paragraphs)))


def plain_and_rich(summary: Summary, request: Request) -> tuple[str, str]:
    return as_text(summary, request), "".join(_rich_text(outline(summary, request), request))


def mime_data(texts: tuple[str, str]) -> QMimeData:
    data = QMimeData()
    data.setText(texts[0])
    data.setHtml(texts[1])
    return data


def _rich_text(page: Outline, request: Request) -> Iterator[str]:
    """Bare structure, so that the fonts are those of the document it lands in."""
    yield f'<html><head><meta charset="utf-8"></head><body>{element("h2", page.title, page.language)}'
    yield f"<p{_QUIET}>{series(page.byline)}</p>"
    yield from (f"<p><i>{escaped(note)}</i></p>" for note in page.notes)
    for listed, run in groupby(page.body, lambda item: isinstance(item, Passage) and not request.paragraphs):
        yield "<ul>" * listed
        for item in run:
            if isinstance(item, Heading):
                yield element(f"h{item.depth + 2}", item.text, item.language)
            else:
                tag = "li" if listed else "p"
                citation = f" <span{_QUIET}>({series(item.citation)})</span>" if item.citation else ""
                yield f"<{tag}{attributes(item.text, item.language)}>{escaped(item.text)}{citation}</{tag}>"
        yield "</ul>" * listed
    if page.keyphrases:
        yield f"<p><b>{KEY_PHRASES}:</b> {series(page.keyphrases)}</p>"
    if page.sources:
        yield f"<p><b>{SOURCES}:</b><br>{'<br>'.join(map(series, page.sources))}</p>"
    yield "</body></html>"
