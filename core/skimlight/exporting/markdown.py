"""CommonMark, escaped for the common extensions too: tables, strike-through, formulas and highlights."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from skimlight.exporting.outline import Heading, Outline, outline
from skimlight.exporting.request import Request
from skimlight.exporting.wording import KEY_PHRASES, SEPARATOR, SOURCES

if TYPE_CHECKING:
    from skimlight.ranking.selection import Summary

_INLINE_MARKUP = re.compile(r"[\\`*_\[\]<>#|~$^{]|&(?=#?\w+;)|=(?==)|%(?=%)")
_BLOCK_MARKUP = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=[-+=:]))")


def write(summaries: Iterable[Summary], request: Request) -> Iterator[bytes]:
    for index, summary in enumerate(summaries):
        yield ("\n" * bool(index) + "\n\n".join(_blocks(outline(summary, request), request)) + "\n").encode()


def _blocks(page: Outline, request: Request) -> Iterator[str]:
    yield f"# {_escape(page.title)}"
    yield f"*{_escape(*page.byline)}*"
    yield from (f"> {_escape(note)}" for note in page.notes)
    bullet = "" if request.paragraphs else "- "
    for item in page.body:
        if isinstance(item, Heading):
            yield f"{'#' * (item.depth + 1)} {_escape(item.text)}"
        else:
            yield bullet + _escape(item.text) + (f" *({_escape(*item.citation)})*" if item.citation else "")
    if page.keyphrases:
        yield f"**{KEY_PHRASES}:** {_escape(*page.keyphrases)}"
    if page.sources:
        yield f"**{SOURCES}:**"
        yield "\n".join(f"- {_escape(*source)}" for source in page.sources)


def _escape(*parts: str) -> str:
    text = _INLINE_MARKUP.sub(r"\\\g<0>", SEPARATOR.join(parts).strip())
    return _BLOCK_MARKUP.sub(r"\1\\", text, count=1)
