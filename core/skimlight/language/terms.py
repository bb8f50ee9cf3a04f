"""Sentences into arrays of words and terms."""

from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from itertools import compress, count, filterfalse

import numpy as np

from skimlight.arrays import Flags, Ints, offsets_of
from skimlight.language.numbering import Numbering
from skimlight.language.stems import stem_words
from skimlight.language.stop_words import are_content_words
from skimlight.language.tokens import tokens
from skimlight.language.words import count_words, fold, lacks_spaces

MARK = -1


@dataclass(frozen=True, eq=False)
class Terms:
    """The tokens of some sentences, in order. A form is a distinct token: a word or a mark."""

    tokens: Ints
    """The form of each token."""
    offsets: Ints
    """Where each sentence's tokens start."""
    words: Ints
    """The length of each sentence in words."""
    forms: list[str]
    stem_of: Ints
    """Each form's index in `stems`, or MARK."""
    is_term: Flags
    """Whether each form is a word other than a stop word."""
    stems: list[str]

    def only(self, is_wanted: Flags) -> tuple[Ints, Ints]:
        """`tokens` and `offsets` for some forms alone."""
        places = np.flatnonzero(is_wanted.take(self.tokens))
        return self.tokens.take(places), np.searchsorted(places, self.offsets)

    def without_marks(self) -> tuple[Ints, Ints]:
        return self.only(self.stem_of != MARK)


def terms_of(text: str, language: str) -> list[str]:
    """The terms of a short text, such as a title or a focus."""
    words = tokens(text)
    return stem_words(list(compress(words, are_content_words(words, language))), language)


class TermsBuilder:
    """Collects sentences in batches, and stems each distinct word once."""

    def __init__(self) -> None:
        self._numberings: dict[str, Numbering] = defaultdict(Numbering)
        self._numbers: dict[str, dict[str, int]] = defaultdict(dict)  # by language, then by form
        self._stems: dict[str, int] = defaultdict(count().__next__)
        self._forms: list[str] = []
        self._stem_of: list[int] = []
        self._is_term: list[bool] = []
        self._unspaced = False
        self._batches: list[tuple[Ints, Ints, Ints]] = []

    def add(self, sentences: list[str], language: str) -> None:
        forms, starts = self._numberings[language].tokens(" ".join(sentences), partial(self._learn, language))
        bounds = offsets_of(np.fromiter(map(len, sentences), np.int32) + 1)
        words = list(map(count_words, sentences)) if self._unspaced else [s.count(" ") + 1 for s in sentences]
        self._batches.append((forms, np.diff(np.searchsorted(starts, bounds)), np.array(words, np.int32)))

    def _learn(self, language: str, written: list[str]) -> list[int]:
        numbers, folded = self._numbers[language], fold("\t".join(written)).split("\t")
        forms = list(filterfalse(numbers.__contains__, dict.fromkeys(folded)))
        numbers.update(zip(forms, count(len(self._forms))))
        self._unspaced |= lacks_spaces("".join(filterfalse(str.isascii, forms)))
        self._forms += forms
        self._is_term += are_content_words(forms, language)
        self._stem_of += [
            self._stems[stem] if form[0].isalnum() else MARK
            for form, stem in zip(forms, stem_words(forms, language), strict=True)
        ]
        return list(map(numbers.__getitem__, folded))

    def build(self) -> Terms:
        all_tokens, lengths, words = map(np.concatenate, zip(*self._batches, strict=True))
        stem_of, is_term = np.array(self._stem_of, np.int32), np.array(self._is_term, np.bool_)
        return Terms(all_tokens, offsets_of(lengths), words, self._forms, stem_of, is_term, list(self._stems))
