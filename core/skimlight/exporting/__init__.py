"""Step five: a summary into a file. Loads neither NumPy nor a format's library until it is needed."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict, Unpack

from skimlight.errors import ExportError
from skimlight.exporting.files import file_stem, write_file, write_new_file
from skimlight.exporting.formats import Format, format_named, format_of
from skimlight.exporting.request import Passwords, Request
from skimlight.progress import Progress

if TYPE_CHECKING:
    from skimlight.document import Document
    from skimlight.ranking.selection import Summary


class Options(TypedDict, total=False):
    grouped: bool
    """Set the sentences under the document's own headings."""
    paragraphs: bool
    """Join the sentences of a section into paragraphs, in place of bullets."""
    password: Passwords
    """For a highlighted copy of a locked PDF."""
    progress: Progress


def render(
    summary: Summary | Iterable[Summary], format: str | Format = "text", **options: Unpack[Options]
) -> bytes:
    """The content of a file that holds one summary, or a digest of several."""
    return b"".join(stream(summary, format, **options))


def stream(
    summary: Summary | Iterable[Summary], format: str | Format, **options: Unpack[Options]
) -> Iterator[bytes]:
    """As `render`, piece by piece. A digest takes its summaries one at a time."""
    return _chunks(summary, format_named(format), set(), options)


def export(
    summary: Summary | Iterable[Summary],
    path: str | Path,
    format: str | Format | None = None,
    *,
    spare: Iterable[Path] = (),
    **options: Unpack[Options],
) -> None:
    """Write a file, whole or not at all, and never over a source or one of the files to `spare`."""
    path, sources = Path(path), set(spare)
    chosen = format_named(format) if format else format_of(path)
    if not chosen:
        raise ValueError(f"The name “{path.name}” does not tell the format.")
    write_file(path, _chunks(summary, chosen, sources, options), sources)


def export_into(
    summary: Summary,
    folder: str | Path,
    format: str | Format = "text",
    *,
    taken: Collection[Path] = (),
    **options: Unpack[Options],
) -> list[Path]:
    """Write a file named after the source, or a highlighted copy of each PDF. Nothing is replaced.

    A file that already has the very same content is used as it is, unless it is `taken`.
    """
    chosen, documents = format_named(format), summary.analysis.documents
    parts = {0: documents}
    if chosen.copies_source:
        parts = {source: (d,) for source, d in enumerate(documents) if d.format == "pdf"} or parts
    paths: list[Path] = []
    for source, part in parts.items():
        chunks = chosen.write([summary], Request(source=source, **options))
        path = Path(folder, proposed_name(part, chosen))
        paths.append(write_new_file(path, chunks, {*taken, *paths}))
    return paths


def proposed_name(documents: Collection[Document], format: Format) -> str:
    first, *others = documents
    stem = file_stem(first.path.stem if first.path else first.display_title)
    more = f"-and-{len(others)}-more" if others else ""
    return f"{stem}{more}-{'highlighted' if format.copies_source else 'summary'}{format.suffixes[0]}"


def has_proposed_name(path: Path) -> bool:
    """Whether the file is named as `export_into` names one."""
    return bool(re.search(r"-(?:highlighted|summary)(?:-\d+)?$", path.stem))


def _chunks(
    given: Summary | Iterable[Summary], format: Format, sources: set[Path], options: Options
) -> Iterator[bytes]:
    def noted(summary: Summary) -> Summary:
        sources.update(document.path for document in summary.analysis.documents if document.path)
        return summary

    summaries = map(noted, given if isinstance(given, Iterable) else [given])
    first = next(summaries, None)
    if first is None:
        raise ExportError("There is no summary to write.")
    if format.copies_source and (len(first.analysis.documents) > 1 or next(summaries, None)):
        raise ExportError("A highlighted PDF is a copy of one document. Export several into a folder.")
    request = Request(digest=isinstance(given, Iterable), **options)
    yield from format.write(chain([first], summaries), request)
