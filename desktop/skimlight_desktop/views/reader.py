"""The middle of the window: the Text, Pages and Graph views, and the commands that act in them."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from skimlight_desktop.desk import Desk
from skimlight_desktop.views.find_bar import FindBar
from skimlight_desktop.views.ink import Mode
from skimlight_desktop.views.reader_actions import ReaderActions
from skimlight_desktop.views.reader_bar import ReaderBar
from skimlight_desktop.views.sentence_commands import SentenceCommands
from skimlight_desktop.widgets import chain_tabs, panel, stack
from skimlight_desktop.worker import Worker

if TYPE_CHECKING:
    from skimlight_desktop.views.graph.view import GraphView
    from skimlight_desktop.views.sentence_view import SentenceView
    from skimlight_desktop.views.why_panel import WhyPanel


class ReaderPane(QWidget):
    """Each view is built when it is first needed, which keeps NumPy out of the window's first paint."""

    def __init__(self, desk: Desk, worker: Worker, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._desk, self._worker = desk, worker
        self.commands = do = ReaderActions(self)
        self.view_actions = list(do.views.values())
        self.mode_actions = list(do.modes.values())
        self.zoom_actions = [do.zoom_in, do.zoom_out, do.zoom_reset]
        self.find_actions = [do.find, do.find_next, do.find_previous]
        self.go_actions = [do.next_highlight, do.previous_highlight, do.next_sentence, do.previous_sentence]
        self.sentence_actions = [do.pin, do.exclude, do.exclude_section, do.copy, do.why]
        self.addActions(do.findChildren(QAction))

        self.view = self._wanted = self._last_read = "text"
        self.mode = Mode.HIGHLIGHTS
        self.readers: dict[str, SentenceView] = {}
        self.graph: GraphView | None = None
        self.why: WhyPanel | None = None
        self._magnifications: dict[str, float] = {}
        self.bar, self.find_bar = ReaderBar(do), FindBar(desk, worker, do)
        self._stack, self._blank = QStackedWidget(), panel("paper")
        self._stack.addWidget(self._blank)
        self._front: QWidget = self._blank
        self._layout = stack(self, self.bar, self.find_bar, self._stack)
        self._layout.setStretchFactor(self._stack, 1)
        self._sentences = SentenceCommands(desk, do, self, self._is_shown, self._go_to)

        for name, action in do.views.items():
            action.triggered.connect(partial(self.show_view, name))
        for mode, action in do.modes.items():
            action.triggered.connect(partial(self.set_mode, mode))
        for action, steps in zip(self.zoom_actions, (1, -1, 0), strict=True):
            action.triggered.connect(partial(self._zoom, steps))
        do.find.triggered.connect(self.find_bar.open)
        do.why.toggled.connect(self._show_why)
        self.find_bar.changed.connect(self._pass_matches)
        self.find_bar.stepped.connect(self._reveal_match)
        self.find_bar.closed.connect(self.setFocus)
        desk.analysis_changed.connect(self._present)
        desk.jumped.connect(self._reveal)
        desk.menu_requested.connect(self._open_menu)
        self._present()

    def state(self) -> dict[str, Any]:
        zooms = self._magnifications | {name: view.magnification for name, view in self.readers.items()}
        return {
            "view": self._wanted,
            "mode": self.mode.value,
            "why": self.commands.why.isChecked(),
            "zoom": zooms,
        }

    def restore(self, state: dict[str, Any]) -> None:
        """What is missing or makes no sense stays as it is."""
        zooms = state.get("zoom")
        for name, value in zooms.items() if isinstance(zooms, dict) else ():
            if isinstance(value, int | float) and 0 <= value < 100:
                self._magnifications[name] = value
                if view := self.readers.get(name):
                    view.magnification = value
                    view.fit()
        self.mode = next((mode for mode in Mode if mode == state.get("mode")), self.mode)
        self._wanted = next((name for name in self.commands.views if name == state.get("view")), self._wanted)
        self.commands.why.setChecked(state.get("why") is True)
        self._present()

    def show_view(self, name: str, _checked: bool = False) -> None:
        current = self._desk.current
        in_view = current is not None and self._is_shown(current)
        self._wanted = name
        self._present()
        if in_view and current is not None and self.view in self.readers:
            self.readers[self.view].reveal(current)
        self.setFocus()

    def set_mode(self, mode: Mode, _checked: bool = False) -> None:
        self.mode = mode
        self._present()

    def focusInEvent(self, event: QFocusEvent) -> None:
        # As a focus proxy, the view would make the Tab key skip the bar above it.
        self._front.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not self.find_bar.isHidden():
            self.find_bar.dismiss()
        elif event.key() == Qt.Key.Key_Escape and self.commands.why.isChecked():
            self.commands.why.toggle()
        else:
            super().keyPressEvent(event)

    def _present(self) -> None:
        """Bring the wanted view to the front, or the text where there are no pages."""
        do, summary = self.commands, self._desk.summary
        has_pages = bool(summary and any(each.format == "pdf" for each in summary.analysis.documents))
        self.view = "text" if self._wanted == "pages" and not has_pages else self._wanted
        reads = self.view != "graph"
        self._last_read = self.view if reads else self._last_read
        for action in (*self.view_actions, *self.find_actions, *self.go_actions, do.why):
            action.setEnabled(summary is not None)
        for action in (*self.mode_actions, *self.zoom_actions):
            action.setEnabled(summary is not None and reads)
        do.views["pages"].setEnabled(has_pages)
        do.views[self.view].setChecked(True)
        do.modes[self.mode].setChecked(True)
        do.word_zoom(pages=self.view == "pages")
        self.bar.present(self.view, self.mode)
        front = self._blank if not summary else self._reader(self.view) if reads else self._graph()
        for view in self.readers.values():
            view.set_mode(self.mode)
        self._show_why()
        had_focus, self._front = self._front.hasFocus(), front
        self._stack.setCurrentWidget(front)
        if had_focus:
            front.setFocus()

    def _reader(self, name: str) -> SentenceView:
        if name not in self.readers:
            view = self.readers[name] = self._pages() if name == "pages" else self._text()
            view.magnification = self._magnifications.get(name, view.magnification)
            view.set_matches(self.find_bar.matches, self.find_bar.match)
            view.stepped.connect(self._sentences.step_sentence)
            self._add(view)
        return self.readers[name]

    def _text(self) -> SentenceView:
        from skimlight_desktop.views.text.view import TextView

        return TextView(self._desk)

    def _pages(self) -> SentenceView:
        from skimlight_desktop.views.pages.view import PagesView

        view = PagesView(self._desk, self._worker)
        view.turned.connect(self.bar.show_page)
        self.bar.page.valueChanged.connect(view.turn_to)
        return view

    def _graph(self) -> GraphView:
        if not self.graph:
            from skimlight_desktop.views.graph.view import GraphView

            self.graph = GraphView(self._desk, self._worker)
            self._add(self.graph)
        return self.graph

    def _add(self, view: QWidget) -> None:
        self._stack.addWidget(view)
        self._order_tabs()

    def _order_tabs(self) -> None:
        """What is built late would otherwise come last in the whole window."""
        views = map(self._stack.widget, range(1, self._stack.count()))
        chain_tabs(self.find_bar.last_button, *filter(None, views), *(self.why.controls if self.why else ()))

    def _show_why(self) -> None:
        wanted = self.commands.why.isChecked() and self._desk.summary is not None
        if wanted and not self.why:
            from skimlight_desktop.views.why_panel import WhyPanel

            self.why = WhyPanel(self._desk, self._worker, self.commands)
            self._layout.addWidget(self.why)
            self._order_tabs()
        if self.why and self.why.isVisibleTo(self) != wanted:
            current = self._desk.current
            in_view = wanted and current is not None and self._is_shown(current)
            self.why.setVisible(wanted)
            if in_view and current is not None and self.view in self.readers:
                self._layout.activate()
                self.readers[self.view].reveal(current)

    def _zoom(self, steps: int, _checked: bool = False) -> None:
        self.readers[self.view].zoom(steps)

    def _is_shown(self, number: int) -> bool:
        return self.view not in self.readers or self.readers[self.view].shows(number)

    def _go_to(self, number: int) -> None:
        """A step from the keyboard stays in the graph, where a jump would leave it."""
        (self._desk.set_current if self.view == "graph" else self._desk.jump)(number)

    def _reveal(self, number: int, stretch: tuple[int, int] | None = None) -> None:
        if not (summary := self._desk.summary):
            return
        analysis = summary.analysis
        on_paper = analysis.documents[analysis.sentences.source[number]].format == "pdf"
        if (view := self._last_read if on_paper else "text") != self.view:
            self._wanted = view
            self._present()
        if not self.isVisible():
            self._desk.place = number
        self.readers[self.view].reveal(number, stretch)

    def _pass_matches(self) -> None:
        for view in self.readers.values():
            view.set_matches(self.find_bar.matches, self.find_bar.match)

    def _reveal_match(self) -> None:
        matches, index = self.find_bar.matches, self.find_bar.match
        self._desk.set_current(matches.numbers[index])
        self._reveal(matches.numbers[index], (matches.starts[index], matches.ends[index]))

    def _open_menu(self, point: QPoint) -> None:
        do, menu = self.commands, QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if (view := self.readers.get(self.view)) and view.hasFocus() and view.has_selection():
            menu.addAction(self.tr("Copy Se&lection"), view.copy_selection)
            menu.addSeparator()
        menu.addActions([do.pin, do.exclude, do.exclude_section])
        menu.addSeparator()
        menu.addActions([do.copy, do.why])
        menu.popup(point)
