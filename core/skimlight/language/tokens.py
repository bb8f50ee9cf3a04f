"""Text into tokens: words and single marks. It works on arrays of code points, a whole batch at a time.

Where spaces don't set words off, overlapping pairs of characters stand for them. So they do in Korean,
whose words carry their particles.
"""

import sys
from enum import IntEnum

import numpy as np
import regex

from skimlight.arrays import Ints
from skimlight.language.words import PAIRED_LETTER, fold


class _Kind(IntEnum):
    UNSEEN = 0
    SPACE = 1
    LETTER = 2
    HIRAGANA = 3
    COMBINING = 4
    # Each character of the kinds below stands alone. Those above form runs.
    MARK = 5
    PAIRED = 6


_KINDS = regex.compile(
    rf"(?P<COMBINING>[\p{{M}}\p{{Cf}}ﾞﾟ])|(?P<PAIRED>{PAIRED_LETTER})|(?P<HIRAGANA>\p{{Hiragana}})"
    r"|(?P<LETTER>[\p{L}\p{N}])|(?P<SPACE>\s)|(?P<MARK>.)",
    regex.V1 | regex.DOTALL,
)
_kind_of_code = np.zeros(sys.maxunicode + 1, np.uint8)  # filled as characters turn up


def tokens(text: str) -> list[str]:
    """The case-folded tokens of a short text."""
    return list(map(fold, cut(text, *token_spans(code_points(text)))))


def code_points(text: str) -> Ints:
    """With a space at the end, which closes the last token."""
    return np.frombuffer(f"{text} ".encode("utf-32-le", "replace"), np.uint32)


def cut(text: str, starts: Ints, ends: Ints) -> list[str]:
    return [text[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]


def token_spans(codes: Ints) -> tuple[Ints, Ints]:
    kinds = _kinds(codes)
    # A combining mark or an invisible sign is part of the character before it.
    is_base = kinds != _Kind.COMBINING.value
    bases = None if is_base.all() else np.flatnonzero(is_base)
    kinds = kinds if bases is None else kinds.take(bases)
    opens = (kinds != np.roll(kinds, 1)) | (kinds >= _Kind.MARK.value)
    edges = np.flatnonzero(opens)
    kinds, edges = kinds.take(edges), edges if bases is None else bases.take(edges)

    paired = kinds == _Kind.PAIRED.value
    reaches_on = paired & np.roll(paired, -1)
    kept = np.flatnonzero((kinds != _Kind.SPACE.value) & (reaches_on | ~np.roll(reaches_on, 1)))
    return edges.take(kept), edges.take(kept + 1 + reaches_on.take(kept))


def _kinds(codes: Ints) -> Ints:
    kinds = _kind_of_code.take(codes)
    if kinds.all():
        return kinds
    for code in set(codes[kinds == _Kind.UNSEEN.value].tolist()):
        found = _KINDS.match(chr(code))
        _kind_of_code[code] = _Kind[found.lastgroup or ""] if found else _Kind.MARK
    return _kind_of_code.take(codes)
