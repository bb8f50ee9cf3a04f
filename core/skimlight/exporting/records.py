"""Every sentence with its score and selection, for the formats that hold data."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

from skimlight.document import Sentence
from skimlight.exporting.request import Request

if TYPE_CHECKING:
    from skimlight.ranking.selection import Summary


def records(summary: Summary, request: Request) -> Iterator[list[tuple[Sentence, float | None, bool]]]:
    """In batches. What is no candidate has no score."""
    sentences, chosen = summary.analysis.sentences, set(summary.numbers.tolist())
    scores = [None if math.isnan(score) else score for score in summary.ranking.scores.tolist()]
    for batch in request.batches(range(len(sentences))):
        yield [(sentences[number], scores[number], number in chosen) for number in batch]
