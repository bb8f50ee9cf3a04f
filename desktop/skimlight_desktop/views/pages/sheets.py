"""The pages of an analysis's PDFs in one pile, and where the sentences stand on them. Runs on the worker."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QTransform

from skimlight.analysis import Analysis
from skimlight.arrays import Floats, Ints
from skimlight.document import Document, Role, Sentence
from skimlight.errors import SkimlightError
from skimlight.exporting.scripts import is_right_to_left
from skimlight.progress import Progress, Stage
from skimlight.reading import pdf

NOWHERE = -1
TRANSPOSED = QTransform(0, 1, 1, 0, 0, 0)
_MAX_PIXELS = 14_000_000


class Sheet(NamedTuple):
    source: int
    document: Document
    page: int
    frame: pdf.PageFrame
    password: str | None

    @property
    def transform(self) -> QTransform:
        """From the page's own space to the page as shown: points from its top left corner."""
        left, bottom, right, top, rotation = self.frame
        turned = QTransform.fromScale(1, -1) * QTransform().rotate(rotation)
        corner = turned.mapRect(QRectF(left, bottom, right - left, top - bottom)).topLeft()
        return turned * QTransform.fromTranslate(-corner.x(), -corner.y())

    @property
    def size(self) -> tuple[float, float]:
        left, bottom, right, top, rotation = self.frame
        width, height = max(1, right - left), max(1, top - bottom)
        return (height, width) if rotation % 180 else (width, height)


@dataclass(frozen=True, eq=False)
class Pile:
    analysis: Analysis
    sheets: list[Sheet]
    sizes: Floats
    first: Ints
    """The sheet on which each sentence starts, or NOWHERE."""
    last: Ints
    shares: Floats
    """How far down its sheet each sentence starts: a guess, until the sheet has been located."""

    def candidates_on(self, row: int) -> list[int]:
        candidates = self.analysis.candidates
        return list(candidates[(self.first[candidates] <= row) & (self.last[candidates] >= row)].tolist())


class Bar(NamedTuple):
    inner: QPointF
    """The middle of its end beside the text."""
    height: float
    left: bool


class Placed(NamedTuple):
    """In points from the sheet's top left corner, by sentence number."""

    rects: dict[int, list[QRectF]]
    bars: dict[int, Bar]
    sideways: bool
    """Whether the lines run up or down the sheet. If so, the bars are given TRANSPOSED."""


def pile_up(analysis: Analysis, passwords: Mapping[int, str], progress: Progress) -> Pile:
    sheets: list[Sheet] = []
    opening = {}
    for source, document in enumerate(analysis.documents):
        progress(Stage.PAGES, source, len(analysis.documents))
        if document.format == "pdf":
            opening[source], password = len(sheets) - 1, passwords.get(source)
            frames = _frames(document, password)
            sheets += [Sheet(source, document, page, frame, password) for page, frame in enumerate(frames, 1)]
    sentences = analysis.sentences
    first, last = np.full((2, len(sentences)), NOWHERE)
    columns = (sentences.source, sentences.block, sentences.start, sentences.end)
    for number, (source, index, start, end) in enumerate(zip(*(each.data for each in columns), strict=True)):
        if source in opening and (block := analysis.documents[source].blocks[index]).page:
            first[number] = opening[source] + (block.page_at(start) or block.page)
            last[number] = opening[source] + (block.page_at(end - 1) or block.page)
    order = np.argsort(first, kind="stable")
    ordered = first[order]
    before, until = ordered.searchsorted(ordered), ordered.searchsorted(ordered, "right")
    shares = np.empty(len(order))
    shares[order] = 0.1 + 0.8 * (np.arange(len(order)) - before) / (until - before)
    return Pile(
        analysis, sheets, np.array([sheet.size for sheet in sheets]).reshape(-1, 2), first, last, shares
    )


