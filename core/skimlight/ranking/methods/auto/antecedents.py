"""A sentence that leans on the one before it never joins a summary without it."""

import numpy as np

from skimlight.analysis import Analysis
from skimlight.arrays import Ints, by_key
from skimlight.ranking.methods.auto.genre import genre
from skimlight.ranking.methods.auto.structure import structure
from skimlight.ranking.methods.auto.wording import wording
from skimlight.ranking.repeats import NONE


def with_antecedents(analysis: Analysis, order: Ints, repeats: Ints) -> Ints:
    """Bring each antecedent forward to just before its follower, unless it was passed over as a repeat."""
    leans = (
        wording(analysis).leans & (structure(analysis).place_in_section > 0) & (genre(analysis).pool < 0.5)
    )
    followers = np.flatnonzero(leans).tolist()
    places = np.full(len(repeats), len(order))
    places[order] = np.arange(len(order))
    turns, is_late = places.tolist(), (repeats != NONE).tolist()
    for follower in followers:
        if is_late[follower - 1]:
            turns[follower], is_late[follower] = max(turns[follower], turns[follower - 1]), True
    for follower in reversed(followers):
        turns[follower - 1] = min(turns[follower - 1], turns[follower])
    return by_key(order, np.array(turns)[order])
