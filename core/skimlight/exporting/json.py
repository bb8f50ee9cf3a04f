"""JSON Lines: one line a summary."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from skimlight.exporting.records import records
from skimlight.exporting.request import Request
from skimlight.exporting.wording import notes, plain

if TYPE_CHECKING:
    from skimlight.ranking.selection import Summary


def write(summaries: Iterable[Summary], request: Request) -> Iterator[bytes]:
    for summary in summaries:
        head = {
            "sources": [str(document.path or document.name) for document in summary.analysis.documents],
            "language": summary.analysis.language,
            "method": summary.ranking.settings.method,
            "keyphrases": summary.keyphrases,
        }
        if remarks := notes(summary):
            head["notes"] = remarks
        # A path must stay exact, so its controls are escaped where other text loses them.
        opening = "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in _dumps(head)[:-1])
        yield f'{opening}, "sentences": ['.encode()
        for index, batch in enumerate(records(summary, request)):
            rows = [
                {
                    "text": plain(sentence.text),
                    "source": sentence.source,
                    "page": sentence.page,
                    "role": sentence.role,
                    "score": score,
                    "selected": selected,
                }
                for sentence, score, selected in batch
            ]
            yield (", " * bool(index) + _dumps(rows)[1:-1]).encode()
        yield b"]}\n"


def _dumps(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
