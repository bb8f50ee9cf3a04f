"""Plain text broken into lines, and addressed by Python's offsets although Qt counts UTF-16 units."""

import re
from bisect import bisect_left
from typing import cast

from PySide6.QtCore import QPointF, QRectF, QTextBoundaryFinder
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextLayout

from skimlight.exporting.scripts import directed_runs, is_right_to_left
from skimlight_desktop.typography import flow

_TWO_UNITS = re.compile("[\U00010000-\U0010ffff]")


def shortened(text: str, limit: int) -> str:
    if len(text) <= limit:
        return text
    space = text.rfind(" ", limit * 3 // 4, limit + 1)
    return text[: space if space > 0 else limit].rstrip(" ,;:") + "…"


class Lines:
    def __init__(self, text: str, font: QFont, width: float, pitch: int | None = None) -> None:
        """`pitch` is the distance from one line to the next."""
        metrics = QFontMetricsF(font)
        self.text, self.pitch = text, pitch or round(metrics.height() * 1.06)
        self.right_to_left = is_right_to_left(text)
        self._mixed = any(runs_back for _, runs_back in directed_runs(text, False))
        self._pairs = [match.start() for match in _TWO_UNITS.finditer(text)]
        self._inset = max(0, (self.pitch - round(metrics.height())) // 2)
        self._rects: dict[tuple[int, int], list[QRectF]] = {}
        self._layout = layout = QTextLayout(text, font)
        layout.setTextOption(flow(self.right_to_left))
        layout.setCacheEnabled(True)
        self.baseline = round((self.pitch + metrics.ascent() - metrics.descent()) / 2)
        self.height = 0
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(max(1, width))
            line.setPosition(QPointF(0, self.height + self.baseline - line.ascent()))
            self.height += self.pitch
        layout.endLayout()

    def draw(self, painter: QPainter, at: QPointF, color: QColor) -> None:
        painter.setPen(color)
        self._layout.draw(painter, at)

    def draw_in_colors(
        self, painter: QPainter, color: QColor, stretches: list[tuple[int, int, QColor]]
    ) -> None:
        """Draw at the origin, with some stretches in colours of their own."""
        formats = []
        for start, end, other in stretches:
            stretch = QTextLayout.FormatRange()
            stretch.start, stretch.length = self._unit(start), self._unit(end) - self._unit(start)
            stretch.format.setForeground(other)
            formats.append(stretch)
        painter.setPen(color)
        self._layout.draw(painter, QPointF(), formats)

    def rects(self, start: int, end: int) -> list[QRectF]:
        """Where a stretch of the text stands, from its first line to its last."""
        if (start, end) not in self._rects:
            self._rects[start, end] = self._measure(self._unit(start), self._unit(end))
        return self._rects[start, end]

    def offset_at(self, point: QPointF) -> int:
        if not 0 <= point.y() < self.height:
            return 0 if point.y() < 0 else len(self.text)
        return self._offset(self._layout.lineAt(int(point.y() // self.pitch)).xToCursor(point.x()))

    def word_at(self, offset: int) -> tuple[int, int]:
        finder = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Word, self.text)
        finder.setPosition(self._unit(min(offset, len(self.text) - 1)))
        end = finder.toNextBoundary()
        return self._offset(finder.toPreviousBoundary()), self._offset(end)

    def _measure(self, start: int, end: int) -> list[QRectF]:
        rects = []
        first = (
            self._layout.lineForTextPosition(start).lineNumber() if start < end else self._layout.lineCount()
        )
        for index in range(first, self._layout.lineCount()):
            line = self._layout.lineAt(index)
            low, high = max(start, line.textStart()), min(end, line.textStart() + line.textLength())
            if low >= high:
                break
            if self._mixed:  # in two directions, one stretch of text can stand in several places
                runs = sorted(
                    (run.boundingRect() for run in line.glyphRuns(low, high - low)), key=QRectF.left
                )
                spans: list[tuple[float, float]] = []
                for run in runs:
                    joins = spans and run.left() - spans[-1][1] < self.pitch / 3
                    spans.append((spans.pop()[0] if joins else run.left(), run.right()))
            else:
                left, right = (cast("tuple[float, int]", line.cursorToX(each))[0] for each in (low, high))
                spans = [(left, min(right, line.naturalTextRect().right()))]
            y, height = index * self.pitch + self._inset, self.pitch - 2 * self._inset
            rects += [QRectF(left, y, right - left, height) for left, right in spans if right > left]
        return rects

    def _unit(self, offset: int) -> int:
        offset = max(0, min(offset, len(self.text)))
        return offset + bisect_left(self._pairs, offset)

    def _offset(self, unit: int) -> int:
        return unit - sum(offset + index < unit for index, offset in enumerate(self._pairs))
