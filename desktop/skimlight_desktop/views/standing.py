"""How a sentence stands with the summary."""

from __future__ import annotations

import math
from bisect import bisect_left
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from skimlight_desktop.desk import Desk


class Standing(NamedTuple):
    strength: float
    chosen: bool
    pinned: bool
    excluded: bool
    current: bool

    @property
    def icon(self) -> str | None:
        return "pin" if self.pinned else "exclude" if self.excluded else None

    @property
    def words(self) -> str:
        if self.pinned:
            return QCoreApplication.translate("Standing", "Pinned to the summary")
        if self.excluded:
            return QCoreApplication.translate("Standing", "Excluded from the summary")
        if self.chosen:
            return QCoreApplication.translate("Standing", "In the summary")
        return QCoreApplication.translate("Standing", "Not in the summary")


def standing_of(desk: Desk, number: int | None) -> Standing | None:
    """None for what is no candidate."""
    summary = desk.summary
    if summary is None or number is None or math.isnan(strength := summary.ranking.strengths.item(number)):
        return None
    # NumPy's own search lets go of the interpreter's lock, and a busy worker would keep it for a while.
    index = bisect_left(summary.numbers.data, number)
    chosen = index < len(summary.numbers) and summary.numbers.item(index) == number
    pinned = number in summary.pins
    return Standing(strength, chosen, pinned, number in desk.excluded and not pinned, number == desk.current)
