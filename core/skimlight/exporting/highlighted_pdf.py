"""A copy of the source PDF, with a standard Highlight annotation on each chosen sentence."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from skimlight.document import Box
from skimlight.errors import ExportError
from skimlight.exporting.request import Request
from skimlight.exporting.wording import plain
from skimlight.progress import Stage

if TYPE_CHECKING:
    from skimlight.ranking.selection import Summary
    from skimlight.reading.pdf.source import Source

_PATIENCE = 600.0  # seconds for the whole copy
_PIECE_BYTES = 1 << 20


def write(summaries: Iterable[Summary], request: Request) -> Iterator[bytes]:
    from skimlight.helpers.pool import Work, copy_pool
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
        passages = [(plain(sentence.text), lines) for sentence, lines in zip(sentences, boxes, strict=True)]
        # In a helper, pypdf's many objects hold up no window, and a file that hangs it can be given up.
        with Work(partial(_copy_in_pieces, source, passages), pool=copy_pool) as work:
            pieces = list(work.results(partial(request.progress, Stage.EXPORTING, 0, 0), _PATIENCE))
    yield from pieces


def _copy_in_pieces(source: Source, passages: list[tuple[str, list[Box]]]) -> Iterator[bytes]:
    from skimlight.exporting.pdf_copy import highlighted_copy

    return iter(partial(highlighted_copy(source, passages).read, _PIECE_BYTES), b"")
