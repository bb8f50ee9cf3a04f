"""The bar that finds words in the open documents."""

from bisect import bisect_left
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit

from skimlight.errors import SkimlightError
from skimlight_desktop import theme
from skimlight_desktop.desk import Desk
from skimlight_desktop.views.matches import Matches, find_matches
from skimlight_desktop.views.reader_actions import ReaderActions
from skimlight_desktop.widgets import bar_layout, tool_button, yielding_label
from skimlight_desktop.worker import Latest, Worker


class FindBar(QFrame):
    changed = Signal()
    stepped = Signal()
    closed = Signal()

    def __init__(self, desk: Desk, worker: Worker, actions: ReaderActions) -> None:
        super().__init__()
        self._desk, self._finding = desk, Latest(worker)
        self._origin: int | None = None
        """Where the typing began. Each letter moves the reader, but searches from here."""
        self.matches, self.match = Matches(), -1
        self.field = QLineEdit(placeholderText=self.tr("Find in the document"), maxLength=500)
        self.field.setAccessibleName(self.field.placeholderText())
        self.field.addAction(theme.icon("search", "muted"), QLineEdit.ActionPosition.LeadingPosition)
        self.count = yielding_label(role="muted")
        close = QAction(theme.icon("cancel"), self.tr("Close Find"), self)
        self.setProperty("role", "bar")
        layout = bar_layout(self, 12)
        layout.addWidget(self.field, 3)
        layout.addSpacing(8)
        layout.addWidget(self.count, 2)
        self.last_button = tool_button(close)
        for button in (tool_button(actions.find_previous), tool_button(actions.find_next), self.last_button):
            layout.addWidget(button)
        self.hide()
        close.triggered.connect(self.dismiss)
        actions.find_next.triggered.connect(lambda: self.step(1))
        actions.find_previous.triggered.connect(lambda: self.step(-1))
        self.field.textChanged.connect(lambda: self._search(go=True))
        desk.analysis_changed.connect(self._search)

    def open(self) -> None:
        self._origin = None
        if self.isHidden():
            self.show()
            self._search(go=True)
        self.field.setFocus()
        self.field.selectAll()

    def dismiss(self) -> None:
        self.closed.emit()
        self.hide()
        self._search()

    def step(self, direction: int) -> None:
        if self.isHidden():
            self.open()
        elif self.matches:
            self._origin = None
            self._show(self.matches, (max(self.match, -(direction > 0)) + direction) % len(self.matches))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.step(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        else:
            super().keyPressEvent(event)

    def _search(self, go: bool = False) -> None:
        self._finding.cancel()
        query, summary = self.field.text(), self._desk.summary
        searches = summary and query.strip() and not self.isHidden()
        if not (searches and go):  # while the user types, the last matches stay until the next are found
            self._show(Matches(), -1)
            self.count.clear()
            self._origin = None
        if summary and searches:
            work = partial(find_matches, summary.analysis.sentences, query)
            self._finding.submit(work, done=partial(self._found, go), failed=self._failed)

    def _found(self, go: bool, matches: Matches) -> None:
        if go and self._origin is None:
            self._origin = self._desk.place
        nearest = bisect_left(matches.numbers, self._origin or 0) % len(matches) if go and matches else -1
        self._show(matches, nearest)

    def _failed(self, error: SkimlightError) -> None:
        self.count.setText(str(error))

    def _show(self, matches: Matches, match: int) -> None:
        self.matches, self.match = matches, match
        counts = (self.locale().toString(each) for each in (match + 1, len(matches)))
        words = self.tr("{0} of {1}") if match >= 0 else self.tr("{1} found")
        self.count.setText(words.format(*counts) if matches else self.tr("Not found"))
        self.changed.emit()
        if match >= 0:
            self.stepped.emit()
