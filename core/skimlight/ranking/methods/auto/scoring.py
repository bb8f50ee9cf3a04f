"""The signals make a prior. The walk restarts by it, and the walk's result is multiplied by it."""

import numpy as np

from skimlight.analysis import Analysis
from skimlight.arrays import Floats
from skimlight.ranking.cosine_graph import cosine_graph
from skimlight.ranking.memo import per_analysis
from skimlight.ranking.methods.auto.antecedents import with_antecedents
from skimlight.ranking.methods.auto.coverage import covering_queue
from skimlight.ranking.methods.auto.features import Signal, features
from skimlight.ranking.methods.auto.weights import WEIGHTS
from skimlight.ranking.power import power_method
from skimlight.ranking.repeats import pass_over_repeats
from skimlight.ranking.task import Outcome, Task, scaled

WALK_POWER = 0.5  # the walk has the prior in it already, and favours long sentences
_OFF_FOCUS = 0.02


def score(task: Task) -> Outcome:
    prior = np.exp(np.sum(list(steering(task.analysis, task.relevance).values()), axis=0))
    # Without self-loops, a sentence unlike all others keeps only its share of the restarts.
    walk = power_method(cosine_graph(task.vectors, self_loops=False), prior, task.settings, task.progress)
    scores = scaled(prior * walk**WALK_POWER)
    queue = covering_queue(task.analysis, task.vectors, scores)
    order, repeats = pass_over_repeats(task.analysis, task.vectors, queue)
    return Outcome(scores, with_antecedents(task.analysis, order, repeats), repeats)


def steering(analysis: Analysis, relevance: Floats | None) -> dict[Signal, Floats]:
    """The log of each signal's factor for each candidate, against the average candidate's."""
    if relevance is None:
        return _standing_signals(analysis)
    focus = 1.5 * np.log(_OFF_FOCUS + relevance)
    return _standing_signals(analysis) | {Signal.FOCUS: focus - focus.mean()}


@per_analysis
def _standing_signals(analysis: Analysis) -> dict[Signal, Floats]:
    sums: dict[Signal, Floats] = {}
    for signal, name, values in features(analysis):
        sums[signal] = sums.get(signal, 0) + WEIGHTS[name] * (values - values.mean())
    return sums
