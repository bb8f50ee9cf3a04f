"""The power method that every ranking shares."""

import math
from collections.abc import Callable

import numpy as np

from skimlight.arrays import Floats
from skimlight.options import Settings
from skimlight.progress import Progress, Stage, no_progress

Graph = Callable[[Floats], Floats]
"""A symmetric matrix of edge weights, known only by its product with a vector."""

_MOST_STEPS = 5000
_PLAIN_STEPS = 3
_SLOW = 0.8
_MOST_DAMPING_WITH_MOMENTUM = 0.999
_NO_WEIGHT = 1e-12  # what rounding leaves where a graph subtracts its self-loops
_NEGLIGIBLE_SCORE = 1e-3


def power_method(
    graph: Graph, teleport: Floats, settings: Settings, progress: Progress = no_progress
) -> Floats:
    """Where a random walk settles, scaled to a mean of 1. It restarts in proportion to `teleport`."""
    damping = settings.damping
    teleport = teleport / teleport.mean()
    weights = graph(np.ones(len(teleport)))
    shares = np.divide(damping, weights, out=np.zeros(len(weights)), where=weights > _NO_WEIGHT)
    # The error can be 1 / (1 - damping) times the last change, so a higher damping must go further.
    enough = settings.tolerance * np.clip((1 - damping) / (1 - Settings.damping), 0.01, 1)
    scores = earlier = teleport
    momentum, last_change = 1.0, math.inf
    for step in range(_MOST_STEPS):
        progress(Stage.RANKING, step, 0)
        walked = graph(scores * shares)
        # All that did not walk restarts: the undamped part, and the scores of nodes without edges.
        walked += (1 - walked.mean()) * teleport
        change = (np.abs(walked - scores) / np.maximum(walked, _NEGLIGIBLE_SCORE)).max()
        if change <= enough:
            break
        if step > _PLAIN_STEPS and change > _SLOW * damping * last_change:
            # Small islands in a graph settle slowly. Overshooting takes a third as many steps there.
            momentum = 2 / (1 + math.sqrt(1 - damping**2))
        if damping > _MOST_DAMPING_WITH_MOMENTUM:
            # A walk that hardly restarts can swing between two states. Half steps settle it.
            scores = (scores + walked) / 2
        else:
            earlier, scores = scores, earlier + momentum * (walked - earlier)
        last_change = change
    return np.maximum(walked, 0)
