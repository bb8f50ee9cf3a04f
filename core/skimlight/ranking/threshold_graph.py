"""The one graph that needs pairs: an edge wherever the cosine exceeds a threshold."""

import os
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from skimlight.arrays import Floats, Ints
from skimlight.errors import LimitError
from skimlight.limits import MAX_GRAPH_COMPARISONS, MAX_GRAPH_EDGES
from skimlight.progress import Progress, Stage, no_progress
from skimlight.ranking.power import Graph
from skimlight.ranking.vectors import Matrix, column_counts

_PAIRS_PER_BLOCK = 2_500_000
_SAMPLED_PAIRS = 10_000_000
_MOST_THREADS = 4


def threshold_graph(vectors: Matrix, threshold: float, progress: Progress = no_progress) -> Graph:
    size = vectors.shape[0]
    _refuse_if_too_large(vectors, threshold)
    pairs_per_sentence = min(size, 1 + int((column_counts(vectors) ** 2).sum()) // size)
    height = min(2048, max(16, _PAIRS_PER_BLOCK // pairs_per_sentence))
    spans = [slice(start, min(size, start + height)) for start in range(0, size, height)]

    def edges(span: slice) -> tuple[Ints, Ints]:
        """From the span's sentences to themselves and all before: the rest follows by symmetry."""
        cosines = vectors[span] @ vectors[: span.stop].T.tocsr()
        kept = np.flatnonzero(cosines.data > threshold)
        return cosines.indices[kept], np.searchsorted(kept, cosines.indptr).astype(cosines.indices.dtype)

    # SciPy's products release the GIL, so threads give each core a block. They end with the graph.
    pool = ThreadPoolExecutor(min(_MOST_THREADS, os.cpu_count() or 1))
    patterns = []
    for span, pattern in zip(spans, pool.map(edges, spans), strict=True):
        progress(Stage.RANKING, span.stop**2 // size, size)
        patterns.append(pattern)

    ones = np.ones(max(len(indices) for indices, _ in patterns))
    blocks: list[tuple[slice, Any, Any]] = []
    for span, (indices, bounds) in zip(spans, patterns, strict=True):
        block = csr_array((ones[: len(indices)], indices, bounds), shape=(span.stop - span.start, span.stop))
        transposed = block.T
        block.data = transposed.data = ones[: len(indices)]  # SciPy copies a short view; all can share one
        blocks.append((span, block, transposed))

    def product(scores: Floats) -> Floats:
        result = np.zeros(size)
        parts = pool.map(lambda part: (part[1] @ scores[: part[0].stop], part[2] @ scores[part[0]]), blocks)
        for span, (inward, outward) in zip(spans, parts, strict=True):
            progress(Stage.RANKING, 0, 0)
            result[span] += inward
            result[: span.start] += outward[: span.start]
        return result

    return product


def _refuse_if_too_large(vectors: Matrix, threshold: float) -> None:
    """Judge from a sample of rows, so that the refusal comes before the work."""
    size = vectors.shape[0]
    if size**2 <= MAX_GRAPH_EDGES:
        return
    sample = vectors[np.linspace(0, size - 1, max(16, min(100, _SAMPLED_PAIRS // size))).astype(int)]
    cosines = (vectors @ sample.T).data
    scale = size / sample.shape[0]
    if np.count_nonzero(cosines > threshold) * scale > MAX_GRAPH_EDGES:
        limit = f"{MAX_GRAPH_EDGES:,} edges"
    elif len(cosines) * scale > MAX_GRAPH_COMPARISONS:
        limit = f"{MAX_GRAPH_COMPARISONS:,} comparisons"
    else:
        return
    raise LimitError(
        f"Its sentence graph is past this method's limit of {limit}."
        " The auto, continuous and textrank methods work at this size."
    )
