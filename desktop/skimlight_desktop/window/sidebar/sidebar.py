"""The left of the window: the list, with its filter, order and count."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QVBoxLayout, QWidget

from skimlight.progress import Progress, Stage
from skimlight_desktop import theme
from skimlight_desktop.actions import choices
from skimlight_desktop.library.entry import Entry, State
from skimlight_desktop.library.vocabulary import words_in
from skimlight_desktop.services import Services
from skimlight_desktop.widgets import bar_layout, label, menu_button, panel, push_button, stack
from skimlight_desktop.window.search_field import SearchField
from skimlight_desktop.window.sidebar.document_list import DocumentList
from skimlight_desktop.window.sidebar.model import Order
from skimlight_desktop.window.wording import Wording
from skimlight_desktop.worker import Latest

_REFRESH_MILLISECONDS = 200


class Sidebar(QWidget):
    def __init__(self, services: Services, row_actions: list[QAction]) -> None:
        super().__init__()
        self._library = services.library
        self._search = Latest(services.new_worker())
        self._wording = Wording(self)
        self.list = DocumentList(services)
        self.list.addActions(row_actions)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.filter = SearchField(
            self.tr("Filter the documents"), self.tr("Filter by name or content"), "search"
        )
        self.sort_menu = QMenu(self.tr("&Sort Documents By"), self)
        self.count = label(role="muted")
        self.stop_button = push_button(self.tr("Stop"), "link")
        self.stop_button.setAccessibleName(self.tr("Stop reading all documents"))
        self._no_match = label(self.tr("No document matches."), "muted")
        self._orders = self._order_actions()
        self._lay_out()

        self._refresher = QTimer(self, singleShot=True, interval=_REFRESH_MILLISECONDS)
        self._refresher.timeout.connect(self._apply_filter)
        self.filter.textChanged.connect(self._apply_filter)
        self.filter.submitted.connect(self._enter_list)
        self.stop_button.clicked.connect(lambda: services.loader.cancel(list(self._library)))
        for signal in (self._library.added, self._library.removed, self._library.changed):
            signal.connect(self._refresh_soon)
        self.set_order(Order.ADDED)
        self._show_count()

    def set_order(self, order: Order) -> None:
        self._orders[order].setChecked(True)
        self.list.rows.set_order(order)
        # Later, because at the start the list has no size yet.
        QTimer.singleShot(0, self, lambda: self.list.scrollTo(self.list.currentIndex()))

    def _order_actions(self) -> dict[Order, QAction]:
        names = {
            Order.ADDED: self.tr("&Latest Added"),
            Order.TITLE: self.tr("&Title"),
            Order.NAME: self.tr("&File Name"),
            Order.LENGTH: self.tr("L&ongest First"),
            Order.STATE: self.tr("&Problems First"),
        }
        return choices(self.sort_menu, names, self.set_order)

    def _lay_out(self) -> None:
        sort = menu_button(self.tr("Sort the documents"), self.sort_menu)
        sort.setIcon(theme.icon("sort"))
        header, footer = panel("bar"), panel("footer")
        for row, wide, narrow in (
            (bar_layout(header), self.filter, sort),
            (bar_layout(footer, 16, 32), self.count, self.stop_button),
        ):
            row.addWidget(wide, 1)
            row.addWidget(narrow)
        stack(self, header, self.list, footer).insertSpacing(1, 4)
        QVBoxLayout(self.list.viewport()).addWidget(self._no_match, alignment=Qt.AlignmentFlag.AlignCenter)

    def _enter_list(self) -> None:
        self.list.step(0)
        self.list.setFocus()

    def _refresh_soon(self) -> None:
        if not self._refresher.isActive():
            self._refresher.start()

    def _apply_filter(self) -> None:
        self._search.cancel()
        words = words_in(self.filter.text())
        if not words:
            self._hide(set())
            return
        store = self._library.store
        names = {entry: f"{entry.title} {entry.name}" for entry in self._library}

        def misses(progress: Progress) -> set[Entry]:
            """Each word must be in the name, the title or the text."""
            folded = {entry: " ".join(words_in(name)) for entry, name in names.items()}
            missed: set[Entry] = set()
            for done, word in enumerate(words):
                progress(Stage.READING, done, len(words))
                having = store.containing(word)
                missed.update(e for e, name in folded.items() if e.id not in having and word not in name)
            return missed

        self._search.submit(misses, done=self._hide, failed=lambda e: store.failed.emit(str(e)))

    def _hide(self, entries: set[Entry]) -> None:
        self.list.hide_rows(entries)
        self._show_count()

    def _show_count(self) -> None:
        total, shown = len(self._library), self.list.rows.rowCount()
        waiting = sum(entry.state is State.WAITING for entry in self._library)
        text = self._wording.documents(total)
        if shown < total:
            text = self.tr("{:,} of {}").format(shown, text)
        if waiting:
            text = self.tr("{} · {:,} to read").format(text, waiting)
        self.count.setText(text)
        self.stop_button.setVisible(waiting > 0)
        self._no_match.setVisible(shown == 0 < total)
