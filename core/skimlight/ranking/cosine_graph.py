"""The graph of all cosines. It is never built: its product takes time linear in the text."""

from skimlight.ranking.power import Graph
from skimlight.ranking.vectors import Matrix, with_values


def cosine_graph(vectors: Matrix, *, self_loops: bool = True) -> Graph:
    transposed = vectors.T
    own = 0 if self_loops else with_values(vectors, vectors.data**2).sum(axis=1)
    return lambda scores: vectors @ (transposed @ scores) - own * scores
