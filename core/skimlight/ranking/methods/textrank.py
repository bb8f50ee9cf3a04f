"""TextRank: a walk in which each edge weighs the terms that its sentences share."""

import numpy as np

from skimlight.arrays import Floats
from skimlight.ranking.power import Graph
from skimlight.ranking.task import Outcome, Task
from skimlight.ranking.vectors import Matrix, column_counts, term_counts, with_values

_NEGLIGIBLE_EIGENVALUE = 1e-7


def score(task: Task) -> Outcome:
    return task.by_walk(_overlap_graph(term_counts(task.analysis)))


def _overlap_graph(counts: Matrix) -> Graph:
    """The distinct shared terms, over the sum of the two log lengths.

    The divisor depends on the lengths alone, and is the sum of a few outer products. So the graph
    is never built.
    """
    lengths, length_of = np.unique(np.maximum(counts.sum(axis=1), 1), return_inverse=True)
    divisors = np.add.outer(np.log(lengths), np.log(lengths))
    values, vectors = np.linalg.eigh(1 / np.where(divisors > 0, divisors, 1))
    leading = np.abs(values) > _NEGLIGIBLE_EIGENVALUE
    left = np.ascontiguousarray(vectors[:, leading][length_of])
    right = left * values[leading]

    shared = with_values(counts.copy(), (column_counts(counts) > 1)[counts.indices] * 1.0)
    shared.eliminate_zeros()  # a term of one sentence makes no edge
    transposed = shared.T
    own = np.diff(shared.indptr) * np.einsum("ij,ij->i", left, right)

    def product(scores: Floats) -> Floats:
        spread = shared @ (transposed @ (right * scores[:, None]))
        return np.asarray(np.einsum("ij,ij->i", left, spread) - own * scores)

    return product
