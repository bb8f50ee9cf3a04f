"""A copy of the source PDF, with a standard Highlight annotation on each chosen sentence."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from skimlight.errors import ExportError
from skimlight.exporting.request import Request

if TYPE_CHECKING:
    from skimlight.ranking.selection import Summary


def write(summaries: Iterable[Summary], request: Request) -> Iterator[bytes]:
    from skimlight.exporting.pdf_copy import PdfCopy
    from skimlight.reading.pdf import locate
    from skimlight.reading.pdf.source import unchanged

    (summary,) = summaries
    document = summary.analysis.documents[request.source]
    if document.format != "pdf":
        raise ExportError("Only a PDF can be highlighted. The html format highlights any document.")
    given = request.password
    password = given if given is None or isinstance(given, str) else given.get(request.source)
    sentences = [sentence for sentence in summary.sentences if sentence.source == request.source]

    with unchanged(document, password) as source:
        boxes = locate(document, sentences, password=password, progress=request.progress)
        copy = PdfCopy(source.path, password, request.progress)
    for sentence, lines in request.each(list(zip(sentences, boxes, strict=True))):
        copy.highlight(sentence.text, lines)
    yield copy.content()
