"""A table of every sentence, as Excel wants it."""

from __future__ import annotations

import codecs
import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from skimlight.exporting.records import records
from skimlight.exporting.request import Request
from skimlight.exporting.wording import plain, source_names

if TYPE_CHECKING:
    from skimlight.ranking.selection import Summary

_COLUMNS = ("source", "page", "page_label", "section", "role", "score", "selected", "pinned", "text")
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")
_CELL_CHARS = 16_000  # Excel's cell holds 32,767 UTF-16 units, and spills the rest over the next rows


def write(summaries: Iterable[Summary], request: Request) -> Iterator[bytes]:
    yield codecs.BOM_UTF8 + _encode([_COLUMNS])  # without the mark, Excel assumes a legacy code page
    taken: set[str] = set()
    for summary in summaries:
        names = source_names(summary.analysis.documents, taken)
        for batch in records(summary, request):
            yield _encode(
                (
                    _cell(names[sentence.source]),
                    sentence.page,
                    _cell(sentence.page_label or ""),
                    _cell(sentence.section[:_CELL_CHARS]),
                    sentence.role,
                    None if score is None else f"{score:.6f}",
                    str(selected).upper(),
                    str(sentence.number in summary.pins).upper(),
                    _cell(sentence.text[start : start + _CELL_CHARS]),
                )
                for sentence, score, selected in batch
                for start in range(0, len(sentence.text), _CELL_CHARS)
            )


def _cell(text: str) -> str:
    text = plain(text)
    return f"'{text}" if text.lstrip().startswith(_FORMULA_SIGNS) else text


def _encode(rows: Iterable[Sequence[object]]) -> bytes:
    buffer = io.StringIO()
    csv.writer(buffer).writerows(rows)
    return buffer.getvalue().encode()
