"""Text into tokens: words and single marks. It works on arrays of code points, a whole batch at a time.

Where spaces don't set words off, overlapping pairs of characters stand for them. So they do in Korean,
whose words carry their particles.
"""

from enum import IntEnum
from functools import cache

import numpy as np
import regex

from skimlight.arrays import Ints, numbered, offsets_of
from skimlight.language.words import PAIRED_LETTER, fold


class _Kind(IntEnum):
    SPACE = 0
    LETTER = 1
    HIRAGANA = 2
    COMBINING = 3
    # Each character of the kinds below stands alone. Those above form runs.
    MARK = 4
    PAIRED = 5


_KINDS = regex.compile(
    rf"(?P<COMBINING>[\p{{M}}\p{{Cf}}ﾞﾟ])|(?P<PAIRED>{PAIRED_LETTER})|(?P<HIRAGANA>\p{{Hiragana}})"
    r"|(?P<LETTER>[\p{L}\p{N}])|(?P<SPACE>[^\S\n])|(?P<MARK>.)",
    regex.V1 | regex.DOTALL,
)
_HASH_BASE = 0x9E3779B97F4A7C15


def tokens(text: str) -> list[str]:
    """The case-folded tokens of a short text."""
    distinct, numbers = numbered_tokens(text)
    return [fold(distinct[number]) for number in numbers]


def numbered_tokens(text: str) -> tuple[list[str], Ints]:
    """The distinct tokens as written, and each token's index among them. A line feed is a mark."""
    codes = np.frombuffer(f"{text} ".encode("utf-32-le", "replace"), np.uint32)
    starts, ends = _spans(codes)
    firsts, numbers = numbered(_hashes(codes, starts, ends))
    in_order = np.argsort(firsts)
    spans = zip(starts[firsts[in_order]].tolist(), ends[firsts[in_order]].tolist(), strict=True)
    return [text[start:end] for start, end in spans], np.argsort(in_order)[numbers]


@cache
def _kind_of(code: int) -> int:
    found = _KINDS.match(chr(code))
    return _Kind[found.lastgroup or ""].value if found else _Kind.MARK.value


def _spans(codes: Ints) -> tuple[Ints, Ints]:
    present = np.bincount(codes).nonzero()[0]
    table = np.zeros(present[-1] + 1, np.uint8)
    table[present] = list(map(_kind_of, present.tolist()))
    kinds = table.take(codes)

    # A combining mark or an invisible sign is part of the character before it.
    is_base = kinds != _Kind.COMBINING.value
    bases = None if is_base.all() else np.flatnonzero(is_base)
    kinds = kinds if bases is None else kinds[bases]
    opens = (kinds != np.roll(kinds, 1)) | (kinds >= _Kind.MARK.value)
    edges = np.flatnonzero(opens)
    kinds, edges = kinds[edges], edges if bases is None else bases[edges]

    paired = kinds == _Kind.PAIRED.value
    reaches_on = paired & np.roll(paired, -1)
    kept = np.flatnonzero((kinds != _Kind.SPACE.value) & (reaches_on | ~np.roll(reaches_on, 1)))
    return edges[kept], edges[kept + 1 + reaches_on[kept]]


def _hashes(codes: Ints, starts: Ints, ends: Ints) -> Ints:
    """A polynomial hash of each span, from running sums, as wide as `numbered` is quick for."""
    powers, inverses = _powers(len(codes).bit_length())
    sums = offsets_of(codes * powers[: len(codes)])
    hashes: Ints = (sums[ends] - sums[starts]) * inverses[starts] * _HASH_BASE
    return hashes >> (len(starts).bit_length() + 1)


@cache
def _powers(bits: int) -> tuple[Ints, Ints]:
    base, inverse = (np.full(2**bits, n, np.uint64) for n in (_HASH_BASE, pow(_HASH_BASE, -1, 2**64)))
    return base.cumprod(), inverse.cumprod()
