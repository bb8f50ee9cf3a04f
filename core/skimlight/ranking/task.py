"""What a ranking method is given, and what it gives back."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from skimlight.analysis import Analysis
from skimlight.arrays import Floats, Ints, best_first
from skimlight.options import Settings
from skimlight.progress import Progress
from skimlight.ranking.power import Graph, power_method
from skimlight.ranking.repeats import pass_over_repeats
from skimlight.ranking.vectors import Matrix

_UNFOCUSED_SHARE = 0.05
_TIE_DECIMALS = 9  # scores that differ by rounding alone are ties


class Outcome(NamedTuple):
    """In terms of the candidates' indices: see Ranking for the same fields in sentence numbers."""

    scores: Floats
    order: Ints
    repeats: Ints


@dataclass(frozen=True)
class Task:
    analysis: Analysis
    settings: Settings
    vectors: Matrix
    relevance: Floats | None
    progress: Progress

    @property
    def teleport(self) -> Floats:
        """Where the walk restarts: anywhere, or mostly at the sentences that match the focus."""
        if self.relevance is None:
            return np.ones(self.vectors.shape[0])
        return np.asarray(_UNFOCUSED_SHARE + (1 - _UNFOCUSED_SHARE) * self.relevance / self.relevance.mean())

    def by_walk(self, graph: Graph) -> Outcome:
        return self.by_score(power_method(graph, self.teleport, self.settings, self.progress))

    def by_score(self, scores: Floats) -> Outcome:
        """Pick the best first."""
        scores = scaled(scores)
        queue = best_first(scores)
        return Outcome(scores, *pass_over_repeats(self.analysis, self.vectors, queue))


def scaled(scores: Floats) -> Floats:
    return np.asarray(np.round(scores / scores.mean(), _TIE_DECIMALS))
