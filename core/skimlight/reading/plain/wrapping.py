"""Whether a text's lines were wrapped at a width, or end where their author ended them."""

import re
from collections.abc import Sequence
from itertools import pairwise

from skimlight.reading.cues import ends_sentence, split_marker

FULL = 0.7
"""A line of this share of the width may have been wrapped."""

_NARROWEST = 15
_WIDEST = 200
_SPEAKER = re.compile(r"\[?\d\d?:\d\d[\]: ]|<\w+> |[^\W\d][\w.'’-]*(?: [A-Z\d][\w.'’-]*){0,2}(?:: |：)")


def opens_turn(line: str) -> bool:
    """Whether it starts as a line of a chat or a transcript does, with a name or a time."""
    return bool(_SPEAKER.match(line))


def wrap_width(lines: Sequence[str]) -> int:
    """The width at which the lines were wrapped, or 0 if they were not."""
    breaks = [(before, after.lstrip()) for before, after in pairwise(lines) if before and after]
    open_breaks = [
        (before, after)
        for before, after in breaks
        if not (ends_sentence(before) or split_marker(after)[0] or opens_turn(after))
    ]
    if not open_breaks or 5 * len(open_breaks) < len(breaks):
        return 0
    lengths = sorted(len(line) for line in lines if line)
    width = lengths[len(lengths) * 9 // 10]
    full = [after for before, after in open_breaks if FULL * width <= len(before) <= width / FULL]
    if not _NARROWEST <= width <= _WIDEST or 2 * len(full) < len(open_breaks):
        return 0
    # Lines that all start with a capital are a list, unless sentences end within them.
    capitals = sum(after[0].isupper() and not after.isupper() for after in full)
    if 5 * capitals > 4 * len(full) and not any(ends_sentence(after) or ". " in after for after in full):
        return 0
    return width if len(full) >= 0.7 * len(open_breaks) or any(map(ends_sentence, lines)) else 0


def is_double_spaced(lines: Sequence[str]) -> bool:
    """Whether a blank line follows every line of wrapped prose."""
    filled = list(filter(None, lines))
    if len(filled) < 6 or any(before and after for before, after in pairwise(lines)):
        return False
    run_on = sum(
        after.lstrip()[0].islower() and not ends_sentence(before) for before, after in pairwise(filled)
    )
    return 3 * run_on > len(filled) and any(map(ends_sentence, filled)) and wrap_width(filled) > 0
