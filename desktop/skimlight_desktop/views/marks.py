"""How a sentence stands with the summary, and how every view draws that."""

import math
from bisect import bisect_left
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from skimlight_desktop import theme
from skimlight_desktop.desk import Desk
from skimlight_desktop.theme import Colors

BAR_LENGTH = 34
ICON_SIZE = 14

Target = tuple[QRectF, int]
"""A rectangle on screen that stands for a sentence, and that sentence's number."""


class Mode(StrEnum):
    HIGHLIGHTS = "highlights"
    HEAT_MAP = "heat_map"
    SKIM = "skim"


class Mark(NamedTuple):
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
            return QCoreApplication.translate("Mark", "Pinned to the summary")
        if self.excluded:
            return QCoreApplication.translate("Mark", "Excluded from the summary")
        if self.chosen:
            return QCoreApplication.translate("Mark", "In the summary")
        return QCoreApplication.translate("Mark", "Not in the summary")


def mark_of(desk: Desk, number: int | None) -> Mark | None:
    """None for what is no candidate."""
    summary = desk.summary
    if summary is None or number is None or math.isnan(strength := summary.ranking.strengths.item(number)):
        return None
    # NumPy's own search lets go of the interpreter's lock, and a busy worker would keep it for a while.
    index = bisect_left(summary.numbers.data, number)
    chosen = index < len(summary.numbers) and summary.numbers.item(index) == number
    pinned = number in summary.pins
    return Mark(strength, chosen, pinned, number in desk.excluded and not pinned, number == desk.current)


def wash_of(mark: Mark, mode: Mode, colors: Colors) -> QColor | None:
    """The colour behind a sentence's words."""
    if mode is Mode.HEAT_MAP and not mark.excluded:
        return with_alpha(colors.heat, mark.strength**2)
    return colors.highlight if mark.chosen and mode is Mode.HIGHLIGHTS else None


def with_alpha(color: QColor, alpha: float) -> QColor:
    return QColor(color.red(), color.green(), color.blue(), round(255 * alpha))


def fill_rounded(painter: QPainter, rects: Iterable[QRectF], color: QColor, radius: float = 3) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(color)
    for rect in rects:
        painter.drawRoundedRect(rect, radius, radius)


def rule(painter: QPainter, rects: Iterable[QRectF], color: QColor, share: float, width: float) -> None:
    """Draw a line along each rectangle, `share` of the way down it."""
    painter.setPen(QPen(color, width, c=Qt.PenCapStyle.FlatCap))
    for rect in rects:
        if rect.height() > max(60, 3 * rect.width()):  # a line of text that runs down the page
            x = rect.right() - share * rect.width()
            painter.drawLine(QLineF(x, rect.top(), x, rect.bottom()))
        else:
            y = round(rect.top() + share * rect.height()) + width % 2 / 2
            painter.drawLine(QLineF(rect.left(), y, rect.right(), y))


def paint_lines(painter: QPainter, rects: list[QRectF], mark: Mark, hovered: bool, colors: Colors) -> None:
    """Strike out an excluded sentence, and underline the current one or the one under the pointer."""
    if mark.excluded:
        rule(painter, rects, colors.muted, 0.55, 1)
    if mark.current:
        rule(painter, rects, colors.bar, 1, 2 if rects[0].height() > 14 else 1)
    elif hovered:
        rule(painter, rects, colors.quiet_bar, 1, 1)


def paint_match(painter: QPainter, rects: list[QRectF], is_current: bool, colors: Colors) -> None:
    painter.setPen(QPen(colors.text, 1.5) if is_current else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(colors.found)
    for rect in rects:
        painter.drawRoundedRect(rect.adjusted(-1, 0, 1, 0), 3, 3)


def bar_length(strength: float) -> float:
    return 3 + (BAR_LENGTH - 3) * strength


def paint_echo(painter: QPainter, first: QRectF, mark: Mark, colors: Colors, left: bool) -> None:
    """Repeat a bar under its sentence's first word, to tell it from others that start on the same line."""
    length = min(bar_length(mark.strength), first.width())
    rect = QRectF(first.left() if left else first.right() - length, round(first.bottom()) - 1, length, 2)
    fill_rounded(painter, [rect], with_alpha(colors.bar if mark.chosen else colors.quiet_bar, 0.7), 1)


def paint_bar(painter: QPainter, slot: QRectF, mark: Mark, lit: bool, colors: Colors, left: bool) -> None:
    """Draw a score in its slot, in the left or right margin. A chosen sentence's bar is the thicker."""
    length = bar_length(mark.strength)
    thickness = max(1.5, min(7 if mark.chosen else 3, slot.height() - 1))
    x, y = slot.right() - length if left else slot.left(), slot.center().y()
    color = (
        (colors.accent if lit else colors.bar) if mark.chosen else colors.text if lit else colors.quiet_bar
    )
    fill_rounded(painter, [QRectF(x, round(y - thickness / 2), length, thickness)], color, thickness / 2)
    if mark.icon:
        x = x - ICON_SIZE - 3 if left else x + length + 3
        theme.draw_icon(
            painter, mark.icon, QRectF(x, y - ICON_SIZE / 2, ICON_SIZE, ICON_SIZE), color=colors.muted
        )
