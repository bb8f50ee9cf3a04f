"""The chosen sentences, each with its bar and its place in the document."""

from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QDrag,
    QFont,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication

from skimlight.analysis import Analysis
from skimlight.arrays import Floats, Ints
from skimlight.exporting import wording
from skimlight_desktop import theme
from skimlight_desktop.desk import Desk
from skimlight_desktop.typography import for_language, scaled
from skimlight_desktop.views import ink
from skimlight_desktop.views.descriptions import cite
from skimlight_desktop.views.lines import Lines, shortened
from skimlight_desktop.views.scroller import Scroller
from skimlight_desktop.views.standing import standing_of

_LEFT, _RIGHT = 16, 8
_PAD = 8
_GROUP_GAP = 10
_LONGEST = 1200


class _Entry(NamedTuple):
    heading: Lines | None
    text: Lines
    citation: tuple[str, ...]

    @property
    def top(self) -> int:
        """Where the sentence's own card starts."""
        return self.heading.height + _GROUP_GAP + 2 if self.heading else 0

    @property
    def height(self) -> int:
        return self.top + self.text.height + self.text.pitch + 2 * _PAD


def _entry(analysis: Analysis, font: QFont, width: int, grouped: bool, number: int, opens: bool) -> _Entry:
    sentence, heading = analysis.sentences[number], None
    citation = cite(analysis.sentences, number)
    font = for_language(font, analysis.languages[sentence.source])
    if grouped:
        page = wording.citation([sentence])
        if opens and (names := citation[: len(citation) - len(page)]):
            heading = Lines(" › ".join(names), scaled(font, 1, QFont.Weight.DemiBold), width)
        citation = page
    return _Entry(heading, Lines(shortened(sentence.text, _LONGEST), font, width), citation)


