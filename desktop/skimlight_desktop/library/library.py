"""The list of documents. Every change goes through here, and on to the store and the window."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from textwrap import shorten
from uuid import NAMESPACE_OID, uuid5

from PySide6.QtCore import QObject, Signal

from skimlight_desktop.library.entry import Entry, Overview, State
from skimlight_desktop.library.marks import Marks
from skimlight_desktop.library.store import Store

_NAME_LENGTH = 60


class Library(QObject):
    # Each carries a list of entries.
    added = Signal(object)
    removed = Signal(object)
    changed = Signal(object)

    marked = Signal(object)
    """Carries the entry whose pins or exclusions changed."""

    def __init__(self, store: Store, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.store = store
        self._entries = {entry.id: entry for entry in sorted(store.entries, key=lambda each: each.position)}
        self._removed: dict[str, Entry] = {}
        """Kept for undo, and so that a document that is added again has its pins."""
        store.entries.clear()

    def __iter__(self) -> Iterator[Entry]:
        return iter(self._entries.values())

    def __len__(self) -> int:
        return len(self._entries)

    def __contains__(self, entry: Entry) -> bool:
        return entry.id in self._entries

    def get(self, id: str) -> Entry | None:
        return self._entries.get(id)

    def add_files(self, paths: Iterable[Path]) -> list[Entry]:
        """The rows of these resolved paths, new or old."""
        known = {entry.path: entry for entry in (*self._removed.values(), *self)}
        return self._add_on_top([known.get(path) or Entry(_readable(path.name), path) for path in paths])

    def add_text(self, text: str) -> Entry:
        text = _readable(text)
        id = uuid5(NAMESPACE_OID, text).hex
        opening = text.lstrip()[: 2 * _NAME_LENGTH].partition("\n")[0]
        name = shorten(opening, _NAME_LENGTH, placeholder="…").removeprefix("…") or opening[:_NAME_LENGTH]
        entry = self._entries.get(id) or self._removed.get(id) or Entry(name, id=id)
        self.store.save_pasted(entry, text)
        return self._add_on_top([entry])[0]

    def restore(self, entries: Sequence[Entry]) -> None:
        """Put rows into the list, unless their files have one."""
        taken = {entry.path for entry in self} - {None}
        if new := [entry for entry in entries if entry not in self and entry.path not in taken]:
            for entry in new:
                self._entries[entry.id] = entry
                self._removed.pop(entry.id, None)
            self.store.save(new)
            self.added.emit(new)

    def remove(self, entries: Sequence[Entry]) -> None:
        if present := [entry for entry in entries if entry in self]:
            for entry in present:
                self._removed[entry.id] = self._entries.pop(entry.id)
            self.store.delete(present)
            self.removed.emit(present)

    def update(self, entries: Sequence[Entry]) -> None:
        """Call this after changing entries."""
        if present := [entry for entry in entries if entry in self]:
            self.store.save(present)
            self.changed.emit(present)

    def relocate(self, entry: Entry, path: Path) -> None:
        """Point a row at its file's new place. A row that the file has there already joins it."""
        twins = [other for other in self if other.path == path and other is not entry]
        entry.marks += tuple(mark for twin in twins for mark in twin.marks if mark not in entry.marks)
        entry.path, entry.name = path, _readable(path.name)
        self.remove(twins)
        self.update([entry])

    def marks_of_missing(self, overview: Overview) -> Marks:
        """For a moved file that is added anew, and not located."""
        same = (entry for entry in self if entry.state is State.MISSING and entry.overview == overview)
        return next((entry.marks for entry in same if entry.marks), ())

    def clear(self) -> None:
        self.remove(list(self))
        self._removed.clear()
        self.store.clear()

    def _add_on_top(self, entries: list[Entry]) -> list[Entry]:
        new = [entry for entry in entries if entry not in self]
        top = min((entry.position for entry in (*self, *self._removed.values())), default=0)
        for position, entry in enumerate(new, top - len(new)):
            entry.position = position
        self.restore(new)
        return entries


def _readable(text: str) -> str:
    """Without lone surrogates, which stand for the undecodable bytes of a file name."""
    return text.encode(errors="replace").decode()
