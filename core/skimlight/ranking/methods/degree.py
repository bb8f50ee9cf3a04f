"""Degree centrality: the number of edges whose cosine exceeds the threshold."""

from skimlight.ranking.task import Outcome, Task
from skimlight.ranking.threshold_graph import threshold_graph


def score(task: Task) -> Outcome:
    # There is no walk to bias, so under a focus each edge counts by the relevance of its far end.
    edges = threshold_graph(task.vectors, task.settings.threshold, task.progress)(task.teleport)
    return task.by_score(edges if edges.any() else task.teleport)
