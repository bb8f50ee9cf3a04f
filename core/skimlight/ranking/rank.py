"""Step three: an analysis into scores and a pick order."""

from dataclasses import dataclass

import numpy as np

from skimlight.analysis import Analysis
from skimlight.arrays import Floats, Ints
from skimlight.options import Method, Settings
from skimlight.progress import Progress, no_progress
from skimlight.ranking import methods
from skimlight.ranking.focus import relevance
from skimlight.ranking.keyphrases import keyphrases
from skimlight.ranking.repeats import NONE, pass_over_repeats
from skimlight.ranking.vectors import tf_idf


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
    repeats: Ints
    """For each sentence that was passed over as a repeat, the number of the better one; otherwise -1."""


_METHODS = {
    Method.AUTO: methods.continuous,
    Method.LEXRANK: methods.lexrank,
    Method.CONTINUOUS: methods.continuous,
    Method.DEGREE: methods.degree,
    Method.TEXTRANK: methods.textrank,
}


def rank(analysis: Analysis, settings: Settings | None = None, *, progress: Progress = no_progress) -> Ranking:
    settings = settings or Settings()
    vectors = tf_idf(analysis, settings.background)
    matches = relevance(analysis, settings.focus)
    raw = _METHODS[settings.method](methods.Task(analysis, settings, vectors, matches, progress))
    raw = np.round(raw / raw.mean(), 9)
    order, repeated = pass_over_repeats(analysis, vectors, np.argsort(-raw, kind="stable"))
    numbers = analysis.candidates
    scores, repeats = np.full(len(analysis.sentences), np.nan), np.full(len(analysis.sentences), NONE)
    scores[numbers], repeats[numbers] = raw, np.where(repeated == NONE, NONE, numbers[repeated])
    missed = bool(settings.focus.strip()) and matches is None
    return Ranking(analysis, settings, scores, scores / raw.max(), numbers[order], keyphrases(analysis), missed, repeats)
