"""The classic methods, each a function from a Task to scores."""

from dataclasses import dataclass

import numpy as np

from skimlight.analysis import Analysis
from skimlight.arrays import Floats
from skimlight.options import Settings
from skimlight.progress import Progress
from skimlight.ranking.graphs import cosine_graph, overlap_graph
from skimlight.ranking.power import Graph, power_method
from skimlight.ranking.threshold_graph import threshold_graph
from skimlight.ranking.vectors import Matrix, term_counts

_UNFOCUSED_SHARE = 0.05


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

    def walk(self, graph: Graph) -> Floats:
        return power_method(graph, self.teleport, self.settings, self.progress)


def lexrank(task: Task) -> Floats:
    return task.walk(threshold_graph(task.vectors, task.settings.threshold, task.progress))


def continuous(task: Task) -> Floats:
    return task.walk(cosine_graph(task.vectors))


def degree(task: Task) -> Floats:
    # There is no walk to bias, so under a focus each edge counts by the relevance of its far end.
    edges = threshold_graph(task.vectors, task.settings.threshold, task.progress)(task.teleport)
    return edges if edges.any() else task.teleport


def textrank(task: Task) -> Floats:
    return task.walk(overlap_graph(term_counts(task.analysis)))
