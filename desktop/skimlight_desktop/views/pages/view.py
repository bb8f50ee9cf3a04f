"""A PDF's real pages in one scroll, with the highlights in place and the score bars in the margin."""

import numpy as np
from PySide6.QtCore import QEvent, QRect, Qt, Signal
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent

from skimlight.analysis import Analysis
from skimlight.arrays import Floats, Ints
from skimlight.errors import SkimlightError
from skimlight.exporting import wording
from skimlight_desktop import theme
from skimlight_desktop.desk import Desk
from skimlight_desktop.views.matches import Matches
from skimlight_desktop.views.pages.painting import paint_sheet
from skimlight_desktop.views.pages.sheets import NOWHERE, Pile, pile_up
from skimlight_desktop.views.pages.supply import Supply
from skimlight_desktop.views.sentence_view import SentenceView
from skimlight_desktop.worker import Latest, Worker

FIT_WIDTH = 0.0
_ZOOMS = (0.25, 0.33, 0.5, 0.67, 0.8, 1.0, 1.1, 1.25, 1.5, 1.75, 2.0, 2.5, 3.0, 4.0)
_PIXELS_A_POINT = 96 / 72
_GAP = 14
_SIDE = 16
_BANNER = 26
_READ_AHEAD_SCALE = 3.5  # beyond it, pages are too large to keep any that are out of view
_TALLEST = 30_000


