"""Continuous LexRank: a walk in which each edge weighs its cosine."""

from skimlight.ranking.cosine_graph import cosine_graph
from skimlight.ranking.task import Outcome, Task


def score(task: Task) -> Outcome:
    return task.by_walk(cosine_graph(task.vectors))
