"""A copy of the source PDF, with a standard Highlight annotation on each chosen sentence."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from skimlight.errors import ExportError
from skimlight.exporting.request import Request

if TYPE_CHECKING:
    from skimlight.ranking.selection import Summary


def write(summaries: Iterable[Summary], request: Request) -> Iterator[bytes]:
    from skimlight.exporting.pdf_copy import PdfCopy
    from skimlight.reading.pdf import locate

    (summary,) = summaries
    document = summary.analysis.documents[request.source]
    if document.format != "pdf" or not document.path:
        raise ExportError("Only a PDF can be highlighted. The html format highlights any document.")
    given = request.password
    password = given if given is None or isinstance(given, str) else given.get(request.source)
    sentences = [sentence for sentence in summary.sentences if sentence.source == request.source]

    # `locate` makes sure that the file is the one that was read, and the stamp that it stays so.
    stamp = _stamp(document.path)
    boxes = locate(document, sentences, password=password, progress=request.progress)
    copy = PdfCopy(document.path, password, request.progress)
    if _stamp(document.path) != stamp:
        raise ExportError("The PDF changed while it was being copied. Try again.")
    for sentence, lines in request.each(list(zip(sentences, boxes, strict=True))):
        copy.highlight(sentence.text, lines)
    yield copy.content()


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns
