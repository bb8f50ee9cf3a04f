"""How far each candidate is worded as the rest of the text is: in its terms and its pairs of words."""

from dataclasses import dataclass

import numpy as np

from skimlight.analysis import Analysis
from skimlight.arrays import Floats, Ints, numbered
from skimlight.ranking.memo import per_analysis
from skimlight.ranking.methods.auto.structure import structure
from skimlight.ranking.repeats import fingerprints
from skimlight.ranking.vectors import Matrix, count_rows, presence, source_weights, term_counts

_USUAL_SIZE = 300  # in a longer text, everything recurs: frequencies are scaled to this many sentences


@dataclass(frozen=True, eq=False)
class Phrasing:
    pairs: Matrix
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
    # Odd keys are pairs with a term in them.
    stems, is_term = terms.stem_of[words], terms.is_term[words]
    keys = (stems * np.int64(len(terms.stems)) + np.roll(stems, -1)) * 2 + (is_term | np.roll(is_term, -1))
    firsts, columns = numbered(keys)
    kept = np.append(np.bincount(columns)[columns] > 1, False)
    kept[bounds - 1] = False
    pairs = count_rows(columns, kept[:-1], bounds, len(firsts))
    pairs.data[:] = 1

    # A long source's sentences count for less, and so do copies: neither should set the wording for all.
    votes = np.sqrt(source_weights(analysis))
    _, kind, copies = np.unique(fingerprints(analysis) + source, return_inverse=True, return_counts=True)
    votes /= copies[kind]
    scale = min(1, _USUAL_SIZE / votes.sum())
    has_term = keys[firsts] % 2 == 1
    length = np.diff(bounds) + 1.0

    def elsewhere(matrix: Matrix) -> Floats:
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
