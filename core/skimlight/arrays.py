"""Array types, and the array idioms that several steps share."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]


def offsets_of(lengths: Ints) -> Ints:
    """Where each of some consecutive runs starts, and where the last one ends."""
    offsets = np.zeros(len(lengths) + 1, np.uint64 if lengths.dtype == np.uint64 else np.int64)
    np.cumsum(lengths, out=offsets[1:])
    return offsets


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """All of `range(start, start + length)`, one after another."""
    offsets = offsets_of(lengths)
    return np.arange(offsets[-1]) + np.repeat(starts - offsets[:-1], lengths)


def opens_run(keys: Ints | Floats) -> Flags:
    """Whether each key differs from the one before it. The first does."""
    opens = np.ones(len(keys), np.bool_)
    np.not_equal(keys[1:], keys[:-1], out=opens[1:])
    return opens


def by_key(places: Ints, keys: Ints) -> Ints:
    """The places in the order of their keys, the earlier of equals first."""
    bound = int(places.max(initial=0)) + 1
    return np.asarray(np.sort(keys.astype(np.int64) * bound + places) % bound)


def best_first(values: Floats) -> Ints:
    """The places of the values from the highest down, the earlier of equals first.

    Two of NumPy's quick sorts take a third as long as its stable one.
    """
    order = np.argsort(-values)
    return by_key(order, np.cumsum(opens_run(values[order])))


def highest(values: Floats, count: int) -> Ints:
    """The places of the `count` highest values above zero, best first."""
    above_zero = np.flatnonzero(values > 0)
    return above_zero[best_first(values[above_zero])[:count]]


def numbered(keys: Ints) -> tuple[Ints, Ints]:
    """Where each distinct key first stands, and each key's index among those. No key may be negative.

    As `np.unique` gives them, in a third of the time: sorting keys with their places packed in
    is much quicker than an argsort.
    """
    bits = len(keys).bit_length()
    if not len(keys) or int(keys.max()).bit_length() + bits > 63:
        return np.unique(keys, return_index=True, return_inverse=True)[1:]
    packed = keys.astype(np.int64) << bits | np.arange(len(keys))
    packed.sort()
    places = packed & (2**bits - 1)
    packed >>= bits
    is_first = opens_run(packed)
    numbers = np.empty(len(keys), np.int32)
    numbers[places] = np.cumsum(is_first, dtype=np.int32) - 1
    return places[is_first], numbers