def _frames(document: Document, password: str | None) -> list[pdf.PageFrame]:
    try:
        frames = pdf.page_frames(document, password=password)
    except SkimlightError:
        frames = []  # each blank sheet will say why it cannot be drawn
    return (frames + [pdf.PageFrame(0, 0, 612, 792, 0)] * document.page_count)[: document.page_count]


def draw(sheet: Sheet, scale: float) -> QImage:
    width, height = sheet.size
    scale = min(scale, (_MAX_PIXELS / (width * height)) ** 0.5)
    page = pdf.render_page(sheet.document, sheet.page, scale, password=sheet.password)
    return QImage(page.pixels, page.width, page.height, 4 * page.width, QImage.Format.Format_RGB32)


def rects_of(sheet: Sheet, sentences: Sequence[Sentence], progress: Progress) -> list[list[QRectF]]:
    """The part of each sentence that stands on this sheet."""
    located = pdf.locate(sheet.document, sentences, password=sheet.password, progress=progress)
    transform = sheet.transform
    return [
        [
            transform.mapRect(QRectF(box.left, box.bottom, box.right - box.left, box.top - box.bottom))
            for box in boxes
            if box.page == sheet.page
        ]
        for boxes in located
    ]


def place(pile: Pile, row: int, progress: Progress) -> Placed:
    numbers = pile.candidates_on(row)
    sentences = [pile.analysis.sentences[number] for number in numbers]
    located = rects_of(pile.sheets[row], sentences, progress)
    rects = {number: found for number, found in zip(numbers, located, strict=True) if found}
    lines = [rect for found in rects.values() for rect in found]
    sideways = sum(line.height() for line in lines) > sum(line.width() for line in lines)
    level = (TRANSPOSED if sideways else QTransform()).mapRect
    firsts = {number: level(found[0]) for number, found in rects.items() if pile.first[number] == row}
    lines = [level(line) for line in lines]
    backwards = is_right_to_left(" ".join(sentence.text for sentence in sentences))
    for sentence in sentences:  # a bullet is no part of its item, but a bar must not cover it
        if sentence.role is Role.LIST_ITEM and sentence.start == 0 and (first := firsts.get(sentence.number)):
            room = 1.5 * min(first.height(), first.width())
            lines.append(first.adjusted(0, 0, room, 0) if backwards else first.adjusted(-room, 0, 0, 0))
    return Placed(rects, _lay_out_bars(firsts, lines, backwards), sideways)


def _lay_out_bars(firsts: dict[int, QRectF], lines: list[QRectF], right_to_left: bool) -> dict[int, Bar]:
    """Put each bar in the margin nearest to its column, level with its sentence's first line."""
    if not firsts:
        return {}
    left, right = min(line.left() for line in lines), max(line.right() for line in lines)
    middle, pitch = (left + right) / 2, float(np.median([min(line.height(), line.width()) for line in lines]))
    crossing = sum(
        line.width() for line in lines if line.left() < middle - pitch and line.right() > middle + pitch
    )
    in_columns = crossing < 0.5 * sum(line.width() for line in lines)
    groups: dict[bool, list[tuple[float, list[int]]]] = defaultdict(list)
    for number, first in sorted(firsts.items(), key=lambda item: item[1].top()):
        margin = groups[first.left() < middle - pitch if in_columns else not right_to_left]
        y = first.top() + min(first.height(), first.width() + pitch, 2 * pitch) / 2
        if margin and y - margin[-1][0] < pitch / 2:
            margin[-1][1].append(number)
        else:
            margin.append((y, [number]))
    bars = {}
    for is_left, margin in groups.items():
        for y, numbers in margin:
            height = max(pitch / len(numbers), pitch / 4)
            for index, number in enumerate(sorted(numbers)):
                inner = QPointF(left if is_left else right, y + (index - (len(numbers) - 1) / 2) * height)
                bars[number] = Bar(inner, height, is_left)
    return bars
