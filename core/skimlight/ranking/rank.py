"""Step three: an analysis into scores and a pick order."""

from dataclasses import dataclass
from importlib import import_module

import numpy as np

from skimlight.analysis import Analysis
from skimlight.arrays import Floats, Ints
from skimlight.options import Settings
from skimlight.progress import Progress, Stage, no_progress
from skimlight.ranking.focus import relevance
from skimlight.ranking.keyphrases import keyphrases
from skimlight.ranking.repeats import NONE
from skimlight.ranking.task import Outcome, Task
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
    """Sentence numbers in the order in which they join the summary: near repeats last, copies never."""
    focus_missed: bool
    """Whether a focus was given that no sentence matches. The ranking is then the unfocused one."""
    repeats: Ints
    """For each sentence that was passed over as a repeat, the number of the better one; otherwise -1."""

    @property
    def keyphrases(self) -> tuple[str, ...]:
        """Found on first use, once for each analysis."""
        return keyphrases(self.analysis)


_MEDIAN_STRENGTH = 0.25


def rank(
    analysis: Analysis, settings: Settings | None = None, *, progress: Progress = no_progress
) -> Ranking:
    settings = settings or Settings()
    progress(Stage.RANKING, 0, 0)
    matches = relevance(analysis, settings.focus)
    task = Task(analysis, settings, tf_idf(analysis, settings.background), matches, progress)
    outcome: Outcome = import_module(f"skimlight.ranking.methods.{settings.method}").score(task)
    progress(Stage.RANKING, 0, 0)

    numbers, size = analysis.candidates, len(analysis.sentences)
    scores, strengths, repeats = np.full(size, np.nan), np.full(size, np.nan), np.full(size, NONE)
    scores[numbers], strengths[numbers] = outcome.scores, _strengths(outcome.scores)
    repeats[numbers] = np.where(outcome.repeats == NONE, NONE, numbers[outcome.repeats])
    missed = matches is None and bool(settings.focus.strip())
    order = numbers[outcome.order]
    return Ranking(analysis, settings, scores, strengths, order, missed, repeats)


def _strengths(scores: Floats) -> Floats:
    """Methods spread their scores very differently. A power curve makes the bars of each easy to compare."""
    shares = scores / scores.max()
    median = np.clip(np.sort(shares)[len(shares) // 2], 1e-9, 0.5)
    return np.asarray(shares ** (np.log(_MEDIAN_STRENGTH) / np.log(median)))
