"""Painting one row of the Text view, with all that marks it."""

from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter

from skimlight.exporting import wording
from skimlight_desktop import theme
from skimlight_desktop.typography import scaled
from skimlight_desktop.views import ink
from skimlight_desktop.views.sentence_view import SentenceView
from skimlight_desktop.views.standing import standing_of
from skimlight_desktop.views.text.column import PADDING, Column
from skimlight_desktop.views.text.paragraph import Paragraph
from skimlight_desktop.views.text.rows import Position

_LABEL_WIDTH = 52


@dataclass
class ParagraphPainter:
    painter: QPainter
    view: SentenceView
    column: Column
    selection: tuple[Position, Position] | None

    def paint(self, row: int, left: int, y: int) -> None:
        if self.column.has_banner(row):
            self._banner(row, QRectF(left - 10, y + PADDING, self.column.width + 20, 32))
        if paragraph := self.column.paragraph(row):
            origin = QPointF(left, y + self.column.first_line(row))
            self.painter.translate(origin)
            targets = self._paragraph(row, paragraph, -origin.y())
            self._page_labels(row, paragraph)
            self.painter.translate(-origin)
            self.view.targets += [(rect.translated(origin), number) for rect, number in targets]

    def _paragraph(self, row: int, paragraph: Paragraph, top: float) -> list[ink.Target]:
        painter, view, colors, sentences = self.painter, self.view, theme.colors(), self.column.rows.sentences
        top, bottom = top - paragraph.lines.pitch, top + view.viewport().height()
        shown, stretches, firsts = {}, [], {}
        for number in self.column.rows.numbers(row):
            start, end = sentences.start.item(number), sentences.end.item(number)
            rects = paragraph.rects(start, end)
            if rects and rects[0].top() > bottom:
                break
            if rects and rects[-1].bottom() > top and (standing := standing_of(view.desk, number)):
                shown[number] = standing, rects
                stretches.append((start, end, standing))
                if start >= paragraph.start:
                    firsts[number] = rects[0]
                if wash := ink.wash_of(standing, view.mode, colors):
                    theme.fill_rounded(painter, (rect.adjusted(-1, 0, 1, 0) for rect in rects), wash)
        self._matches_and_selection(row, paragraph)
        paragraph.paint_text(painter, stretches, view.mode, colors)

        slots, left, targets = paragraph.slots(firsts), not paragraph.lines.right_to_left, []
        for number, (standing, rects) in shown.items():
            hovered = number == view.hovered
            ink.paint_lines(painter, rects, standing, hovered, colors)
            targets += [(rect.adjusted(-2, -3, 2, 3), number) for rect in rects]
            if slot := slots.get(number):
                ink.paint_bar(painter, slot, standing, hovered or standing.current, colors, left)
                targets.append((slot, number))
                if slot.height() < paragraph.lines.pitch and not (hovered or standing.current):
                    ink.paint_echo(painter, rects[0], standing, colors, left)
        return targets

    def _matches_and_selection(self, row: int, paragraph: Paragraph) -> None:
        colors, numbers, matches = theme.colors(), self.column.rows.numbers(row), self.view.matches
        for index in matches.within(numbers.start, numbers.stop):
            start, end = matches.starts[index], matches.ends[index]
            if start < paragraph.end and end > paragraph.start:
                ink.paint_match(self.painter, paragraph.rects(start, end), index == self.view.match, colors)
        if self.selection:
            first, start = max(min(self.selection), (row, paragraph.start))
            last, end = min(max(self.selection), (row, paragraph.end))
            if first == last:
                theme.fill_rounded(self.painter, paragraph.rects(start, end), colors.selection, 0)

    def _page_labels(self, row: int, paragraph: Paragraph) -> None:
        """Name each page in the outer margin, where the prose turns to it."""
        rows, numbers = self.column.rows, self.column.rows.numbers(row)
        if rows.block(row).page is None:
            return
        low, high = rows.page_markers.searchsorted((numbers.start, numbers.stop))
        before = rows.sentences[rows.page_markers.item(low - 1)] if low else None
        for sentence in map(rows.sentences.__getitem__, rows.page_markers[low:high].tolist()):
            turns = not before or (sentence.source, sentence.page) != (before.source, before.page)
            if turns and (rects := paragraph.rects(sentence.start, sentence.end)):
                x = -_LABEL_WIDTH - 6 if paragraph.lines.right_to_left else self.column.width + 6
                slot = QRectF(x, rects[0].top(), _LABEL_WIDTH, rects[0].height())
                self._label(slot, wording.citation([sentence])[0], scaled(self.view.font(), 0.85), right=True)
            before = sentence

    def _banner(self, row: int, band: QRectF) -> None:
        documents, source = self.column.rows.sentences.documents, self.column.rows.source(row)
        count = QCoreApplication.translate("TextView", "{0} of {1}").format(source + 1, len(documents))
        theme.fill_rounded(self.painter, [band], theme.colors().hover, 6)
        icon = QRectF(band.left() + 10, band.top() + 8, 16, 16)
        theme.draw_icon(self.painter, "document", icon, theme.colors().muted)
        bold = scaled(self.view.font(), 1, QFont.Weight.DemiBold)
        self._label(band.adjusted(32, 0, -90, 0), wording.plain(documents[source].name), bold, right=False)
        self._label(band.adjusted(0, 0, -10, 0), count, self.view.font(), right=True)

    def _label(self, slot: QRectF, text: str, font: QFont, right: bool) -> None:
        self.painter.setFont(font)
        self.painter.setPen(theme.colors().muted)
        text = self.painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, int(slot.width()))
        side = Qt.AlignmentFlag.AlignRight if right else Qt.AlignmentFlag.AlignLeft
        self.painter.drawText(
            slot, side | Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignAbsolute, text
        )
