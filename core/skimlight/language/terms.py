"""Sentences into arrays of words and terms."""

from array import array
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, count, islice

import numpy as np

from skimlight.arrays import Flags, Ints, offsets_of, ranges
from skimlight.language.stems import stem_words
from skimlight.language.stop_words import is_content_word
from skimlight.language.words import count_words, lacks_spaces, tokens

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
    """Collects sentences in batches. A chunk of text between spaces is cut into tokens only once."""

    def __init__(self) -> None:
        # Each language has its own chunks and forms, numbered from counters that all share.
        next_chunk, next_form = count().__next__, count().__next__
        self._chunks: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(next_chunk))
        self._form_numbers: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(next_form))
        self._stems: dict[str, int] = defaultdict(count().__next__)
        self._chunk_forms, self._chunk_sizes, self._chunk_words = array("i"), array("i"), array("i")
        self._chunk_starts = array("i")
        self._forms: list[str] = []
        self._stem_of: list[int] = []
        self._is_term: list[bool] = []
        self._batches: list[tuple[Ints, Ints, Ints]] = []

    def add(self, sentences: list[str], language: str) -> None:
        split = [sentence.split() for sentence in sentences]
        chunks, new = _number(chain.from_iterable(split), self._chunks[language])
        if new:
            self._learn_chunks(new, language)
        starts, sizes, words = (
            np.asarray(column)[chunks]
            for column in (self._chunk_starts, self._chunk_sizes, self._chunk_words)
        )
        bounds = offsets_of(np.fromiter(map(len, split), np.int32))
        forms = np.asarray(self._chunk_forms)[ranges(starts, sizes)]
        self._batches.append((forms, np.diff(offsets_of(sizes)[bounds]), np.diff(offsets_of(words)[bounds])))

    def _learn_chunks(self, chunks: list[str], language: str) -> None:
        lines = "\n".join(chunks) + "\n"
        forms, new = _number(tokens(lines), self._form_numbers[language])
        self._forms += new
        self._is_term += [is_content_word(form, language) for form in new]
        self._stem_of += [
            self._stems[stem] if form[0].isalnum() else MARK
            for form, stem in zip(new, stem_words(new, language), strict=True)
        ]
        ends = np.flatnonzero(forms == self._form_numbers[language]["\n"])
        sizes = np.diff(ends, prepend=-1) - 1
        self._chunk_starts.extend((len(self._chunk_forms) + ends - sizes).tolist())
        self._chunk_sizes.extend(sizes.tolist())
        self._chunk_forms.extend(forms.tolist())
        self._chunk_words.extend(map(count_words, chunks) if lacks_spaces(lines) else [1] * len(chunks))

    def build(self) -> Terms:
        all_tokens, lengths, words = map(np.concatenate, zip(*self._batches, strict=True))
        stem_of, is_term = np.array(self._stem_of, np.int32), np.array(self._is_term, np.bool_)
        return Terms(all_tokens, offsets_of(lengths), words, self._forms, stem_of, is_term, list(self._stems))


def _number(strings: Iterable[str], numbering: dict[str, int]) -> tuple[Ints, list[str]]:
    """Each string's number, and the strings that had none before."""
    known = len(numbering)
    numbers = np.fromiter(map(numbering.__getitem__, strings), np.int32)
    return numbers, list(islice(reversed(numbering), len(numbering) - known))[::-1]
