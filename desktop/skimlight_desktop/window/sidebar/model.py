"""The list's rows, sorted and filtered.

Qt's own models hold them. A model written in Python would wait for a busy worker once for every row.
"""

from enum import StrEnum

from PySide6.QtCore import QModelIndex, QObject, QPersistentModelIndex, QSortFilterProxyModel, Qt
from PySide6.QtGui import QStandardItem, QStandardItemModel

from skimlight_desktop.library.entry import Entry, State
from skimlight_desktop.library.library import Library
from skimlight_desktop.window.wording import Wording

_ID, _SORT_KEY, _SHOWN = range(Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 3)
_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemNeverHasChildren
_STATES = (State.FAILED, State.MISSING, State.LOCKED, State.STOPPED, State.WAITING, State.READY)


class Order(StrEnum):
    ADDED = "added"
    TITLE = "title"
    NAME = "name"
    LENGTH = "length"
    STATE = "state"


class DocumentModel(QSortFilterProxyModel):
    def __init__(self, library: Library, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.order = Order.ADDED
        self._library = library
        self._wording = Wording(self)
        self._items: dict[Entry, QStandardItem] = {}
        self._hidden: set[Entry] = set()
        self._rows = QStandardItemModel(0, 1, self)
        self.setSourceModel(self._rows)
        self.setSortRole(_SORT_KEY)
        self.setSortLocaleAware(True)
        self.setFilterRole(_SHOWN)
        self.setFilterFixedString("yes")
        self.sort(0)
        self._add(list(library))
        library.added.connect(self._add)
        library.removed.connect(self._remove)
        library.changed.connect(self._refresh)

    def entry(self, index: QModelIndex | QPersistentModelIndex) -> Entry | None:
        return self._library.get(index.data(_ID))

    def entries(self) -> list[Entry]:
        """Those that the filter lets through, in the list's order."""
        return [entry for row in range(self.rowCount()) if (entry := self.entry(self.index(row, 0)))]

    def index_of(self, entry: Entry) -> QModelIndex:
        item = self._items.get(entry)
        return self.mapFromSource(item.index()) if item else QModelIndex()

    def set_order(self, order: Order) -> None:
        if order is not self.order:
            self.order = order
            self._set_quietly(_SORT_KEY, {entry: self._sort_key(entry) for entry in self._items})

    def hide(self, entries: set[Entry]) -> bool:
        """Show all but these, and tell whether that is a change."""
        if flipped := (entries ^ self._hidden) & self._items.keys():
            self._hidden = entries
            self._set_quietly(_SHOWN, {entry: "no" if entry in entries else "yes" for entry in flipped})
        return bool(flipped)

    def _set_quietly(self, role: int, values: dict[Entry, object]) -> None:
        """Sort and filter once, not once for each row."""
        self._rows.blockSignals(True)
        for entry, value in values.items():
            self._items[entry].setData(value, role)
        self._rows.blockSignals(False)
        self.invalidate()

    def _add(self, entries: list[Entry]) -> None:
        self._hidden.difference_update(entries)
        for entry in entries:
            item = self._items[entry] = QStandardItem()
            item.setFlags(_FLAGS)
            item.setData(entry.id, _ID)
            item.setData("yes", _SHOWN)
        self._refresh(entries)
        self._rows.invisibleRootItem().appendRows([self._items[entry] for entry in entries])

    def _remove(self, entries: list[Entry]) -> None:
        rows = sorted(self._items.pop(entry).row() for entry in entries)
        while rows:  # from the end, a run of neighbours at a time
            first = last = rows.pop()
            while rows and rows[-1] == first - 1:
                first = rows.pop()
            self._rows.removeRows(first, last - first + 1)

    def _refresh(self, entries: list[Entry]) -> None:
        for entry in entries:
            item = self._items[entry]
            item.setText(entry.title)
            item.setData(self._sort_key(entry), _SORT_KEY)
            item.setAccessibleDescription(f"{self._wording.status(entry)}. {self._wording.detail(entry)}")

    def _sort_key(self, entry: Entry) -> object:
        match self.order:
            case Order.ADDED:
                return entry.position
            case Order.TITLE:
                return entry.title.casefold()
            case Order.NAME:
                return entry.name.casefold()
            case Order.LENGTH:
                return -entry.overview.words if entry.overview else 0
            case Order.STATE:
                return _STATES.index(entry.state) + entry.position / 1e9  # within a state, as they were added
