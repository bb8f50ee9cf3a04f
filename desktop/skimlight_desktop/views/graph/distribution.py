"""How the scores are spread: a histogram on its side, the best at the top."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from skimlight.arrays import Ints
from skimlight.ranking.rank import Ranking
from skimlight_desktop import theme
from skimlight_desktop.desk import Desk
from skimlight_desktop.theme import fill_rounded
from skimlight_desktop.typography import scaled
from skimlight_desktop.views.descriptions import score_text
from skimlight_desktop.views.graph.plot import Plot

_BINS = 28
_AXIS = 36
_ROUND = (1, 10, 100, 0.1, 2, 0.5, 5, 20, 0.2)  # the first that have room are shown


class Distribution(Plot):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.setAccessibleName(self.tr("Distribution of the scores"))
        self._ranking: Ranking | None = None
        self._bins: Ints = np.zeros(0, int)
        self._labels: list[tuple[float, float]] = []
        self.setFixedWidth(150)

    def show_ranking(self, ranking: Ranking | None) -> None:
        self._ranking = ranking
        if ranking:
            # The axis is that of the score bars, on which a few high scores don't squeeze the rest together.
            candidates = ranking.analysis.candidates
            scores, strengths = np.sort(ranking.scores[candidates]), ranking.strengths[candidates]
            self._bins = np.clip((1 - strengths) * _BINS, 0, _BINS - 1).astype(int)
            labels = [scores[-1], *(each for each in _ROUND if scores[0] < each < scores[-1]), scores[0]]
            self._labels = list(zip(labels, np.interp(labels, scores, np.sort(strengths)), strict=True))
        self.hover(None)
        self.update()

    def _area(self) -> QRectF:
        return QRectF(self.rect()).adjusted(_AXIS, 46, -14, -20)

    def sentence_at(self, point: QPointF) -> int | None:
        """The best sentence of the bin at this height."""
        if not self._ranking:
            return None
        area = self._area()
        members = self._ranking.analysis.candidates[
            self._bins == (point.y() - area.top()) * _BINS // area.height()
        ]
        return int(members[self._ranking.scores[members].argmax()]) if len(members) else None

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (self._ranking and self.desk.summary):
            return
        colors, area, candidates = theme.colors(), self._area(), self._ranking.analysis.candidates
        counts = np.bincount(self._bins, minlength=_BINS)
        picks = np.bincount(self._bins[candidates.searchsorted(self.desk.summary.numbers)], minlength=_BINS)
        lit = self.desk.current if self.hovered is None else self.hovered
        lit_bins = self._bins[candidates == lit].tolist() if lit is not None else []
        pitch, middle = area.height() / _BINS, Qt.AlignmentFlag.AlignVCenter
        with QPainter(self) as painter:
            painter.fillRect(0, 14, 1, self.height() - 28, colors.line)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(scaled(self.font(), 0.9))
            for index in np.flatnonzero(counts).tolist():
                length = max(3, (area.width() - 22) * counts[index] / counts.max())
                bar = QRectF(area.left(), round(area.top() + index * pitch), length, max(1, round(pitch) - 2))
                fill_rounded(painter, [bar], colors.muted if index in lit_bins else colors.quiet_bar, 1.5)
                if picks[index]:
                    chosen = QRectF(
                        bar.x(), bar.y(), max(3, length * picks[index] / counts[index]), bar.height()
                    )
                    fill_rounded(painter, [chosen], colors.bar, 1.5)
                    painter.setPen(colors.accent)
                    label = QRectF(bar.right() + 4, bar.center().y() - 10, 60, 20)
                    painter.drawText(label, middle, self.locale().toString(int(picks[index])))
            painter.setPen(colors.muted)
            painter.drawText(QRectF(12, 12, self.width(), 20), middle, self.tr("Sentences by score"))
            self._paint_axis(painter, area)

    def _paint_axis(self, painter: QPainter, area: QRectF) -> None:
        taken: list[float] = []
        for score, strength in self._labels:
            y = area.bottom() - area.height() * strength
            if all(abs(y - other) > 26 for other in taken):
                taken.append(y)
                flags = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight
                painter.drawText(QRectF(0, y - 10, _AXIS - 6, 20), flags, score_text(score))
