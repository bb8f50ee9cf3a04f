"""The four published methods, to their exact formulas."""

import numpy as np

from skimlight.arrays import Floats
from skimlight.ranking.graphs import cosine_graph, overlap_graph
from skimlight.ranking.power import Graph, power_method
from skimlight.ranking.repeats import pass_over_repeats
from skimlight.ranking.task import Outcome, Task, scaled
from skimlight.ranking.threshold_graph import threshold_graph
from skimlight.ranking.vectors import term_counts


def lexrank(task: Task) -> Outcome:
    return _by_walk(task, threshold_graph(task.vectors, task.settings.threshold, task.progress))


def continuous(task: Task) -> Outcome:
    return _by_walk(task, cosine_graph(task.vectors))


def degree(task: Task) -> Outcome:
    # There is no walk to bias, so under a focus each edge counts by the relevance of its far end.
    edges = threshold_graph(task.vectors, task.settings.threshold, task.progress)(task.teleport)
    return _by_score(task, edges if edges.any() else task.teleport)


def textrank(task: Task) -> Outcome:
    return _by_walk(task, overlap_graph(term_counts(task.analysis)))


def _by_walk(task: Task, graph: Graph) -> Outcome:
    return _by_score(task, power_method(graph, task.teleport, task.settings, task.progress))


def _by_score(task: Task, scores: Floats) -> Outcome:
    scores = scaled(scores)
    return Outcome(
        scores, *pass_over_repeats(task.analysis, task.vectors, np.argsort(-scores, kind="stable"))
    )
