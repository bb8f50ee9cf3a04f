"""The document as running text, with its highlights and a score bar for every sentence."""

from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import (
    QCursor,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)

from skimlight.analysis import Analysis
from skimlight.arrays import Floats, Ints
from skimlight_desktop import theme
from skimlight_desktop.desk import Desk
from skimlight_desktop.views.sentence_view import SentenceView
from skimlight_desktop.views.text.column import Column
from skimlight_desktop.views.text.painting import ParagraphPainter
from skimlight_desktop.views.text.rows import Position, Rows

_SIZES = (11, 12, 13, 14, 15, 16, 17, 18, 20, 22, 24, 28, 32, 40)
_NORMAL_SIZE = 16
_LINE_LENGTH = 37  # in multiples of the size: about 70 letters
_MARGIN = 68


class TextView(SentenceView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "paper")
        self.magnification = _NORMAL_SIZE
        self._column: Column | None = None
        self._anchor: Position | None = None
        self._selection: tuple[Position, Position] | None = None
        self._edge_scrolling = QTimer(self, interval=30)
        self._edge_scrolling.timeout.connect(self._scroll_past_edge)
        self.viewport().setCursor(Qt.CursorShape.IBeamCursor)
        self.setAccessibleName(self.tr("Text of the document"))

    def load(self, analysis: Analysis | None) -> None:
        self._anchor = self._selection = None
        self._column = Column(Rows(analysis), *self._wanted()) if analysis else None
        if self._column:
            self.set_rows(self._column.guesses())

    def fit(self) -> None:
        if self._column and (self._column.width, self._column.size) != self._wanted():
            self._column = Column(self._column.rows, *self._wanted())
            self.resize_rows(self._column.guesses())
        else:
            self.scroll_to(self.top_row, self.top_offset)

    def zoom(self, steps: int) -> None:
        index = max(0, min(_SIZES.index(self._wanted()[1]) + steps, len(_SIZES) - 1))
        self.magnification = _SIZES[index] if steps else _NORMAL_SIZE
        self.fit()

    def measure(self, row: int) -> int:
        return self._column.height(row) if self._column else 0

    def go_to_place(self) -> None:
        if self._column:
            number = min(self.desk.place, len(self._column.rows.sentences) - 1)
            row, top, _ = self._column.extent(number)
            self.scroll_to(row, 0 if number == self._column.rows.numbers(row)[0] else round(top))

    def reveal(self, number: int, stretch: tuple[int, int] | None = None) -> None:
        if self._column:
            self.bring_into_view(*self._column.extent(number, stretch))
            self.scrolled()

    def depths(self, numbers: Ints) -> Floats:
        assert self._column
        return self.fractions(*self._column.rows.places(numbers))

    def scrolled(self) -> None:
        if not (column := self._column):
            return
        rows = (row for row, _ in self.visible_rows() if column.paragraph(row))
        numbers = (number for row in rows for number in column.rows.numbers(row))
        below = (number for number in numbers if column.extent(number)[:2] >= (self.top_row, self.top_offset))
        at_start = self.verticalScrollBar().value() == 0
        self.desk.place = 0 if at_start else next(below, column.rows.numbers(self.top_row)[-1])

    def has_selection(self) -> bool:
        return self._selection is not None

    def copy_selection(self) -> None:
        if self._column and self._selection:
            QGuiApplication.clipboard().setText(self._column.rows.text_between(*sorted(self._selection)))

    def _wanted(self) -> tuple[int, int]:
        """The column's width and the text's size."""
        size = min(_SIZES, key=lambda each: abs(each - self.magnification))
        return max(120, min(_LINE_LENGTH * size, self.viewport().width() - 2 * _MARGIN + 8)), size

    def _left(self) -> int:
        return (self.viewport().width() - self._wanted()[0]) // 2 + 4

    def paintEvent(self, event: QPaintEvent) -> None:
        self.targets = []
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), theme.colors().paper)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._column:
                rows, left = ParagraphPainter(painter, self, self._column, self._selection), self._left()
                for row, y in self.visible_rows():
                    rows.paint(row, left, y)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            position = self._position_at(event.position())
            extends = event.modifiers() & Qt.KeyboardModifier.ShiftModifier and self._anchor
            self._select(self._anchor if extends else position, position)
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._select(self._anchor, self._position_at(event.position()))
            if (
                not 0 <= event.position().y() < self.viewport().height()
                and not self._edge_scrolling.isActive()
            ):
                self._edge_scrolling.start()
        else:
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._edge_scrolling.stop()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        position = self._position_at(event.position())
        if self._column and position and (paragraph := self._column.paragraph(position[0])):
            start, end = paragraph.lines.word_at(position[1] - paragraph.start)
            self._select((position[0], paragraph.start + start), (position[0], paragraph.start + end))

    def event(self, event: QEvent) -> bool:
        # While text is selected, Copy means that text, and not the summary.
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and self._takes(event)
        ):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (self._column and self._takes(event)):
            super().keyPressEvent(event)
        elif event.matches(QKeySequence.StandardKey.Copy):
            self.copy_selection()
        else:
            last = len(self._column.rows) - 1
            self._select((0, 0), (last, self._column.rows.stretch(last)[1]))

    def _takes(self, event: QKeyEvent) -> bool:
        copies = self.has_selection() and event.matches(QKeySequence.StandardKey.Copy)
        return copies or event.matches(QKeySequence.StandardKey.SelectAll)

    def _scroll_past_edge(self) -> None:
        point = self.viewport().mapFromGlobal(QCursor.pos())
        if beyond := point.y() - max(0, min(point.y(), self.viewport().height())):
            self.verticalScrollBar().setValue(self.verticalScrollBar().value() + beyond)
            self._select(self._anchor, self._position_at(QPointF(point)))

    def _position_at(self, point: QPointF) -> Position | None:
        if not self._column or not (found := self.row_at(point.y())):
            return None
        row, y = found
        paragraph, origin = (
            self._column.paragraph(row),
            QPointF(self._left(), y + self._column.first_line(row)),
        )
        return row, paragraph.offset_at(point - origin) if paragraph else 0

    def _select(self, anchor: Position | None, cursor: Position | None) -> None:
        self._anchor = anchor
        self._selection = (anchor, cursor) if anchor and cursor and anchor != cursor else None
        self.viewport().update()
