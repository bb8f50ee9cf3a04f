"""LexRank: a walk over the edges whose cosine exceeds the threshold."""

from skimlight.ranking.task import Outcome, Task
from skimlight.ranking.threshold_graph import threshold_graph


def score(task: Task) -> Outcome:
    return task.by_walk(threshold_graph(task.vectors, task.settings.threshold, task.progress))
