"""Why a sentence scores as it does, and what its part of the graph looks like."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from skimlight.arrays import Floats, Ints
from skimlight.ranking.rank import Ranking


class Signal(StrEnum):
    """What steers `auto`, beside the graph."""

    POSITION = "position"
    LENGTH = "length"
    TITLE = "title"
    SECTION = "section"
    FINDING = "finding"
    PHRASING = "phrasing"
    CLUTTER = "clutter"
    DANGLING = "dangling"
    FOCUS = "focus"


@dataclass(frozen=True)
class Explanation:
    rank: int
    """The sentence's place by score, from 1."""
    candidates: int
    terms: tuple[str, ...]
    """Its strongest terms, as words of the sentence."""
    similar: tuple[tuple[int, float], ...]
    """The number and cosine of its most similar sentences."""
    factors: tuple[tuple[Signal, float], ...]
    """By how much signals multiplied its score, the strongest first: above 1 raised it."""
    repeats: int | None
    """The better sentence that it repeats, if it was passed over for that."""


@dataclass(frozen=True, eq=False)
class SentenceGraph:
    numbers: Ints
    """The nodes' sentence numbers, ascending."""
    cosines: Floats
    """The square matrix of their similarities, with a zero diagonal."""


def explain(ranking: Ranking, number: int) -> Explanation:
    """Explain a candidate."""
    raise NotImplementedError


def sentence_graph(ranking: Ranking, limit: int = 200, *, including: Collection[int] = ()) -> SentenceGraph:
    """The graph among `limit` sentences: those in `including` first, then the best of the rest."""
    raise NotImplementedError
