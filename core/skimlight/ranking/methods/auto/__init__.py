"""The `auto` method: continuous LexRank, steered by a few named signals."""

from skimlight.ranking.methods.auto.scoring import score

__all__ = ["score"]
