"""Why a sentence scores as it does, and what its part of the graph looks like."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from skimlight.arrays import Floats, Ints, highest
from skimlight.language.words import spelling
from skimlight.options import Method
from skimlight.ranking.focus import relevance
from skimlight.ranking.methods.auto.features import Signal as Signal
from skimlight.ranking.methods.auto.scoring import steering
from skimlight.ranking.rank import Ranking
from skimlight.ranking.repeats import NONE
from skimlight.ranking.vectors import tf_idf

_SHOWN = 5
_NOTICEABLE = 0.1


@dataclass(frozen=True)
class Explanation:
    rank: int
    """The sentence's place by score, from 1."""
    candidates: int
    terms: tuple[str, ...]
    """The words whose terms give it the most edge weight."""
    similar: tuple[tuple[int, float], ...]
    """The number and cosine of its most similar sentences."""
    factors: tuple[tuple[Signal, float], ...]
    """By how much signals multiplied its score, the strongest first: above 1 raised it."""
    repeats: int | None
    """The better sentence that it repeats, if it was passed over for that."""


@dataclass(frozen=True, eq=False)
class SentenceGraph:
    numbers: Ints
    """The nodes' sentence numbers, ascending."""
    cosines: Floats
    """The square matrix of their similarities, with a zero diagonal."""


def explain(ranking: Ranking, number: int) -> Explanation:
    """Explain a candidate."""
    analysis, score = ranking.analysis, ranking.scores[number]
    if np.isnan(score):
        raise ValueError("Only a candidate has a score to explain.")
    row = int(np.searchsorted(analysis.candidates, number))
    vectors = tf_idf(analysis, ranking.settings.background)
    weights = vectors[[row]].toarray()[0]
    cosines = vectors @ weights
    cosines[row] = 0

    linking = weights * (vectors.sum(axis=0) - weights + 1e-6)
    terms, text = analysis.terms, analysis.sentences[number].text
    forms = terms.tokens[terms.offsets[row] : terms.offsets[row + 1]]
    words = {terms.stem_of[form]: terms.forms[form] for form in forms[terms.is_term[forms]][::-1]}
    repeats = ranking.repeats.item(number)
    return Explanation(
        rank=int(1 + np.sum(ranking.scores > score) + np.sum(ranking.scores[:number] == score)),
        candidates=len(analysis.candidates),
        terms=tuple(spelling([words[stem]], text) or words[stem] for stem in _largest(linking)),
        similar=tuple((analysis.candidates.item(other), cosines.item(other)) for other in _largest(cosines)),
        factors=_factors(ranking, row),
        repeats=None if repeats == NONE else repeats,
    )


def _factors(ranking: Ranking, row: int) -> tuple[tuple[Signal, float], ...]:
    if ranking.settings.method is not Method.AUTO:
        return ()
    signals = steering(ranking.analysis, relevance(ranking.analysis, ranking.settings.focus))
    logs = sorted(((signal, values[row]) for signal, values in signals.items()), key=lambda f: -abs(f[1]))
    return tuple((signal, float(np.exp(log))) for signal, log in logs if abs(log) >= _NOTICEABLE)


def _largest(values: Floats) -> list[int]:
    return list(highest(values, _SHOWN).tolist())


def sentence_graph(ranking: Ranking, limit: int = 200, *, including: Collection[int] = ()) -> SentenceGraph:
    """The graph among `limit` sentences: those in `including` first, then the best of the rest."""
    candidates = ranking.analysis.candidates
    is_other = ~np.isin(candidates, np.fromiter(including, np.int64))
    rows = np.sort(np.lexsort((-ranking.scores[candidates], is_other))[:limit])
    vectors = tf_idf(ranking.analysis, ranking.settings.background)[rows]
    cosines = (vectors @ vectors.T).toarray()
    np.fill_diagonal(cosines, 0)
    return SentenceGraph(candidates[rows], cosines)
