"""Step three: an analysis into scores and a pick order."""

from dataclasses import dataclass

import numpy as np

from skimlight.analysis import Analysis
from skimlight.arrays import Floats, Ints
from skimlight.options import Settings
from skimlight.progress import Progress, no_progress


@dataclass(frozen=True, eq=False)
class Ranking:
    analysis: Analysis
    settings: Settings
    scores: Floats
    """Each sentence's score, with a mean of 1; NaN for what is no candidate."""
    strengths: Floats
    """The scores from 0 to 1, for drawing as bars; NaN for what is no candidate."""
    order: Ints
    """Sentence numbers in the order in which they join the summary. Repeats are left out."""
    keyphrases: tuple[str, ...]
    focus_missed: bool
    """Whether a focus was given that no sentence matches. The ranking is then the unfocused one."""


def rank(
    analysis: Analysis, settings: Settings | None = None, *, progress: Progress = no_progress
) -> Ranking:
    scores = np.full(len(analysis.sentences), np.nan)
    scores[analysis.candidates] = analysis.terms.words / analysis.terms.words.mean()
    order = analysis.candidates[np.argsort(-analysis.terms.words, kind="stable")]
    return Ranking(analysis, settings or Settings(), scores, scores / np.nanmax(scores), order, (), False)
