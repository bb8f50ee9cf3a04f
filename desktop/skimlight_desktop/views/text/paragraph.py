"""One row of the Text view: its type by role, and its painting."""

from collections import defaultdict
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF, QPainter
from PySide6.QtWidgets import QApplication

from skimlight.document import Block, Role
from skimlight_desktop.theme import Colors
from skimlight_desktop.typography import for_language, serif
from skimlight_desktop.views.ink import BAR_LENGTH, Mode
from skimlight_desktop.views.lines import Lines
from skimlight_desktop.views.standing import Standing

LEADING = 1.65
_BAR_GAP = 14


class _Type(NamedTuple):
    """In multiples of the body text's size."""

    scale: float
    leading: float
    above: float
    below: float
    dim: bool = False


_ASIDE = _Type(0.82, 1.55, 0.2, 0.3, dim=True)
_HEADINGS = (_Type(1.3, 1.35, 1.3, 0.15), _Type(1.12, 1.4, 1.1, 0.05), _Type(1, 1.45, 0.9, 0))
_TYPES = {
    Role.TITLE: _Type(1.75, 1.28, 0.3, 0.6),
    Role.BODY: _Type(1, LEADING, 0.35, 0.45),
    Role.LIST_ITEM: _Type(1, LEADING, 0.1, 0.3),
    Role.CAPTION: _ASIDE._replace(above=0.5, below=0.6),
}


def _font(role: Role, pixels: int) -> QFont:
    if role in (Role.BODY, Role.LIST_ITEM, Role.FORMULA):
        return serif(pixels)
    fixed = role is Role.CODE
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont) if fixed else QApplication.font()
    font.setPixelSize(pixels)
    if role in (Role.TITLE, Role.HEADING):
        font.setWeight(QFont.Weight.DemiBold)
    return font


class Paragraph:
    """Its geometry starts at the column's left edge and the top of its first line."""

    def __init__(self, block: Block, stretch: tuple[int, int], language: str, width: int, size: int) -> None:
        kind = _TYPES.get(block.role, _ASIDE)
        if block.role is Role.HEADING:
            kind = _HEADINGS[min(max(block.level, 1), len(_HEADINGS)) - 1]
        self._block, self._width, self._dim = block, width, kind.dim
        self._font = for_language(_font(block.role, round(size * kind.scale)), language)
        self.start, self.end = stretch
        self._marker = (block.marker or "•") if block.role is Role.LIST_ITEM else ""
        self._marker_width = QFontMetricsF(self._font).horizontalAdvance(self._marker) + 0.5 * size
        nesting = 1.4 * size * min(max(block.level, 1) - 1, 4)
        self._indent = round(nesting + max(1.4 * size, self._marker_width)) if self._marker else 0
        pitch = round(size * kind.scale * kind.leading)
        self.lines = Lines(block.text[self.start : self.end], self._font, width - self._indent, pitch)
        self._left = 0 if self.lines.right_to_left else self._indent
        self.above, self.below = round(size * kind.above), round(size * kind.below)

    def rects(self, start: int, end: int) -> list[QRectF]:
        """Where a stretch of the block stands."""
        return [
            each.translated(self._left, 0) for each in self.lines.rects(start - self.start, end - self.start)
        ]

    def offset_at(self, point: QPointF) -> int:
        return self.start + self.lines.offset_at(point - QPointF(self._left, 0))

    def slots(self, firsts: dict[int, QRectF]) -> dict[int, QRectF]:
        """A place in the margin for each sentence's bar, from where it starts. Those on one line share it."""
        pitch, by_line = self.lines.pitch, defaultdict(list)
        for number, rect in firsts.items():
            by_line[int(rect.center().y() // pitch)].append(number)
        x = self._width + _BAR_GAP if self.lines.right_to_left else -_BAR_GAP - BAR_LENGTH
        slots = {}
        for line, numbers in by_line.items():
            height = pitch if len(numbers) == 1 else min(8, pitch / len(numbers))
            top = line * pitch + (pitch - height * len(numbers)) / 2 + 1
            for index, number in enumerate(numbers):
                slots[number] = QRectF(x, top + index * height, BAR_LENGTH, height)
        return slots

    def paint_text(
        self, painter: QPainter, standings: list[tuple[int, int, Standing]], mode: Mode, colors: Colors
    ) -> None:
        skims = mode is Mode.SKIM and self._block.role not in (Role.TITLE, Role.HEADING)
        color = colors.faded if skims else colors.muted if self._dim else colors.text
        stretches = [
            (start - self.start, end - self.start, colors.text if skims else colors.muted)
            for start, end, standing in standings
            if ((standing.chosen or standing.current) if skims else standing.excluded)
        ]
        painter.translate(self._left, 0)
        self.lines.draw_in_colors(painter, color, stretches)
        painter.translate(-self._left, 0)
        if self._marker and self.start == 0:
            inside = self._width - self._indent + self._font.pixelSize() / 2
            x = inside if self.lines.right_to_left else self._indent - self._marker_width
            painter.setFont(self._font)
            painter.setPen(colors.faded if skims else colors.muted)
            painter.drawText(QPointF(x, self.lines.baseline), self._marker)
