"""The changes that can be undone."""

from collections.abc import Sequence

from PySide6.QtGui import QUndoCommand

from skimlight_desktop.library.entry import Entry
from skimlight_desktop.library.library import Library
from skimlight_desktop.library.marks import Marks


class Remove(QUndoCommand):
    def __init__(self, text: str, library: Library, entries: Sequence[Entry]) -> None:
        super().__init__(text)
        self._library, self._entries = library, entries

    def redo(self) -> None:
        self._library.remove(self._entries)

    def undo(self) -> None:
        self._library.restore(self._entries)


class ChangeMarks(QUndoCommand):
    def __init__(self, text: str, library: Library, entry: Entry, marks: Marks) -> None:
        super().__init__(text)
        self._library, self._entry, self._other = library, entry, marks

    def redo(self) -> None:
        self._entry.marks, self._other = self._other, self._entry.marks
        self._library.update([self._entry])
        self._library.marked.emit(self._entry)

    undo = redo
