"""Sentences into arrays of words and terms."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import chain, count

import numpy as np

from skimlight.arrays import Flags, Ints, offsets_of, ranges
from skimlight.language.stems import stem_words
from skimlight.language.stop_words import is_content_word
from skimlight.language.words import count_words, tokens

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


def terms_of(text: str, language: str) -> list[str]:
    """The terms of a short text, such as a title or a focus."""
    return stem_words([token for token in tokens(text) if is_content_word(token, language)], language)


class TermsBuilder:
    """Collects sentences in batches, and does the costly work once for each distinct string."""

    def __init__(self) -> None:
        self._vocabularies: defaultdict[str, _Vocabulary] = defaultdict(_Vocabulary)
        self._forms: list[str] = []
        self._stem_of: list[int] = []
        self._is_term: list[bool] = []
        self._stems: defaultdict[str, int] = defaultdict(count().__next__)
        self._batches = [(np.empty(0, np.int32),) * 3]

    def add(self, sentences: list[str], language: str) -> None:
        vocabulary = self._vocabularies[language]
        split = [sentence.split() for sentence in sentences]
        distinct: defaultdict[str, int] = defaultdict(count().__next__)
        chunks = np.fromiter(map(distinct.__getitem__, chain.from_iterable(split)), np.int32)
        self._learn([chunk for chunk in distinct if chunk not in vocabulary.chunks], language)

        words, forms = zip(*map(vocabulary.chunks.__getitem__, distinct), strict=True)
        sizes = np.fromiter(map(len, forms), np.int32)
        flat = np.fromiter(chain.from_iterable(forms), np.int32)
        bounds = offsets_of(np.fromiter(map(len, split), np.int32))
        self._batches.append(
            (
                flat[ranges(offsets_of(sizes)[chunks], sizes[chunks])],
                np.diff(offsets_of(sizes[chunks])[bounds]).astype(np.int32),
                np.diff(offsets_of(np.array(words)[chunks])[bounds]).astype(np.int32),
            )
        )

    def _learn(self, chunks: list[str], language: str) -> None:
        vocabulary = self._vocabularies[language]
        split = [tokens(chunk) for chunk in chunks]
        new = [form for form in dict.fromkeys(chain.from_iterable(split)) if form not in vocabulary.forms]
        vocabulary.forms.update(zip(new, count(len(self._forms))))
        self._forms += new
        self._stem_of += [
            self._stems[stem] if form[0].isalnum() else MARK
            for form, stem in zip(new, stem_words(new, language), strict=True)
        ]
        self._is_term += [is_content_word(form, language) for form in new]
        for chunk, forms in zip(chunks, split, strict=True):
            vocabulary.chunks[chunk] = count_words(chunk), tuple(map(vocabulary.forms.__getitem__, forms))

    def build(self) -> Terms:
        all_tokens, lengths, words = map(np.concatenate, zip(*self._batches, strict=True))
        stem_of, is_term = np.array(self._stem_of, np.int32), np.array(self._is_term, np.bool_)
        return Terms(all_tokens, offsets_of(lengths), words, self._forms, stem_of, is_term, list(self._stems))


class _Vocabulary:
    """One language's forms, and the word count and forms of each chunk of text between spaces."""

    def __init__(self) -> None:
        self.forms: dict[str, int] = {}
        self.chunks: dict[str, tuple[int, tuple[int, ...]]] = {}
