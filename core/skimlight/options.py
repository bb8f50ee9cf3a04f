"""What a user can choose. Free of NumPy, so that a window or `--help` can load it at once."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum


class Method(StrEnum):
    AUTO = "auto"
    LEXRANK = "lexrank"
    CONTINUOUS = "continuous"
    DEGREE = "degree"
    TEXTRANK = "textrank"


@dataclass(frozen=True, eq=False)
class Background:
    """In how many of a collection's documents each term occurs."""

    documents: int
    frequencies: Mapping[str, int] = field(repr=False)


@dataclass(frozen=True)
class Settings:
    """Everything that `rank` depends on."""

    method: Method = Method.AUTO
    threshold: float = 0.1
    damping: float = 0.85
    tolerance: float = 1e-6
    focus: str = ""
    background: Background | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "method", Method(self.method))
        if not 0 <= self.threshold < 1:
            raise ValueError("The threshold must be at least 0 and below 1.")
        if not 0 <= self.damping <= 1:
            raise ValueError("The damping must be from 0 to 1.")
        if not 0 < self.tolerance < 1:
            raise ValueError("The tolerance must be above 0 and below 1.")


class Unit(StrEnum):
    SENTENCES = "sentences"
    WORDS = "words"
    PERCENT = "percent"


@dataclass(frozen=True)
class Length:
    """How long a summary should be. A percentage is of the candidate sentences."""

    amount: float
    unit: Unit = Unit.SENTENCES

    def __post_init__(self) -> None:
        object.__setattr__(self, "unit", Unit(self.unit))
        if not 0 < self.amount < math.inf:
            raise ValueError("The length must be above 0.")
        if self.unit is Unit.PERCENT and self.amount > 100:
            raise ValueError("A percentage can be 100 at most.")