class PagesView(SentenceView):
    turned = Signal(int, int)
    """The sheet in view, from 1, and the number of sheets."""

    def __init__(self, desk: Desk, worker: Worker) -> None:
        super().__init__(desk, "desk")
        self.magnification = FIT_WIDTH
        self.supply = Supply(worker, self)
        self._pile: Pile | None = None
        self._piling = Latest(worker)
        self._fault = ""
        self._heading_for: tuple[int, tuple[int, int] | None, bool] | None = None
        """A sentence, a stretch in it, and whether it goes to the top: the aim, until its page is located."""
        self.setAccessibleName(self.tr("Pages of the document"))
        self.supply.arrived.connect(self._arrived)
        self.moved.connect(self._order_sheets)

    def load(self, analysis: Analysis | None) -> None:
        self._piling.cancel()
        self.supply.clear()
        self._pile, self._heading_for, self._fault = None, None, ""
        if analysis:
            passwords = dict(self.desk.passwords)
            self._piling.submit(
                lambda progress: pile_up(analysis, passwords, progress), done=self._piled, failed=self._failed
            )

    def fit(self) -> None:
        if not (pile := self._pile):
            return
        room, bar = self.viewport().width(), self.horizontalScrollBar()
        centre = (bar.value() + room / 2) / (bar.maximum() + room)
        sizes = np.round(pile.sizes * self._scales(pile.sizes)[:, None])
        heights = sizes[:, 1] + _GAP + [_BANNER * self._has_banner(row) for row in range(len(sizes))]
        heights[-1] += _GAP
        bar.setRange(0, max(0, int(sizes[:, 0].max()) + 2 * _SIDE - room) if self.magnification else 0)
        bar.setPageStep(room)
        bar.setSingleStep(32)
        bar.setValue(round(centre * (bar.maximum() + room) - room / 2))
        self.resize_rows(heights)
        policy = Qt.ScrollBarPolicy
        self.setHorizontalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if bar.maximum() else policy.ScrollBarAlwaysOff
        )

    def zoom(self, steps: int) -> None:
        if not self._pile:
            return
        now = self._frame(self.top_row, 0)[1] / _PIXELS_A_POINT
        further = (
            [z for z in _ZOOMS if z > now * 1.03]
            if steps > 0
            else [z for z in _ZOOMS[::-1] if z < now / 1.03]
        )
        if further or not steps:
            self.magnification = further[: abs(steps)][-1] if steps else FIT_WIDTH
            self.fit()

    def turn_to(self, sheet: int) -> None:
        self.scroll_to(sheet - 1)
        self.scrolled()

    def go_to_place(self) -> None:
        self._head_for(self.desk.place, None, to_top=True)

    def reveal(self, number: int, stretch: tuple[int, int] | None = None) -> None:
        self._head_for(number, stretch, to_top=False)

    def depths(self, numbers: Ints) -> Floats:
        if not self._pile:
            return np.full(len(numbers), np.nan)
        rows = self._pile.first[numbers]
        return np.where(rows == NOWHERE, np.nan, self.fractions(rows, self._pile.shares[numbers]))

    def set_matches(self, matches: Matches, match: int) -> None:
        super().set_matches(matches, match)
        self._order_sheets()

    def scrolled(self) -> None:
        self._heading_for = None
        self._note_place()

    def _piled(self, pile: Pile) -> None:
        if pile.sheets:
            self._pile = pile
            self.set_rows(np.ones(len(pile.sheets)))
            self.fit()
            self._approach()

    def _failed(self, error: SkimlightError) -> None:
        self._fault = str(error)
        self.redraw()

    def _arrived(self) -> None:
        self._approach()
        self.redraw()

    def _head_for(self, number: int, stretch: tuple[int, int] | None, to_top: bool) -> None:
        self._heading_for = number, stretch, to_top
        self._approach()

    def _approach(self) -> None:
        """Scroll to where the aim probably stands, and once its page is located, to where it does."""
        if not (self._heading_for and (pile := self._pile)):
            return
        number, stretch, to_top = self._heading_for
        number = min(number, len(pile.first) - 1)
        if (row := int(pile.first[number])) == NOWHERE or (to_top and number == 0):
            self._heading_for = None
            self.scroll_to(max(0, int(pile.first[: number + 1].max())) if number else 0)
            return
        if stretch:
            sentence = pile.analysis.sentences[number]
            block = pile.analysis.documents[sentence.source].blocks[sentence.block]
            row += (block.page_at(stretch[0]) or 0) - (sentence.page or 0)
        sheet, (frame, scale) = self.supply[row], self._frame(row, 0)
        rects = sheet.placed.rects.get(number) if sheet.placed else None
        if stretch and sheet.matches is self.matches:
            rects = sheet.found.get(self.match) or rects
        if settled := bool(sheet.fault or (sheet.placed and (not stretch or sheet.matches is self.matches))):
            self._heading_for = None
        top = bottom = frame.top() + pile.shares[number] * frame.height()
        if rects:
            top = frame.top() + rects[0].top() * scale
            bottom = frame.top() + max(rect.bottom() for rect in rects) * scale
            bar, x = self.horizontalScrollBar(), frame.left() + rects[0].left() * scale
            if not to_top and not 0 <= x <= self.viewport().width() - min(200, rects[0].width() * scale):
                bar.setValue(round(bar.value() + x - 70))
        if to_top:
            self.scroll_to(row, round(top) - 2)
        elif settled or row not in dict(self.visible_rows()):
            self.bring_into_view(row, top, bottom)
            self._note_place()

    def _note_place(self) -> None:
        if not (pile := self._pile):
            return
        if self.verticalScrollBar().value() == 0:
            self.desk.place = int((pile.first != NOWHERE).argmax())
            return
        for row, y in self.visible_rows():
            placed, (frame, scale) = self.supply[row].placed, self._frame(row, y)
            for number in np.flatnonzero(pile.first == row).tolist():
                if placed and placed.bars:
                    top = placed.rects[number][0].top() * scale if number in placed.bars else -np.inf
                else:
                    top = pile.shares[number] * frame.height()
                if frame.top() + top >= 0:
                    self.desk.place = number
                    return

    def _order_sheets(self) -> None:
        if not (self.isVisible() and (pile := self._pile)) or not (rows := dict(self.visible_rows())):
            return
        near = [row for row in (max(rows) + 1, min(rows) - 1) if 0 <= row < len(pile.sheets)]
        wanted = [
            *rows,
            *(near if self._frame(min(rows), 0)[1] * self.devicePixelRatioF() < _READ_AHEAD_SCALE else ()),
        ]
        scales = self._scales(pile.sizes[wanted]) * self.devicePixelRatioF()
        self.supply.want(pile, dict(zip(wanted, scales.tolist(), strict=True)), self.matches)
        in_view = max(row for row, y in rows.items() if y <= max(0, min(self.viewport().height() // 3, 100)))
        self.turned.emit(in_view + 1, len(pile.sheets))

    def _scales(self, sizes: Floats) -> Floats:
        """Pixels a point, for sheets of these sizes."""
        zoom = min(self.magnification, _ZOOMS[-1]) * _PIXELS_A_POINT
        fitting = max(50, self.viewport().width() - 2 * _SIDE) / sizes[:, 0]
        return np.asarray(np.minimum(zoom or fitting, _TALLEST / sizes[:, 1]))

    def _has_banner(self, row: int) -> bool:
        assert self._pile
        return len(self._pile.analysis.documents) > 1 and self._pile.sheets[row].page == 1

    def _frame(self, row: int, y: int) -> tuple[QRect, float]:
        """Where a sheet lies if its row starts at `y`, and its scale."""
        assert self._pile
        scale, bar = self._scales(self._pile.sizes[row : row + 1]).item(), self.horizontalScrollBar()
        width, height = (round(side * scale) for side in self._pile.sheets[row].size)
        x = (self.viewport().width() + bar.maximum() - width) // 2 - bar.value()
        return QRect(x, y + _GAP + _BANNER * self._has_banner(row), width, height), scale

    def paintEvent(self, event: QPaintEvent) -> None:
        self.targets = []
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), theme.colors().desk)
            painter.setPen(theme.colors().muted)
            painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, self._fault)
            for row, y in self.visible_rows():
                frame, scale = self._frame(row, y)
                if self._pile and self._has_banner(row):
                    painter.setPen(theme.colors().muted)
                    painter.drawText(
                        frame.left(), frame.top() - 10, wording.plain(self._pile.sheets[row].document.name)
                    )
                paint_sheet(painter, self, frame, scale, self.supply[row])

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.supply.clear()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._order_sheets()
        return super().event(event)
