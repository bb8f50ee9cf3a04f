"""Sentence graphs that are never built: their products take time linear in the text."""

import numpy as np

from skimlight.arrays import Floats
from skimlight.ranking.power import Graph
from skimlight.ranking.vectors import Matrix, column_counts, with_values

_NEGLIGIBLE_EIGENVALUE = 1e-9


def cosine_graph(vectors: Matrix, *, self_loops: bool = True) -> Graph:
    transposed = vectors.T
    own = 0 if self_loops else with_values(vectors, vectors.data**2).sum(axis=1)
    return lambda scores: vectors @ (transposed @ scores) - own * scores


def overlap_graph(counts: Matrix) -> Graph:
    """TextRank's weights: the distinct shared terms, over the sum of the two log lengths.

    The divisor depends on the lengths alone, and is the sum of a few outer products.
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
