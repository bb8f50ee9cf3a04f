"""Step four: a ranking into a summary of some length."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from skimlight.analysis import Analysis
from skimlight.arrays import Flags, Ints
from skimlight.document import Sentence
from skimlight.options import Length, Unit
from skimlight.ranking.rank import Ranking


@dataclass(frozen=True, eq=False)
class Summary:
    ranking: Ranking
    numbers: Ints
    """The chosen sentences' numbers, in reading order."""
    pins: frozenset[int]

    @property
    def analysis(self) -> Analysis:
        return self.ranking.analysis

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        return tuple(map(self.analysis.sentences.__getitem__, self.numbers.tolist()))

    @property
    def keyphrases(self) -> tuple[str, ...]:
        return self.ranking.keyphrases

    @property
    def words(self) -> int:
        return int(_words(self.analysis, self.numbers).sum())

    @property
    def text(self) -> str:
        """The chosen sentences, one a line."""
        return "\n".join(sentence.text for sentence in self.sentences)


def default_length(analysis: Analysis) -> Length:
    """Three sentences for a page, about eight for a paper, and twenty for a book."""
    return Length(min(20, max(3, round(0.9 * len(analysis.candidates) ** 0.4))))


def select(
    ranking: Ranking,
    length: Length | None = None,
    *,
    pins: Collection[int] = (),
    excluded: Collection[int] = (),
) -> Summary:
    """A prefix of the pick order without the `excluded` sentence numbers, plus the pinned candidates."""
    analysis = ranking.analysis
    length = length or default_length(analysis)
    order = ranking.order[~_marked(ranking, excluded)[ranking.order]]
    if length.unit is Unit.WORDS and len(order):
        count = 1 + int(np.abs(np.cumsum(_words(analysis, order)) - length.amount).argmin())
    elif length.unit is Unit.PERCENT:
        count = math.floor(len(analysis.candidates) * length.amount / 100 + 0.5)
    else:
        count = int(length.amount)
    pinned = frozenset(int(pin) for pin in pins if not np.isnan(ranking.scores[pin]))
    chosen = _marked(ranking, pinned)
    chosen[order[: max(1, count)]] = True
    return Summary(ranking, np.flatnonzero(chosen), pinned)


def _marked(ranking: Ranking, numbers: Collection[int]) -> Flags:
    marks = np.zeros(len(ranking.scores), np.bool_)
    marks[np.fromiter(numbers, np.int64)] = True
    return marks


def _words(analysis: Analysis, numbers: Ints) -> Ints:
    words = np.zeros(len(analysis.sentences), np.int32)
    words[analysis.candidates] = analysis.terms.words
    return words[numbers]
