"""What the Text and Pages views share: the place, the pointer, the matches and the strip."""

import numpy as np
from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QResizeEvent, QShowEvent, QWheelEvent

from skimlight.analysis import Analysis
from skimlight.arrays import Floats, Ints
from skimlight_desktop.desk import Desk
from skimlight_desktop.views.ink import Mode, Target
from skimlight_desktop.views.matches import Matches
from skimlight_desktop.views.scroller import Scroller
from skimlight_desktop.views.strip import Strip

_WHEEL_NOTCH = 120


class SentenceView(Scroller):
    """While hidden it does no work. It catches up with the desk when it is shown."""

    stepped = Signal(int)

    def __init__(self, desk: Desk, ground: str) -> None:
        """`ground` names the colour behind the rows."""
        super().__init__()
        self.setProperty("role", ground)
        self.desk = desk
        self.mode = Mode.HIGHLIGHTS
        self.magnification = 0.0
        """The text's size or the pages' zoom. Call `fit` after a change."""
        self.matches, self.match = Matches(), -1
        self.hovered: int | None = None
        self.targets: list[Target] = []  # as last painted
        self._analysis: Analysis | None = None
        self._wheel = 0
        self._strip = Strip(self, self._ticks)
        self.setViewportMargins(0, 0, self._strip.width(), 0)
        self._strip.chosen.connect(desk.jump)
        self.moved.connect(self._strip.update)
        desk.analysis_changed.connect(self._catch_up)
        desk.summary_changed.connect(self.redraw)
        desk.current_changed.connect(self.redraw)

    def load(self, analysis: Analysis | None) -> None:
        raise NotImplementedError

    def fit(self) -> None:
        """Adapt to a new size or magnification."""
        raise NotImplementedError

    def zoom(self, steps: int) -> None:
        """Enlarge or shrink; no steps means back to normal."""
        raise NotImplementedError

    def go_to_place(self) -> None:
        """Scroll to the desk's place."""
        raise NotImplementedError

    def reveal(self, number: int, stretch: tuple[int, int] | None = None) -> None:
        """Bring a sentence into view, or just a stretch of its block."""
        raise NotImplementedError

    def depths(self, numbers: Ints) -> Floats:
        """How far down the view each of these sentences stands, from 0 to 1; NaN if it isn't there."""
        raise NotImplementedError

    def shows(self, number: int) -> bool:
        return any(each == number for _, each in self.targets)

    def set_mode(self, mode: Mode) -> None:
        self.mode = mode
        self.redraw()

    def set_matches(self, matches: Matches, match: int) -> None:
        self.matches, self.match = matches, match
        self.redraw()

    def redraw(self) -> None:
        self.viewport().update()
        self._strip.update()

    def sentence_at(self, point: QPointF) -> int | None:
        """The candidate under a point, by its words or its bar."""
        return next((number for rect, number in self.targets if rect.contains(point)), None)

    def _ticks(self) -> tuple[Ints, Floats, Floats]:
        if not self.desk.summary or self._analysis is not self.desk.summary.analysis:
            return np.zeros(0, int), np.zeros(0), np.zeros(0)
        chosen, found = self.desk.summary.numbers, np.asarray(self.matches.numbers, np.int32)
        return chosen, self.depths(chosen), self.depths(found[:: 1 + len(found) // 5000])

    def _catch_up(self) -> None:
        analysis = self.desk.summary.analysis if self.desk.summary and self.isVisible() else None
        if analysis is not self._analysis:
            self._analysis, self.hovered, self.targets = analysis, None, []
            self.clear_rows()
            self.load(analysis)
        self.go_to_place()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._catch_up()

    def resizeEvent(self, event: QResizeEvent) -> None:
        port = self.viewport().geometry()
        self._strip.setGeometry(port.right() + 1, port.top(), self._strip.width(), port.height())
        self.fit()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._hover(None)
        return super().viewportEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self.sentence_at(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        number = self.sentence_at(event.position())
        if number is not None:
            self.desk.set_current(number)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        point = event.globalPos()
        if event.reason() == QContextMenuEvent.Reason.Keyboard:
            rects = [rect for rect, number in self.targets if number == self.desk.current]
            point = self.viewport().mapToGlobal(rects[0].bottomLeft().toPoint()) if rects else point
        elif self.sentence_at(QPointF(event.pos())) is None and not self.has_selection():
            return
        self.desk.menu_requested.emit(point)

    def has_selection(self) -> bool:
        return False

    def copy_selection(self) -> None:
        pass

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right) and not self.horizontalScrollBar().maximum():
            self.stepped.emit(1 if event.key() == Qt.Key.Key_Right else -1)
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().wheelEvent(event)
            return
        self._wheel += event.angleDelta().y()
        if steps := int(self._wheel / _WHEEL_NOTCH):
            self._wheel = 0
            self.zoom(steps)

    def _hover(self, number: int | None) -> None:
        if number != self.hovered:
            self.hovered = number
            self.viewport().update()
