"""Which sentences say again what a better one has said."""

import numpy as np

from skimlight.analysis import Analysis
from skimlight.arrays import Ints, numbered, offsets_of
from skimlight.ranking.memo import per_analysis
from skimlight.ranking.vectors import Matrix

NONE = -1
REPEAT_COSINE = 0.6
_COMPARED_IN_FULL = 300


def pass_over_repeats(analysis: Analysis, vectors: Matrix, queue: Ints) -> tuple[Ints, Ints]:
    """The pick order, and for each candidate the one that it repeats, or NONE.

    Word-for-word copies leave the order. Near repeats go to its end, as they may differ in a fact.
    """
    repeats = np.full(len(queue), NONE)
    originals = _first_of_kind(queue, fingerprints(analysis))
    is_copy = originals != queue
    repeats[queue[is_copy]] = originals[is_copy]
    queue = queue[~is_copy]

    head = queue[:_COMPARED_IN_FULL]
    best = vectors[head]
    later, earlier = np.nonzero((best @ best.T).toarray() > REPEAT_COSINE)
    later, earlier = later[later > earlier], earlier[later > earlier]
    pairs = list(zip(head[later].tolist(), head[earlier].tolist(), strict=True))
    if len(queue) > len(head):
        pairs += _pairs_sharing_strongest_terms(vectors, queue, len(head))
    for sentence, better in pairs:
        if repeats[sentence] == NONE and repeats[better] == NONE:
            repeats[sentence] = better
    return queue[np.argsort(repeats[queue] != NONE, kind="stable")], repeats


def _first_of_kind(queue: Ints, kinds: Ints) -> Ints:
    first, kind = numbered(kinds[queue])
    return queue[first[kind]]


@per_analysis
def fingerprints(analysis: Analysis) -> Ints:
    """A hash of each candidate's words in their order, whatever its case and punctuation."""
    terms = analysis.terms
    words, bounds = terms.without_marks()
    own, following = np.random.default_rng(0).integers(2**62, size=(2, len(terms.forms))) | 1
    links = following.take(np.append(words, 0)[1:])
    links[bounds[bounds > 0] - 1] = 1
    links *= own.take(words)
    return np.diff(offsets_of(links)[bounds]) & (2**62 - 1)


def _pairs_sharing_strongest_terms(vectors: Matrix, queue: Ints, skip: int) -> list[tuple[int, int]]:
    """Far down the queue, compare a sentence only with the best one that has the same strongest terms."""
    first, second, third = _strongest_terms(vectors, 3)
    width = vectors.shape[1] + 1
    kinds = (
        (np.minimum(one, other) + 1) * width + np.maximum(one, other) + 1
        for one, other in ((first, second), (first, third), (second, third))
    )
    leaders = np.column_stack([_first_of_kind(queue, kind) for kind in kinds])[skip:]
    places, columns = np.nonzero(leaders != queue[skip:, None])
    followers, leaders = queue[skip + places], leaders[places, columns]
    alike = vectors[followers].multiply(vectors[leaders]).sum(axis=1) > REPEAT_COSINE
    return list(zip(followers[alike].tolist(), leaders[alike].tolist(), strict=True))


def _strongest_terms(vectors: Matrix, count: int) -> Ints:
    """Each row's `count` heaviest columns. A row with fewer names its first one again."""
    sizes = np.diff(vectors.indptr)
    filled, starts = sizes > 0, vectors.indptr[:-1][sizes > 0]
    strongest = np.full((count, len(sizes)), NONE)
    weights = vectors.data.copy()
    for found in strongest:
        heaviest = np.flatnonzero(weights == np.repeat(np.maximum.reduceat(weights, starts), sizes[filled]))
        places = heaviest[np.searchsorted(heaviest, starts)]
        found[filled] = vectors.indices[places]
        weights[places] = -1
    return strongest
