"""Tokens into numbers. Most are known by their hash, and so never become strings."""

from collections.abc import Callable
from functools import cache

import numpy as np

from skimlight.arrays import Ints, numbered, offsets_of
from skimlight.language.tokens import code_points, cut, token_spans

_HASH_BASE = 0x9E3779B97F4A7C15
_SLOT_BITS = 17


class Numbering:
    """Remembers the number of the latest spelling whose hash fell in each slot."""

    def __init__(self) -> None:
        self._slots = np.zeros(2**_SLOT_BITS, np.uint64)
        self._numbers = np.zeros(2**_SLOT_BITS, np.int32)

    def tokens(self, text: str, numbers_of: Callable[[list[str]], list[int]]) -> tuple[Ints, Ints]:
        """Each token's number, and its start. `numbers_of` is asked about new spellings, in order of use."""
        codes = code_points(text)
        starts, ends = token_spans(codes)
        hashes = _hashes(codes, starts, ends)
        slots = (hashes >> (64 - _SLOT_BITS)).view(np.int64)
        numbers = self._numbers.take(slots)
        unknown = np.flatnonzero(self._slots.take(slots) != hashes)
        if len(unknown):
            # `numbered` is quick for keys that leave room for their places.
            firsts, kinds = numbered(hashes[unknown] >> (len(unknown).bit_length() + 1))
            firsts = unknown[firsts]
            new = np.sort(firsts)
            numbers[new] = numbers_of(cut(text, starts[new], ends[new]))
            numbers[unknown] = numbers[firsts][kinds]
            self._slots[slots[new]] = hashes[new]
            won = new[self._slots[slots[new]] == hashes[new]]  # two may have wanted one slot
            self._numbers[slots[won]] = numbers[won]
        return numbers, starts


def _hashes(codes: Ints, starts: Ints, ends: Ints) -> Ints:
    """A polynomial hash of each span, from running sums. It is never 0, which marks an empty slot."""
    powers, inverses = _powers(len(codes).bit_length())
    sums = offsets_of(codes * powers[: len(codes)])
    hashes: Ints = (sums.take(ends) - sums.take(starts)) * inverses.take(starts) * _HASH_BASE | 1
    return hashes


@cache
def _powers(bits: int) -> tuple[Ints, Ints]:
    base, inverse = (np.full(2**bits, n, np.uint64) for n in (_HASH_BASE, pow(_HASH_BASE, -1, 2**64)))
    return base.cumprod(), inverse.cumprod()
