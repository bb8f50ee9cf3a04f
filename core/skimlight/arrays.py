"""Array types, and the one array idiom that several steps share."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]


def offsets_of(lengths: Ints | Flags) -> Ints:
    """Where each of some consecutive runs starts, and where the last one ends."""
    return np.concatenate(([0], np.cumsum(lengths)))


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """All of `range(start, start + length)`, one after another."""
    offsets = offsets_of(lengths)
    return np.arange(offsets[-1]) + np.repeat(starts - offsets[:-1], lengths)
