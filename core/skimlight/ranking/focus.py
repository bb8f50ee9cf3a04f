"""How well each sentence matches the words that the user typed."""

import numpy as np

from skimlight.analysis import Analysis
from skimlight.arrays import Floats
from skimlight.language.stems import stem_words
from skimlight.language.terms import terms_of
from skimlight.language.tokens import tokens
from skimlight.language.words import is_pair, without_accents
from skimlight.ranking.vectors import count_rows, presence, stem_columns, with_values

_SHORTEST_PREFIX = 3


def relevance(analysis: Analysis, focus: str) -> Floats | None:
    """From 0 to 1 for each candidate, or None if none matches. Rare words and several words count more."""
    terms = analysis.terms
    words = list(dict.fromkeys(word for word in tokens(focus) if word[0].isalnum()))
    # Stop words count only where there is nothing else: someone may well ask for "WHO" or "IT".
    languages = set(analysis.languages)
    words = [word for word in words if all(terms_of(word, language) for language in languages)] or words

    word_of_stem = np.full(len(terms.stems) + 1, -1, np.int32)  # the spare place is for marks
    for index, word in enumerate(words):
        word_of_stem[_matching_stems(analysis, word)] = index
    if word_of_stem.max() < 0:
        return None
    word_of_form = word_of_stem[terms.stem_of]
    forms, offsets = terms.only(word_of_form >= 0)
    counts = count_rows(word_of_form[forms], offsets, len(words))
    present = presence(counts)
    rarity = np.log((counts.shape[0] + 1) / (present.sum(axis=0) + 0.5))
    scores = (with_values(counts, 1 + np.log(counts.data) / 4) @ rarity) * present.sum(axis=1)
    return np.asarray(scores / scores.max())


def _matching_stems(analysis: Analysis, word: str) -> list[int]:
    """The word's own stem, or else its stem without accents, or else those that more typing could give."""
    terms, columns = analysis.terms, stem_columns(analysis)
    if is_pair(word) and len(word) == 1:
        return [column for stem, column in columns.items() if word in stem]
    stems = {stem_words([word], language)[0] for language in set(analysis.languages)}
    if exact := [columns[stem] for stem in stems if stem in columns]:
        return exact
    word = without_accents(word)
    stems = {stem_words([word], language)[0] for language in set(analysis.languages)}
    # A stemmer may cut a word otherwise without its accents, so whole words are compared as well.
    forms = zip(map(without_accents, terms.forms), terms.stem_of.tolist(), strict=True)
    near = [(form, stem) for form, stem in forms if form.startswith((word, *stems))]
    same = [stem for form, stem in near if form == word or without_accents(terms.stems[stem]) in stems]
    return same or [stem for form, stem in near if form.startswith(word) and len(word) >= _SHORTEST_PREFIX]
