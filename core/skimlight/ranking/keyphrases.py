"""Key phrases: TextRank on the word graph, then the recurring runs of high-scoring words."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy.sparse import coo_array

from skimlight.analysis import Analysis
from skimlight.arrays import Flags, Floats, Ints, highest, numbered
from skimlight.language.stop_words import CHINESE_PARTICLES, LINKING_WORDS, is_vague
from skimlight.language.terms import Terms
from skimlight.language.words import spelling
from skimlight.options import Settings
from skimlight.ranking.memo import per_analysis
from skimlight.ranking.power import power_method
from skimlight.ranking.vectors import source_weights

_MOST_PHRASES = 8
_MOST_TOKENS = 7
_SHORTLIST_PER_LENGTH = 40
_SINGLE_WORD_WEIGHT = 0.35
_SHARED_WORD_WEIGHT = 0.6
_PART_OF_LONGER = 0.6  # a run is a fragment if a longer one accounts for this share of its uses


class _Run(NamedTuple):
    score: float
    stems: tuple[int, ...]
    starts: Ints


@per_analysis
def keyphrases(analysis: Analysis) -> tuple[str, ...]:
    terms = analysis.terms
    is_word = terms.is_term & np.array([_can_name_a_topic(form) for form in terms.forms], np.bool_)
    if not is_word.any():
        return ()
    runs = list(_recurring_runs(analysis, is_word, source_weights(analysis)))
    worth = np.array([run.score for run in runs])
    word_sets = [{stem for stem in run.stems if stem < len(terms.stems)} for run in runs]
    phrases: list[str] = []
    while len(phrases) < _MOST_PHRASES and worth.any():
        best = int(worth.argmax())
        worth[best] = 0
        if any(_is_fragment(runs[best], other) for other in runs):
            continue
        phrase = _as_written(analysis, runs[best])
        if phrase and not is_vague(phrase, analysis.language):
            phrases.append(phrase)
            worth *= [_novelty(words, word_sets[best]) for words in word_sets]
    return tuple(phrases)


def _novelty(words: set[int], taken: set[int]) -> float:
    shared = len(words & taken)
    return 0 if 2 * shared > min(len(words), len(taken)) else _SHARED_WORD_WEIGHT**shared


def _can_name_a_topic(form: str) -> bool:
    return len(form) > 1 and not form[0].isdigit() and CHINESE_PARTICLES.isdisjoint(form)


def _word_scores(terms: Terms, is_word: Flags, votes: Floats) -> Floats:
    """Stems are linked where they follow one another in a sentence, stop words aside."""
    forms, offsets = terms.only(is_word)
    stems, votes = terms.stem_of.take(forms), np.repeat(votes, np.diff(offsets))
    linked = np.ones(len(stems) + 1, np.bool_)
    linked[offsets] = False
    second = np.flatnonzero(linked)
    size = len(terms.stems)
    links = coo_array((votes[second], (stems[second - 1], stems[second])), shape=(size, size))
    back = links.T
    teleport = np.bincount(stems, votes, size).astype(float)

    def product(scores: Floats) -> Floats:
        return np.atleast_1d(links @ scores + back @ scores)  # for a single stem, SciPy gives a bare number

    return power_method(product, teleport, Settings(tolerance=1e-2))


def _recurring_runs(analysis: Analysis, is_word: Flags, votes: Floats) -> Iterator[_Run]:
    """The best runs of each length. A run grows only from two shorter ones that both recur."""
    terms = analysis.terms
    inner = {"-", *LINKING_WORDS.get(analysis.language, ())}
    is_inner = np.array([form in inner for form in terms.forms])
    is_hyphen = np.append(np.array([form == "-" for form in terms.forms]).take(terms.tokens), False)
    has_word = is_word.take(terms.tokens)
    form_scores = np.where(is_word, _word_scores(terms, is_word, votes)[terms.stem_of], 0)
    kind_of_form = np.where(is_word, terms.stem_of, len(terms.stems) + np.arange(len(terms.forms)))
    opens_sentence = np.zeros(len(terms.tokens) + 1, np.bool_)
    opens_sentence[terms.offsets] = True
    votes = np.repeat(votes.astype(np.float32), np.diff(terms.offsets))

    starts = np.flatnonzero((is_word | is_inner).take(terms.tokens))
    first_forms = terms.tokens.take(starts)
    kinds, scores = kind_of_form.take(first_forms), form_scores.take(first_forms)
    for length in range(1, _MOST_TOKENS + 1):
        recurs = np.bincount(kinds)[kinds] > 1
        starts, kinds, scores = starts[recurs], kinds[recurs], scores[recurs]
        whole = has_word[starts] & has_word[starts + length - 1]
        whole &= ~is_hyphen[starts - 1] & ~is_hyphen[starts + length]
        whole_starts, whole_kinds = starts[whole], kinds[whole]
        uses = np.bincount(whole_kinds)
        # Words' scores already grow with their frequency, so a run's own counts for less.
        support = np.sqrt(np.bincount(whole_kinds, votes[whole_starts]))
        totals = np.bincount(whole_kinds, scores[whole]) / np.maximum(uses, 1) * support * (uses > 1)
        for kind in highest(totals, _SHORTLIST_PER_LENGTH):
            found = whole_starts[whole_kinds == kind]
            forms = terms.tokens[found[0] : found[0] + length]
            weight = _SINGLE_WORD_WEIGHT if length == 1 else 1 / np.sqrt(is_word[forms].sum() / 2)
            yield _Run(totals[kind] * weight, tuple(kind_of_form[forms].tolist()), found)

        grows = np.flatnonzero((np.diff(starts) == 1) & ~opens_sentence[starts[1:] + length - 1])
        if not len(grows):
            return
        kinds = numbered(kinds[grows] * np.int64(kinds.max() + 1) + kinds[grows + 1])[1]
        starts = starts[grows]
        scores = scores[grows] + form_scores[terms.tokens[starts + length]]


def _is_fragment(run: _Run, other: _Run) -> bool:
    size, spare = len(run.stems), len(other.stems) - len(run.stems)
    return (
        spare > 0
        and len(other.starts) >= _PART_OF_LONGER * len(run.starts)
        and any(other.stems[start : start + size] == run.stems for start in range(spare + 1))
    )


def _as_written(analysis: Analysis, run: _Run) -> str | None:
    """The most usual wording, from inside a sentence where possible, since there a capital means a name."""
    terms = analysis.terms
    starts = run.starts[:: 1 + len(run.starts) // 50]
    wordings = [tuple(terms.tokens[start : start + len(run.stems)].tolist()) for start in starts]
    usual = Counter(wordings).most_common(1)[0][0]
    starts = starts[[wording == usual for wording in wordings]]
    rows = np.searchsorted(terms.offsets, starts, "right") - 1
    inside = rows[starts != terms.offsets[rows]]
    forms = [terms.forms[form] for form in usual]
    texts = (
        analysis.sentences[analysis.candidates[row]].text for row in (inside if len(inside) else rows)[:5]
    )
    spellings = Counter(filter(None, (spelling(forms, text) for text in texts)))
    return spellings.most_common(1)[0][0] if spellings else None
