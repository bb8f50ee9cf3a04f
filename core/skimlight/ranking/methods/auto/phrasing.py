"""How far each candidate is worded as the rest of the text is: in its terms and its pairs of words."""

from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from scipy.sparse import csc_array

from skimlight.analysis import Analysis
from skimlight.arrays import Flags, Floats, Ints, opens_run
from skimlight.ranking.memo import per_analysis
from skimlight.ranking.methods.auto.structure import structure
from skimlight.ranking.repeats import fingerprints
from skimlight.ranking.vectors import Matrix, presence, source_weights, term_counts

Pairs: TypeAlias = "csc_array[Any]"

_USUAL_SIZE = 300  # in a longer text, everything recurs: frequencies are scaled to this many sentences


@dataclass(frozen=True, eq=False)
class Phrasing:
    pairs: Pairs
    """Which of the recurring pairs of neighbouring words each candidate has."""
    copies: Ints
    """How often its source has the same sentence."""
    topic_pairs: Floats
    """The log of how often its pairs with a term recur, against the average candidate."""
    plain_pairs: Floats
    """How often its pairs of stop words recur. Running prose has them, and debris does not."""
    common_terms: Floats


@per_analysis
def phrasing(analysis: Analysis) -> Phrasing:
    terms, source = analysis.terms, structure(analysis).source
    words, bounds = terms.without_marks()
    pairs, has_term = _recurring_pairs(terms.stem_of.take(words), terms.is_term.take(words), bounds)

    # A long source's sentences count for less, and so do copies: neither should set the wording for all.
    votes = np.sqrt(source_weights(analysis))
    _, kind, copies = np.unique(fingerprints(analysis) + source, return_inverse=True, return_counts=True)
    votes /= copies[kind]
    scale = min(1, _USUAL_SIZE / votes.sum())
    length = np.diff(bounds) + 1.0

    def elsewhere(matrix: "Matrix | Pairs") -> Floats:
        return np.asarray(np.maximum(matrix.T @ votes - 1, 0) * scale)

    present = presence(term_counts(analysis))
    recurrences = elsewhere(pairs)
    topic = pairs @ (np.sqrt(recurrences) * has_term) / length
    return Phrasing(
        pairs,
        copies[kind],
        topic_pairs=np.log(0.1 + topic / (topic.mean() or 1)),
        plain_pairs=pairs @ (np.log1p(recurrences) * ~has_term) / length,
        common_terms=present @ np.log1p(elsewhere(present)) / length,
    )


def _recurring_pairs(stems: Ints, is_term: Flags, bounds: Ints) -> tuple[Pairs, Flags]:
    """A column for each pair of neighbours that several sentences have, and whether there is a term in it."""
    size = len(bounds) - 1
    rows = np.repeat(np.arange(size, dtype=np.int32), np.diff(bounds))
    keys = (stems[:-1] * np.int64(stems.max(initial=0) + 1) + stems[1:]) * 2 + (is_term[:-1] | is_term[1:])
    # One sort of keys with their rows packed in gives the columns. Past a million stems, a few may merge.
    bits = size.bit_length()
    packed = (keys << bits | rows[1:]).compress(rows[:-1] == rows[1:])
    packed.sort()
    packed = packed.compress(opens_run(packed))
    keys = packed >> bits
    opens = opens_run(keys)
    recurs = np.flatnonzero(~(opens & np.roll(opens, -1)))
    firsts = np.flatnonzero(opens.take(recurs))
    entries = np.ones(len(recurs)), packed.take(recurs) & (2**bits - 1), np.append(firsts, len(recurs))
    return csc_array(entries, shape=(size, len(firsts))), keys.take(recurs.take(firsts)) % 2 == 1
