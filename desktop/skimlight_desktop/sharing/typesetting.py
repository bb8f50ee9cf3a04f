"""Summaries set on pages, for a printer or a PDF. It runs on a worker, a paragraph at a time."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QBuffer, QCoreApplication, QIODevice, QLocale, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextLayout,
)

from skimlight.errors import ExportError
from skimlight.exporting.outline import Heading, Outline, outline
from skimlight.exporting.request import Request
from skimlight.exporting.scripts import is_right_to_left
from skimlight.exporting.wording import DIGEST_TITLE, KEY_PHRASES, SEPARATOR, SOURCES, title
from skimlight_desktop.typography import flow, for_language

if TYPE_CHECKING:
    from skimlight import Summary

# Lengths are in points.
_MARGIN = 68
_INDENT = 15
_LINES_KEPT_TOGETHER = 12
_INK, _DIM, _ACCENT = "#1f2328", "#5f6670", "#b9770e"
_FAMILIES = ["Segoe UI", "Helvetica Neue", "Noto Sans"]


class _Style(NamedTuple):
    size: float
    space_before: float
    color: str = _INK
    bold: bool = False
    space_after: float = 0
    leading: float = 1.5


_TITLE = _Style(18, 0, bold=True, leading=1.3)
_BYLINE = _Style(9, 4, _DIM, space_after=10)
_HEADING = _Style(12.5, 16, bold=True)
_SUBHEADING = _Style(10.5, 12, bold=True)
_BODY = _Style(10.5, 7)
_SMALL = _Style(8.5, 1, _DIM)
_NOTE = _Style(9.5, 8, "#8a4d00")


class _Paragraph(NamedTuple):
    text: str
    style: _Style
    language: str
    right_to_left: bool
    indented: bool = False
    bullet: bool = False


def write_pdf(
    summaries: Iterable[Summary], request: Request, paper: QPageLayout | None = None
) -> Iterator[bytes]:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    in_inches = QLocale.system().measurementSystem() is QLocale.MeasurementSystem.ImperialUSSystem
    writer.setPageSize(QPageSize.PageSizeId.Letter if in_inches else QPageSize.PageSizeId.A4)
    if paper:
        writer.setPageLayout(paper)
    writer.setCreator("Skimlight")
    summaries = iter(summaries)
    first = next(summaries)
    writer.setTitle(DIGEST_TITLE if request.digest else title(first))
    typeset(chain([first], summaries), request, writer)
    yield bytes(buffer.data().data())


def typeset(summaries: Iterable[Summary], request: Request, device: QPagedPaintDevice) -> None:
    """Each summary starts a page."""
    device.setPageMargins(QMarginsF(_MARGIN, _MARGIN, _MARGIN, _MARGIN / 2), QPageLayout.Unit.Point)
    painter = QPainter()
    if not painter.begin(device):
        raise ExportError(QCoreApplication.translate("sharing", "The printer did not accept the job."))
    try:
        pages = _Pages(painter, device)
        for summary in summaries:
            pages.turn()
            for group in _groups(outline(summary, request), request):
                pages.place(group)
    finally:
        painter.end()


def _groups(page: Outline, request: Request) -> Iterator[list[_Paragraph]]:
    """Paragraphs that belong on one page, such as a heading, its first sentence and that one's citation."""

    def paragraph(text: str, style: _Style, language: str = page.language) -> _Paragraph:
        return _Paragraph(text, style, language, is_right_to_left(text))

    def beside(other: _Paragraph, parts: Iterable[str], style: _Style) -> _Paragraph:
        """On the same side as the other. A part that runs the opposite way is isolated."""
        isolate = "\u2066{}\u2069" if other.right_to_left else "\u2067{}\u2069"
        marked = (isolate.format(p) if is_right_to_left(p) != other.right_to_left else p for p in parts)
        return other._replace(text=SEPARATOR.join(marked), style=style, bullet=False)

    top = paragraph(page.title, _TITLE)
    yield [top, beside(top, page.byline, _BYLINE)]
    yield from ([beside(top, [note], _NOTE)] for note in page.notes)
    group, listed = [], not request.paragraphs
    for item in page.body:
        if isinstance(item, Heading):
            group.append(paragraph(item.text, _HEADING if item.depth == 1 else _SUBHEADING, item.language))
            continue
        passage = paragraph(item.text, _BODY, item.language)._replace(indented=listed, bullet=listed)
        yield (
            [*group, passage, beside(passage, item.citation, _SMALL)] if item.citation else [*group, passage]
        )
        group = []
    if page.keyphrases:
        side = paragraph(" ".join(page.keyphrases), _BODY)
        yield [beside(side, [KEY_PHRASES], _HEADING), beside(side, page.keyphrases, _BODY)]
    for index, source in enumerate(page.sources):
        yield [paragraph(SOURCES, _HEADING)] * (not index) + [beside(top, source, _BODY)]


