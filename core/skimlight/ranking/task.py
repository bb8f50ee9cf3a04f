"""What a ranking method is given, and what it gives back."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from skimlight.analysis import Analysis
from skimlight.arrays import Floats, Ints
from skimlight.options import Settings
from skimlight.progress import Progress
from skimlight.ranking.vectors import Matrix

_UNFOCUSED_SHARE = 0.05
_TIE_DECIMALS = 9  # scores that differ by rounding alone are ties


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


class Outcome(NamedTuple):
    """In terms of the candidates' indices: see Ranking for the same fields in sentence numbers."""

    scores: Floats
    order: Ints
    repeats: Ints


def scaled(scores: Floats) -> Floats:
    return np.asarray(np.round(scores / scores.mean(), _TIE_DECIMALS))