class SummaryList(Scroller):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._grouped = desk, False
        self._numbers: Ints = np.zeros(0, int)
        self._hovered: int | None = None
        self._pressed: QPoint | None = None
        self._set_for: tuple[Analysis, int, bool] | None = None
        self.setAccessibleName(self.tr("Summary"))
        self.setProperty("role", "plain")
        desk.ranking_changed.connect(lambda: self.verticalScrollBar().setValue(0))
        desk.current_changed.connect(self._follow)

    def show_summary(self, grouped: bool) -> None:
        self._grouped = grouped
        self._catch_up()

    def measure(self, row: int) -> int:
        return self.entry(row).height + self._lead(row) + _PAD * (row == len(self._numbers) - 1)

    def entry(self, row: int) -> _Entry:
        assert self._set_for
        sentences, number, before = (
            self._set_for[0].sentences,
            self._numbers.item(row),
            self._numbers.item(row - 1),
        )
        same = all(column[number] == column[before] for column in (sentences.source, sentences.heading))
        return self._entries(number, row == 0 or not same)

    def _lead(self, row: int) -> int:
        return 6 * (row == 0)

    def _catch_up(self) -> None:
        """Keep the sentence at the top where it is, while others come and go."""
        summary, width = self._desk.summary, self.viewport().width() - _LEFT - _RIGHT
        wanted = (summary.analysis, width, self._grouped) if summary else None
        same_text = wanted and self._set_for and wanted[0] is self._set_for[0]
        top = self._numbers.item(self.top_row) if same_text and self.verticalScrollBar().value() else 0
        if wanted != self._set_for:
            self._set_for, font = wanted, scaled(self.font(), 1.08)
            self._entries = lru_cache(200)(
                partial(_entry, wanted[0], font, *wanted[1:]) if wanted else _entry
            )
        self._numbers, self._hovered = summary.numbers if summary else self._numbers[:0], None
        row = int(self._numbers.searchsorted(top))
        self.set_rows(self._guesses(width), row, self.top_offset if top else 0)

    def _guesses(self, width: int) -> Floats:
        if not self._set_for:
            return np.zeros(0)
        sentences, metrics = self._set_for[0].sentences, self.fontMetrics()
        lengths = np.minimum(sentences.end[self._numbers] - sentences.start[self._numbers], _LONGEST)
        return np.asarray(
            (lengths * metrics.averageCharWidth() / max(1, width) + 1.5) * metrics.height() + 2 * _PAD
        )

    def _row_of(self, number: int | None) -> int | None:
        standing = standing_of(self._desk, number)
        return (
            int(self._numbers.searchsorted(number))
            if standing and standing.chosen and number is not None
            else None
        )

    def _follow(self, number: int) -> None:
        if (row := self._row_of(number)) is not None and not self.is_in_view(row, 0, self.measure(row)):
            spare = max(0, self.viewport().height() - self.measure(row))
            self.scroll_to(row, -spare if row > self.top_row else 0)
        self.viewport().update()

    def _sentence_at(self, y: float) -> int | None:
        found = self.row_at(y)
        return self._numbers.item(found[0]) if found and y < found[1] + self.measure(found[0]) else None

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._catch_up()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), theme.colors().window)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(scaled(self.font(), 0.92))
            for row, y in self.visible_rows():
                self._paint_entry(painter, self._numbers.item(row), self.entry(row), y + self._lead(row))

    def _paint_entry(self, painter: QPainter, number: int, entry: _Entry, y: int) -> None:
        colors, width, standing = theme.colors(), self.viewport().width(), standing_of(self._desk, number)
        if not standing:
            return
        if entry.heading:
            entry.heading.draw(painter, QPointF(_LEFT, y + _GROUP_GAP), colors.accent)
        card = QRectF(_LEFT - 8, y + entry.top + 1, width - _LEFT + 7, entry.height - entry.top - 2)
        if standing.current or number == self._hovered:
            theme.fill_rounded(painter, [card], colors.selected if standing.current else colors.hover, 6)
        if standing.current and self.hasFocus():
            painter.setPen(colors.bar)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(card.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        entry.text.draw(painter, QPointF(_LEFT, y + entry.top + _PAD), colors.text)

        line = QRectF(
            _LEFT, y + entry.height - _PAD - entry.text.pitch + 2, width - _LEFT - _RIGHT, entry.text.pitch
        )
        track = QRectF(line.left(), round(line.center().y()) - 2, ink.BAR_LENGTH, 5)
        theme.fill_rounded(painter, [track], theme.with_alpha(colors.quiet_bar, 0.35), 2.5)
        track.setWidth(ink.bar_length(standing.strength))
        theme.fill_rounded(painter, [track], colors.bar, 2.5)
        line.setLeft(line.left() + ink.BAR_LENGTH + 8)
        if standing.pinned:
            icon = QRectF(line.right() - ink.ICON_SIZE, line.top(), ink.ICON_SIZE, line.height())
            theme.draw_icon(painter, "pin", icon, colors.accent)
            line.setRight(icon.left() - 4)
        self._paint_citation(painter, entry.citation, line)

    def _paint_citation(self, painter: QPainter, parts: tuple[str, ...], line: QRectF) -> None:
        """Shorten the longest parts first, so that the page always shows."""
        metrics, shown = painter.fontMetrics(), list(parts)
        room = int(line.width()) - metrics.horizontalAdvance(wording.SEPARATOR) * (len(parts) - 1)
        room -= metrics.height()  # after Chinese or Japanese, the ellipsis is drawn wider than it is measured
        for done, index in enumerate(sorted(range(len(parts)), key=lambda each: len(parts[each]))):
            shown[index] = metrics.elidedText(
                parts[index], Qt.TextElideMode.ElideRight, room // (len(parts) - done)
            )
            room -= metrics.horizontalAdvance(shown[index])
        painter.setPen(theme.colors().muted)
        # The marks keep the parts in their order where one of them runs from right to left.
        text = "\u200e" + f"\u200e{wording.SEPARATOR}".join(shown)
        painter.drawText(line, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignAbsolute, text)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._hovered = None
            self.viewport().update()
        return super().viewportEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = event.position().toPoint() if event.button() == Qt.MouseButton.LeftButton else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if (
            self._pressed is not None
            and (point - self._pressed).manhattanLength() > QApplication.startDragDistance()
        ):
            self._pressed = None
            self._drag_out()
        elif (number := self._sentence_at(point.y())) != self._hovered:
            self._hovered = number
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed is not None and (number := self._sentence_at(pressed.y())) is not None:
            self._desk.jump(number)

    def _drag_out(self) -> None:
        from skimlight_desktop.sharing.clipboard import summary_mime_data

        if self._desk.summary:
            drag = QDrag(self)
            drag.setMimeData(
                summary_mime_data(
                    self._desk.summary, grouped=self._grouped, paragraphs=self._desk.in_paragraphs
                )
            )
            drag.setPixmap(theme.app_icon().pixmap(40))
            drag.exec(Qt.DropAction.CopyAction)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        if (number := self._desk.current if by_key else self._sentence_at(event.y())) is not None:
            self._desk.set_current(number)
            self._desk.menu_requested.emit(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys, current, count = Qt.Key, self._desk.current, len(self._numbers)
        before, after = (
            (0, 0) if current is None else self._numbers.searchsorted((current, current + 1)).tolist()
        )
        rows = {keys.Key_Down: after, keys.Key_Up: before - 1, keys.Key_Home: 0, keys.Key_End: count}
        rows |= {keys.Key_Return: before, keys.Key_Enter: before}
        if count and (row := rows.get(Qt.Key(event.key()))) is not None:
            self._desk.jump(self._numbers.item(max(0, min(row, count - 1))))
        else:
            super().keyPressEvent(event)
