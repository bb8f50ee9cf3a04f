"""What is said about a summary, in every export and in the window. Loads neither NumPy nor Qt."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from itertools import count, groupby
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from skimlight.document import Document, Sentence
    from skimlight.ranking.selection import Summary

SEPARATOR = " · "
KEY_PHRASES = "Key phrases"
SOURCES = "Sources"
DIGEST_TITLE = "Summaries"
_MAX_SECTION_CHARS = 60
_MAX_PAGE_RUNS = 12
# Controls, line breaks, overrides of the writing direction, and what XML or UTF-8 cannot hold.
_UNSAFE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]+")


def plain(text: str) -> str:
    """The text on one line, without anything that a terminal would obey or a file format reject."""
    return text if text.isprintable() else _UNSAFE.sub(" ", text).strip()


def title(summary: Summary) -> str:
    first, *others = summary.analysis.documents
    return f"Summary of {1 + len(others):,} documents" if others else plain(first.display_title) or "Summary"


def extent(summary: Summary) -> str:
    """Such as "8 of 312 sentences"."""
    total = len(summary.analysis.candidates)
    return f"{len(summary.numbers):,} of {total:,} sentence{'s' * (total != 1)}"


def source_names(documents: Iterable[Document], taken: set[str] | None = None) -> list[str]:
    """Each document's name. One that is `taken` already gets its folder, or else a number."""
    taken = set() if taken is None else taken
    names = []
    for document in documents:
        name = own = plain(document.name) or "Text"
        if name in taken and document.path:
            name = plain(f"{document.path.absolute().parent.name}/{own}")
        numbers = count(2)
        while name in taken:
            name = f"{own} ({next(numbers)})"
        taken.add(name)
        names.append(name)
    return names


def citation(sentences: Sequence[Sentence], source: str = "", section: str = "") -> tuple[str, ...]:
    """The source, section and printed pages of sentences that stand together, to join by SEPARATOR."""
    labels = list(dict.fromkeys(plain(s.page_label or str(s.page)) for s in sentences if s.page))
    pages = f"{'pp.' if len(labels) > 1 else 'p.'} {', '.join(labels)}" if labels else ""
    return tuple(part for part in (source, _shortened(plain(section)), pages) if part)


def notes(summary: Summary) -> list[str]:
    """What a reader must know to trust the summary: a focus that missed, and pages it does not cover."""
    lines = []
    if summary.ranking.focus_missed:
        focus = plain(summary.ranking.settings.focus)
        lines.append(f"Nothing matches the focus “{focus}”, so this is the general summary.")
    documents = summary.analysis.documents
    for document, name in zip(documents, source_names(documents), strict=True):
        if missing := document.pages_without_text:
            pages = page_runs(missing, document.page_labels) + (f" of {name}" if len(documents) > 1 else "")
            if len(missing) == 1:
                lines.append(f"Page {pages} has no readable text, so the summary does not cover it.")
            else:
                lines.append(f"Pages {pages} have no readable text, so the summary does not cover them.")
    return lines


def _shortened(section: str) -> str:
    if len(section) <= _MAX_SECTION_CHARS:
        return section
    return section[:_MAX_SECTION_CHARS].rsplit(" ", 1)[0].rstrip(",;:") + "…"


def page_runs(pages: Sequence[int], labels: Sequence[str]) -> str:
    """Such as "ii, 3–5 and 9"."""
    runs = [[page for _, page in run] for _, run in groupby(enumerate(pages), lambda pair: pair[1] - pair[0])]
    parts = [
        "–".join(plain(labels[page - 1]) or str(page) for page in sorted({run[0], run[-1]}))
        for run in runs[:_MAX_PAGE_RUNS]
    ]
    if unnamed := sum(map(len, runs[_MAX_PAGE_RUNS:])):
        parts.append(f"{unnamed:,} more")
    return " and ".join(filter(None, (", ".join(parts[:-1]), parts[-1])))
