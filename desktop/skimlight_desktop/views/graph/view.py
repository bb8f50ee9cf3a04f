"""The graph beside the distribution, above a caption that shows the sentence under the pointer."""

from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QVBoxLayout

from skimlight.arrays import best_first
from skimlight.errors import SkimlightError
from skimlight.ranking.rank import Ranking
from skimlight.ranking.selection import Summary
from skimlight_desktop.desk import Desk
from skimlight_desktop.views.descriptions import describe
from skimlight_desktop.views.graph.distribution import Distribution
from skimlight_desktop.views.graph.layout import NODES, Layout, lay_out
from skimlight_desktop.views.graph.network import Network
from skimlight_desktop.views.lines import shortened
from skimlight_desktop.widgets import panel, yielding_label
from skimlight_desktop.worker import Latest, Worker

_RESERVED = NODES * 3 // 4


class GraphView(QFrame):
    def __init__(self, desk: Desk, worker: Worker) -> None:
        super().__init__()
        self._desk, self._laying_out = desk, Latest(worker)
        self._ranking: Ranking | None = None
        self._included: set[int] = set()
        self.network, self.distribution = Network(desk), Distribution(desk)
        self.caption, self._details = yielding_label(wrap=True), yielding_label(role="muted")
        self.caption.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.caption.setFixedHeight(3 * self.fontMetrics().lineSpacing() + 2)
        footer = panel("footer")
        lines = QVBoxLayout(footer)
        lines.setContentsMargins(16, 10, 16, 8)
        lines.setSpacing(3)
        lines.addWidget(self._details)
        lines.addWidget(self.caption)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.addWidget(self.network, 0, 0)
        grid.addWidget(self.distribution, 0, 1)
        grid.addWidget(footer, 1, 0, 1, 2)
        grid.setRowStretch(0, 1)
        self.setProperty("role", "paper")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(self.tr("Graph of the document"))
        for plot in (self.network, self.distribution):
            plot.hover_changed.connect(self._describe)
        desk.summary_changed.connect(self._catch_up)
        desk.current_changed.connect(self._describe)

    def showEvent(self, event: QShowEvent) -> None:
        self._catch_up()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Arrows walk the nodes by score, and Enter goes to the sentence."""
        keys, nodes, current = Qt.Key, self.network.nodes, self._desk.current
        step = {keys.Key_Right: 1, keys.Key_Down: 1, keys.Key_Left: -1, keys.Key_Up: -1}.get(
            Qt.Key(event.key())
        )
        if step and nodes:
            order = nodes.numbers[best_first(nodes.ranking.scores[nodes.numbers])].tolist()
            self._desk.set_current(
                order[(order.index(current) + step) % len(order) if current in order else 0]
            )
        elif event.key() in (keys.Key_Return, keys.Key_Enter) and current is not None:
            self._desk.jump(current)
        else:
            super().keyPressEvent(event)

    def _catch_up(self) -> None:
        summary = self._desk.summary
        ranking = summary.ranking if summary else None
        if ranking is not self._ranking:
            self._laying_out.cancel()
            nodes, self._included = self.network.nodes, set()
            self._ranking = ranking if self.isVisible() else None
            self.distribution.show_ranking(self._ranking)
            # While a focus is being typed, the old picture stays until the new one is ready.
            if not (nodes and self._ranking and nodes.ranking.analysis is self._ranking.analysis):
                self.network.show_nodes(None, self.tr("Drawing the graph…") if summary else "")
        if summary and self.isVisible():
            self._order_layout(summary)
        self._describe()

    def _order_layout(self, summary: Summary) -> None:
        """Keep room for the pins and the next picks, so that the slider seldom moves a node."""
        order = summary.ranking.order
        chosen = order[np.isin(order, summary.numbers)][:_RESERVED].tolist()
        needed = list(dict.fromkeys([*sorted(summary.pins), *chosen]))[:_RESERVED]
        if self._included and self._included.issuperset(needed):
            return
        self._included = set(list(dict.fromkeys(needed + order[:_RESERVED].tolist()))[:_RESERVED])
        work = partial(lay_out, summary.ranking, frozenset(self._included))
        self._laying_out.submit(work, done=self._laid_out, failed=self._failed)

    def _laid_out(self, nodes: Layout) -> None:
        self._included = set(nodes.numbers.tolist())
        self.network.show_nodes(nodes)
        self._describe()

    def _failed(self, error: SkimlightError) -> None:
        self.network.show_nodes(None, str(error))

    def _describe(self) -> None:
        summary, nodes = self._desk.summary, self.network.nodes
        numbers = (self.network.hovered, self.distribution.hovered, self._desk.current)
        number = next((each for each in numbers if each is not None), None)
        details = caption = ""
        if summary and self._ranking and number is not None:
            details = describe(self._desk, number)
            caption = shortened(summary.analysis.sentences[number].text, self.width() * 3 // 7)
        elif summary and nodes:
            counts = (
                self.locale().toString(len(each)) for each in (nodes.numbers, summary.analysis.candidates)
            )
            details = self.tr("{0} of {1} sentences").format(*counts)
            caption = self.tr(
                "A larger dot scores higher, and a ringed one is in the summary. Lines join each sentence to "
                "those most like it. Point at a dot to read it, and click to go there."
            )
        self._details.setText(details)
        self.caption.setText(caption)
        self.update()
