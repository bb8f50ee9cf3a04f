"""The one graph that needs pairs: an edge wherever the cosine exceeds a threshold."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from skimlight.arrays import Floats, Ints
from skimlight.errors import LimitError
from skimlight.helpers.pool import CORES
from skimlight.limits import MAX_GRAPH_COMPARISONS, MAX_GRAPH_EDGES
from skimlight.progress import Progress, Stage, no_progress
from skimlight.ranking.power import Graph
from skimlight.ranking.vectors import Matrix, column_counts

_PAIRS_PER_BLOCK = 2_500_000
_SAMPLED_PAIRS = 10_000_000


def threshold_graph(vectors: Matrix, threshold: float, progress: Progress = no_progress) -> Graph:
    vectors = vectors.copy()
    vectors.eliminate_zeros()  # a term of every sentence weighs nothing, but would have all pairs compared
    size, comparisons = vectors.shape[0], checked_comparisons(vectors, vectors, threshold)
    pairs_per_sentence = min(size, 1 + comparisons // size)
    height = min(2048, max(16, max(_PAIRS_PER_BLOCK, 4 * vectors.nnz) // pairs_per_sentence))
    spans = [slice(start, min(size, start + height)) for start in range(0, size, height)]

    def edges(span: slice) -> tuple[Ints, Ints]:
        """From the span's sentences to themselves and all before: the rest follows by symmetry."""
        cosines = vectors[span] @ vectors[: span.stop].T.tocsr()
        kept = np.flatnonzero(cosines.data > threshold)
        return cosines.indices[kept], np.searchsorted(kept, cosines.indptr).astype(cosines.indices.dtype)

    patterns = []
    pool = ThreadPoolExecutor(CORES)  # SciPy's products release the GIL
    try:
        for span, pattern in zip(spans, pool.map(edges, spans), strict=True):
            progress(Stage.RANKING, span.stop**2 // size, size)
            patterns.append(pattern)
    finally:
        pool.shutdown(cancel_futures=True)

    ones = np.ones(max(len(indices) for indices, _ in patterns))
    blocks: list[tuple[slice, Any, Any]] = []
    for span, (indices, bounds) in zip(spans, patterns, strict=True):
        block = csr_array((ones[: len(indices)], indices, bounds), shape=(span.stop - span.start, span.stop))
        transposed = block.T
        block.data = transposed.data = ones[: len(indices)]  # SciPy copies a short view; all can share one
        blocks.append((span, block, transposed))

    def share_of_product(scores: Floats, share: int) -> Floats:
        result = np.zeros(size)
        for span, block, transposed in blocks[share::CORES]:
            result[span] += block @ scores[: span.stop]
            result[: span.start] += (transposed @ scores[span])[: span.start]
        return result

    def product(scores: Floats) -> Floats:
        if len(blocks) == 1:
            return share_of_product(scores, 0)
        with ThreadPoolExecutor(CORES) as pool:
            return np.asarray(sum(pool.map(partial(share_of_product, scores), range(CORES))))

    return product


def checked_comparisons(one: Matrix, other: Matrix, threshold: float, scale: float = 1) -> int:
    """How many it takes to link these rows. Refuses if `scale` times their graph is past a limit."""
    comparisons = int(column_counts(one) @ column_counts(other))
    most_edges = min(comparisons, one.shape[0] * other.shape[0])
    if comparisons * scale > MAX_GRAPH_COMPARISONS:
        limit = f"{MAX_GRAPH_COMPARISONS:,} comparisons"
    elif most_edges * scale > MAX_GRAPH_EDGES and _edges(one, other, threshold) * scale > MAX_GRAPH_EDGES:
        limit = f"{MAX_GRAPH_EDGES:,} edges"
    else:
        return comparisons
    raise LimitError(
        f"Its sentence graph is past this method's limit of {limit}."
        " The auto, continuous and textrank methods work at this size."
    )


def _edges(one: Matrix, other: Matrix, threshold: float) -> float:
    """Judged from a sample of rows, so that a refusal comes before the work."""
    rows = one.shape[0]
    sample = one[np.linspace(0, rows - 1, min(rows, max(16, _SAMPLED_PAIRS // other.shape[0]))).astype(int)]
    return float(np.count_nonzero((other @ sample.T).data > threshold) * rows / sample.shape[0])
