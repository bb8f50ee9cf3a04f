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
from skimlight.ranking.vectors import Matrix

_PAIRS_PER_BLOCK = 8_000_000
_SAMPLED_PAIRS = 10_000_000
_MOST_THREADS = 4


def threshold_graph(vectors: Matrix, threshold: float, progress: Progress = no_progress) -> Graph:
    size = vectors.shape[0]
    _refuse_if_too_large(vectors, threshold)
    width = min(1024, max(16, _PAIRS_PER_BLOCK // size))
    spans = [slice(start, min(size, start + width)) for start in range(0, size, width)]

    def edges(span: slice) -> tuple[Ints, Ints]:
        """From the span's sentences to themselves and all before: the rest follows by symmetry."""
        cosines = vectors[: span.stop] @ vectors[span].T.tocsr()
        kept = np.flatnonzero(cosines.data > threshold)
        return cosines.indices[kept], np.searchsorted(kept, cosines.indptr).astype(cosines.indices.dtype)

    patterns = []
    # SciPy's product releases the GIL, so threads give each core a block.
    pool = ThreadPoolExecutor(min(_MOST_THREADS, os.cpu_count() or 1))
    try:
        for span, pattern in zip(spans, pool.map(edges, spans), strict=True):
            progress(Stage.RANKING, span.stop**2 // size, size)
            patterns.append(pattern)
    finally:
        pool.shutdown(cancel_futures=True)

    ones = np.ones(max(len(indices) for indices, _ in patterns))
    blocks: list[tuple[slice, Any, Any]] = []
    for span, (indices, bounds) in zip(spans, patterns, strict=True):
        block = csr_array((ones[: len(indices)], indices, bounds), shape=(span.stop, span.stop - span.start))
        transposed = block.T
        block.data = transposed.data = ones[: len(indices)]  # SciPy copies a short view; all can share one
        blocks.append((span, block, transposed))

    def product(scores: Floats) -> Floats:
        result = np.zeros(size)
        for span, block, transposed in blocks:
            progress(Stage.RANKING, 0, 0)
            result[: span.start] += (block @ scores[span])[: span.start]
            result[span] += transposed @ scores[: span.stop]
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
