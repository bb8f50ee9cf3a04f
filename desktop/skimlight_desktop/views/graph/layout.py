"""Where the graph's nodes go, so that similar sentences lie together. Runs on the worker."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from skimlight.arrays import Floats, Ints
from skimlight.progress import Progress, Stage
from skimlight.ranking.explanation import sentence_graph
from skimlight.ranking.rank import Ranking

NODES = 200
LARGEST = 0.34
"""The largest radius, as a share of the side of the square that each node has to itself."""
_NEIGHBOURS = 2
_WEAKEST = 0.05
_STEPS = 200
_NUDGES = 30


@dataclass(frozen=True, eq=False)
class Layout:
    ranking: Ranking
    numbers: Ints
    points: Floats
    """From 0 to 1 in both directions."""
    sizes: Floats
    """Each node's radius, where the largest has 1. It grows with the score."""
    edges: list[tuple[int, int, float]]
    """Two nodes and their cosine. Each node has an edge to its most similar ones."""


def lay_out(ranking: Ranking, including: Collection[int], progress: Progress) -> Layout:
    graph = sentence_graph(ranking, NODES, including=including)
    cosines = graph.cosines
    nearest = np.zeros(cosines.shape, bool)
    np.put_along_axis(nearest, np.argsort(-cosines, kind="stable")[:, :_NEIGHBOURS], True, axis=1)
    weights = np.where((nearest | nearest.T) & (cosines >= _WEAKEST), cosines, 0)
    edges = [(int(a), int(b), float(weights[a, b])) for a, b in zip(*np.triu(weights).nonzero(), strict=True)]
    strengths = ranking.strengths[graph.numbers]
    sizes = 0.27 + 0.73 * (strengths - strengths.min()) / max(np.ptp(strengths), 1e-9)
    points = _spread(_settle(weights, progress), sizes * LARGEST / len(sizes) ** 0.5, progress)
    return Layout(ranking, graph.numbers, points, sizes, edges)


def _settle(weights: Floats, progress: Progress) -> Floats:
    """Fruchterman and Reingold's forces: all nodes repel, edges attract, and the middle holds the strays."""
    count = len(weights)
    degrees = np.maximum(1, (weights > 0).sum(axis=1))
    springs = (4 * np.sqrt(weights / np.maximum.outer(degrees, degrees))).astype(np.float32)
    points = np.random.default_rng(0).normal(0, count**0.5 / 2, (count, 2)).astype(np.float32)
    for step in range(_STEPS):
        progress(Stage.RANKING, step, _STEPS)
        x, y = points.T
        squares = (x[:, None] - x) ** 2 + (y[:, None] - y) ** 2 + np.float32(1e-3)
        pushes = 1 / squares + np.float32(0.3) / (squares * squares) - springs * np.sqrt(squares)
        np.fill_diagonal(pushes, 0)
        forces = points * pushes.sum(axis=1, keepdims=True) - pushes @ points - points * np.float32(0.9)
        reach = np.float32(0.02 + count**0.5 / 4 * (1 - step / _STEPS) ** 2)
        points += forces * reach / np.maximum(reach * 4, np.linalg.norm(forces, axis=1, keepdims=True))
    return points


def _spread(points: Floats, radii: Floats, progress: Progress) -> Floats:
    """Fill the unit square, and then push apart the nodes that overlap."""
    span = np.ptp(points, axis=0)
    points = np.where(span > 0, (points - points.min(axis=0)) / np.maximum(span, 1e-9), 0.5)
    apart = 1.15 * np.add.outer(radii, radii) + 0.012
    for step in range(_NUDGES):
        progress(Stage.RANKING, step, _NUDGES)
        x, y = points.T
        distances = np.sqrt((x[:, None] - x) ** 2 + (y[:, None] - y) ** 2) + 1e-6
        pushes = 0.4 * np.maximum(0, apart / distances - 1)
        np.fill_diagonal(pushes, 0)
        points = np.clip(points + points * pushes.sum(axis=1, keepdims=True) - pushes @ points, 0, 1)
    return points
