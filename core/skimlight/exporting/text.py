"""Plain text. Lines are not wrapped, so that they paste well and can be searched."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from skimlight.exporting.outline import Heading, outline
from skimlight.exporting.request import Request
from skimlight.exporting.wording import KEY_PHRASES, SEPARATOR, SOURCES

if TYPE_CHECKING:
    from skimlight.ranking.selection import Summary


def write(summaries: Iterable[Summary], request: Request) -> Iterator[bytes]:
    for index, summary in enumerate(summaries):
        rule = f"\n{'─' * 40}\n\n" if index else ""
        yield (rule + as_text(summary, request)).encode()


def as_text(summary: Summary, request: Request) -> str:
    page = outline(summary, request)
    parts = ["\n".join((page.title, SEPARATOR.join(page.byline), *page.notes))]
    bullet = "" if request.paragraphs else "• "
    for item in page.body:
        if isinstance(item, Heading):
            parts.append(item.text)
        else:
            parts.append(bullet + item.text + (f" ({SEPARATOR.join(item.citation)})" * bool(item.citation)))
    if page.keyphrases:
        parts.append(f"{KEY_PHRASES}: {SEPARATOR.join(page.keyphrases)}")
    if page.sources:
        parts.append("\n  ".join((f"{SOURCES}:", *map(SEPARATOR.join, page.sources))))
    return "\n\n".join(parts) + "\n"
