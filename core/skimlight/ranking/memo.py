"""Work that depends on the analysis alone is done once, however often it is ranked."""

from collections.abc import Callable
from functools import wraps
from threading import Lock
from typing import TypeVar
from weakref import WeakKeyDictionary

from skimlight.analysis import Analysis

T = TypeVar("T")


def per_analysis(compute: Callable[[Analysis], T]) -> Callable[[Analysis], T]:
    """Keep a result for as long as its analysis lives. So the result must not refer to the analysis."""
    results: WeakKeyDictionary[Analysis, T] = WeakKeyDictionary()
    turns: WeakKeyDictionary[Analysis, Lock] = WeakKeyDictionary()

    @wraps(compute)
    def remembered(analysis: Analysis) -> T:
        with turns.setdefault(analysis, Lock()):  # a second thread waits for the first one's result
            if analysis not in results:
                results[analysis] = compute(analysis)
        return results[analysis]

    return remembered
