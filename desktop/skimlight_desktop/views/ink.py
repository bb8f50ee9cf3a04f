"""What the views draw on and beside a sentence: washes, lines and score bars."""

from collections.abc import Iterable
from enum import StrEnum

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from skimlight_desktop import theme
from skimlight_desktop.theme import Colors, fill_rounded, with_alpha
from skimlight_desktop.views.standing import Standing

BAR_LENGTH = 34
ICON_SIZE = 14

Target = tuple[QRectF, int]
"""A rectangle on screen that stands for a sentence, and that sentence's number."""


class Mode(StrEnum):
    HIGHLIGHTS = "highlights"
    HEAT_MAP = "heat_map"
    SKIM = "skim"


def wash_of(standing: Standing, mode: Mode, colors: Colors) -> QColor | None:
    """The colour behind a sentence's words."""
    if mode is Mode.HEAT_MAP and not standing.excluded:
        return with_alpha(colors.heat, standing.strength**2)
    return colors.highlight if standing.chosen and mode is Mode.HIGHLIGHTS else None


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


def paint_lines(
    painter: QPainter, rects: list[QRectF], standing: Standing, hovered: bool, colors: Colors
) -> None:
    """Strike out an excluded sentence, and underline the current one or the one under the pointer."""
    if standing.excluded:
        rule(painter, rects, colors.muted, 0.55, 1)
    if standing.current:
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


def paint_echo(painter: QPainter, first: QRectF, standing: Standing, colors: Colors, left: bool) -> None:
    """Repeat a bar under its sentence's first word, to tell it from others that start on the same line."""
    length = min(bar_length(standing.strength), first.width())
    rect = QRectF(first.left() if left else first.right() - length, round(first.bottom()) - 1, length, 2)
    fill_rounded(painter, [rect], with_alpha(colors.bar if standing.chosen else colors.quiet_bar, 0.7), 1)


def paint_bar(
    painter: QPainter,
    slot: QRectF,
    standing: Standing,
    lit: bool,
    colors: Colors,
    left: bool,
    ground: QColor | None = None,
) -> None:
    """Draw a score in its slot, in the left or right margin. A chosen sentence's bar is the thicker."""
    length = bar_length(standing.strength)
    thickness = max(1.5, min(7 if standing.chosen else 3, slot.height() - 1))
    x, y = slot.right() - length if left else slot.left(), slot.center().y()
    color = (
        (colors.accent if lit else colors.bar)
        if standing.chosen
        else colors.text
        if lit
        else colors.quiet_bar
    )
    bar = QRectF(x, round(y - thickness / 2), length, thickness)
    icon = QRectF(x - ICON_SIZE - 3 if left else x + length + 3, y - ICON_SIZE / 2, ICON_SIZE, ICON_SIZE)
    if ground:
        room = min(2.5, (slot.height() - thickness) / 2)
        fill_rounded(painter, [bar.adjusted(-2.5, -room, 2.5, room), *[icon] * bool(standing.icon)], ground)
    fill_rounded(painter, [bar], color, thickness / 2)
    if standing.icon:
        theme.draw_icon(painter, standing.icon, icon, colors.muted)