class _Pages:
    def __init__(self, painter: QPainter, device: QPagedPaintDevice) -> None:
        self._painter, self._device = painter, device
        self._point = device.logicalDpiY() / 72
        self._width = device.width()
        self._height = device.height() - _MARGIN / 2 * self._point
        self._number = 0
        self._y = 0.0
        self._font, self._option = cache(_font), cache(flow)

    def turn(self) -> None:
        if self._number:
            self._device.newPage()
        self._number, self._y = self._number + 1, 0
        self._painter.setFont(self._font(_SMALL, ""))
        self._painter.setPen(QColor(_DIM))
        foot = QRectF(0, self._height, self._width, self._device.height() - self._height)
        self._painter.drawText(foot, Qt.AlignmentFlag.AlignCenter, str(self._number))

    def place(self, group: list[_Paragraph]) -> None:
        layouts = [self._lay_out(paragraph) for paragraph in group]
        height = sum(
            p.style.space_before + p.style.size * p.style.leading * layout.lineCount()
            for p, layout in zip(group, layouts, strict=True)
        )
        self._make_room(min(height, _LINES_KEPT_TOGETHER * _BODY.size * _BODY.leading) * self._point)
        for paragraph, layout in zip(group, layouts, strict=True):
            self._draw(paragraph, layout)

    def _make_room(self, height: float) -> None:
        if self._y and self._y + height > self._height:
            self.turn()

    def _lay_out(self, paragraph: _Paragraph) -> QTextLayout:
        layout = QTextLayout(paragraph.text, self._font(paragraph.style, paragraph.language), self._device)
        layout.setTextOption(self._option(paragraph.right_to_left))
        layout.setCacheEnabled(True)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self._width - paragraph.indented * _INDENT * self._point)
        layout.endLayout()
        return layout

    def _draw(self, paragraph: _Paragraph, layout: QTextLayout) -> None:
        painter, point, size = self._painter, self._point, paragraph.style.size * self._point
        left = _INDENT * point if paragraph.indented and not paragraph.right_to_left else 0
        if self._y:
            self._y += paragraph.style.space_before * point
        for index in range(layout.lineCount()):
            self._make_room(size * paragraph.style.leading)
            line, baseline = layout.lineAt(index), self._y + 1.1 * size
            if paragraph.bullet and not index:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(_ACCENT))
                x = self._width - 3 * point if paragraph.right_to_left else 3 * point
                painter.drawEllipse(QPointF(x, baseline - 0.3 * size), 2 * point, 2 * point)
            painter.setPen(QColor(paragraph.style.color))
            line.draw(painter, QPointF(left, baseline - line.ascent()))
            self._y += size * paragraph.style.leading
        self._y += paragraph.style.space_after * point


def _font(style: _Style, language: str) -> QFont:
    font = for_language(QFont(_FAMILIES), language)
    font.setStyleHint(QFont.StyleHint.SansSerif)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setPointSizeF(style.size)
    font.setBold(style.bold)
    font.setFeature(QFont.Tag.fromString("liga"), 0)  # a search of the PDF would miss "ﬃ"
    return font
