"""The order in which `auto` takes sentences: the best that adds most to those already taken."""

import numpy as np

from skimlight.analysis import Analysis
from skimlight.arrays import Floats, Ints, best_first, by_key
from skimlight.ranking.methods.auto.genre import genre
from skimlight.ranking.methods.auto.phrasing import phrasing
from skimlight.ranking.methods.auto.structure import places_in_runs, structure
from skimlight.ranking.vectors import Matrix

_STRETCHES = 10
_SHORTLIST = 400
_WEIGHED_PICKS = 60

# What a pick costs the sentences like it, as logs of factors on their scores.
_SAME_SOURCE = 0.8
_SAME_STRETCH = 0.1
_SAME_STRETCH_OF_BOOK = 1.5
_FULL_STRETCH, _FULL_AT = 0.6, 3
_SAME_TERMS = 0.5
_SAME_PAIRS = 2.5


def covering_queue(analysis: Analysis, vectors: Matrix, scores: Floats) -> Ints:
    places, kind = structure(analysis), genre(analysis)
    source = places.source
    stretch = source * _STRETCHES + places.place_in_source * _STRETCHES // places.source_size
    stretch_cost = _SAME_STRETCH * (1 - kind.pool) + _SAME_STRETCH_OF_BOOK * kind.book
    worth = np.log(scores + 1e-12)

    # Crowding alone orders all sentences at once. Only the first picks also weigh what was said.
    spread = worth - _crowding(_ranks_within(stretch, worth), stretch_cost)
    spread -= _SAME_SOURCE * np.log1p(_ranks_within(source, spread))
    queue = best_first(spread)

    short = np.sort(queue[:_SHORTLIST])
    worth, source, stretch, stretch_cost = worth[short], source[short], stretch[short], stretch_cost[short]
    vectors = vectors[short]
    cosines = (vectors @ vectors.T).toarray()
    pairs = phrasing(analysis).pairs[short].tocsr()
    said = np.zeros(pairs.shape[1])
    pair_cost = _SAME_PAIRS / (analysis.terms.words[short] + 1)
    likeness, in_source, in_stretch = np.zeros((3, len(short)))
    picks = []
    for _ in range(min(_WEIGHED_PICKS, len(short))):
        crowding = _SAME_SOURCE * np.log1p(in_source) + _crowding(in_stretch, stretch_cost)
        pick = int(np.argmax(worth - crowding - _SAME_TERMS * likeness - pair_cost * (pairs @ said)))
        picks.append(short[pick])
        worth[pick] = -np.inf
        likeness = np.maximum(likeness, cosines[pick])
        said[pairs.indices[pairs.indptr[pick] : pairs.indptr[pick + 1]]] = 1
        in_source += source == source[pick]
        in_stretch += stretch == stretch[pick]
    return np.concatenate((picks, queue[~np.isin(queue, picks, kind="table")]))


def _crowding(picks: Ints | Floats, cost: Floats) -> Floats:
    """A few picks may well come from one stretch, such as an abstract. More than a few should not."""
    return np.asarray(cost * np.log1p(picks) + _FULL_STRETCH * np.log1p(np.maximum(0, picks + 1 - _FULL_AT)))


def _ranks_within(groups: Ints, values: Floats) -> Ints:
    """How many of each item's group have a higher value."""
    order = best_first(values)
    order = order[by_key(np.arange(len(order)), groups[order])]
    ranks = np.empty_like(order)
    ranks[order] = places_in_runs(groups[order])
    return ranks
