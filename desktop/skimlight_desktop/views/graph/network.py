"""The sentences as dots, sized by score and joined by similarity."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap

from skimlight.arrays import Floats
from skimlight_desktop import theme
from skimlight_desktop.desk import Desk
from skimlight_desktop.theme import with_alpha
from skimlight_desktop.views.graph.layout import LARGEST, Layout
from skimlight_desktop.views.graph.plot import Plot
from skimlight_desktop.views.standing import Standing, standing_of

_MARGIN = 26
_PLAIN = Standing(0, chosen=False, pinned=False, excluded=False, current=False)


class Network(Plot):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.setAccessibleName(self.tr("Graph of the sentences"))
        self.nodes: Layout | None = None
        self.notice = ""
        self._plain, self._marked = QPixmap(), QPixmap()
        self._plain_of: object = None
        self._marked_of: object = None

    def show_nodes(self, nodes: Layout | None, notice: str = "") -> None:
        self.nodes, self.notice, self._plain_of = nodes, notice, None
        self.hover(None)
        self.update()

    def points(self) -> Floats:
        if not self.nodes:
            return np.zeros((0, 2))
        room = np.array((self.width(), self.height()))
        # A few nodes stay together, and no shape is stretched far.
        span = np.minimum(room - 2 * _MARGIN, min(1.5 * room.min(), 90 * len(self.nodes.numbers) ** 0.5))
        return np.asarray(room / 2 + (self.nodes.points - 0.5) * span)

    def sentence_at(self, point: QPointF) -> int | None:
        if not self.nodes:
            return None
        gaps = np.linalg.norm(self.points() - (point.x(), point.y()), axis=1) - self._radii(self.nodes)
        return int(self.nodes.numbers[gaps.argmin()]) if gaps.min() < 8 else None

    def _radii(self, nodes: Layout) -> Floats:
        side = min(self.width(), self.height()) - 2 * _MARGIN
        return nodes.sizes * min(16, max(3, LARGEST * side / len(nodes.sizes) ** 0.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        colors = theme.colors()
        with QPainter(self) as painter:
            if not (nodes := self.nodes):
                painter.setPen(colors.muted)
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.notice)
                return
            numbers, radii = nodes.numbers.tolist(), self._radii(nodes).tolist()
            points = [QPointF(x, y) for x, y in self.points().tolist()]
            standings = [standing_of(self.desk, number) or _PLAIN for number in numbers]
            painter.drawPixmap(0, 0, self._picture(nodes, points, radii, standings))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if (lit := self.desk.current if self.hovered is None else self.hovered) in numbers:
                centre = numbers.index(lit)
                edges = [edge for edge in nodes.edges if centre in edge[:2]]
                _paint_edges(painter, edges, points, colors.text)
                for node in (*(a + b - centre for a, b, _ in edges), centre):
                    _paint_node(painter, points[node], radii[node], standings[node], node == centre)

    def _picture(
        self, nodes: Layout, points: list[QPointF], radii: list[float], standings: list[Standing]
    ) -> QPixmap:
        """Drawing is slow, so the plain graph is kept, and so is a copy with the picks on it."""
        colors, ratio = theme.colors(), self.devicePixelRatioF()
        if self._plain_of != (key := (self.size(), ratio, colors)):
            self._plain, self._plain_of, self._marked_of = QPixmap(self.size() * ratio), key, None
            self._plain.setDevicePixelRatio(ratio)
            self._plain.fill(colors.paper)
            with QPainter(self._plain) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                _paint_edges(painter, nodes.edges, points, colors.quiet_bar)
                for point, radius in zip(points, radii, strict=True):
                    _paint_node(painter, point, radius, _PLAIN, False)
        if self._marked_of != (picks := [(standing.chosen, standing.icon) for standing in standings]):
            self._marked, self._marked_of = self._plain.copy(), picks
            with QPainter(self._marked) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                for point, radius, standing in zip(points, radii, standings, strict=True):
                    if standing.chosen or standing.excluded:
                        _paint_node(painter, point, radius, standing, False)
        return self._marked


def _paint_edges(
    painter: QPainter, edges: list[tuple[int, int, float]], points: list[QPointF], color: QColor
) -> None:
    for a, b, cosine in edges:
        painter.setPen(QPen(with_alpha(color, min(0.9, 0.4 + cosine)), 0.55 + 2.6 * cosine))
        painter.drawLine(QLineF(points[a], points[b]))


def _paint_node(painter: QPainter, point: QPointF, radius: float, standing: Standing, lit: bool) -> None:
    colors = theme.colors()
    radius = max(radius, 8) if standing.icon else radius
    fill = colors.bar if standing.chosen else colors.hover if standing.excluded else colors.quiet_bar
    ring = [(radius + 3.6, colors.text)] if lit else [(radius + 3, colors.bar)] if standing.chosen else []
    painter.setPen(Qt.PenStyle.NoPen)
    for size, color in (
        *ring,
        (radius + 1.6, colors.paper),
        (radius, fill),
    ):  # fills are quicker than outlines
        painter.setBrush(color)
        painter.drawEllipse(point, size, size)
    if standing.icon:
        box = QRectF(point.x() - 7, point.y() - 7, 14, 14)
        theme.draw_icon(painter, standing.icon, box, colors.paper if standing.chosen else colors.muted)
