"""The `auto` method: continuous LexRank, steered by a few named signals."""
