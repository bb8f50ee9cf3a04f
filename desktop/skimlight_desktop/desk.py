"""What lies open in the window. Views watch it, and send their wishes through it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, Signal

if TYPE_CHECKING:
    from skimlight import Summary


class Desk(QObject):
    # Each change also emits the signals below it: a new analysis is a new ranking and a new summary.
    analysis_changed = Signal()
    ranking_changed = Signal()
    summary_changed = Signal()

    # Each carries a sentence's number.
    current_changed = Signal(int)
    jumped = Signal(int)
    pin_toggled = Signal(int)
    exclusion_toggled = Signal(int)
    section_exclusion_toggled = Signal(int)

    focus_requested = Signal(str)
    # For the current sentence, at a point on the screen. The reader answers it.
    menu_requested = Signal(QPoint)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.summary: Summary | None = None
        self.excluded: frozenset[int] = frozenset()
        self.passwords: dict[int, str] = {}
        """By source, for the locked PDFs among the documents."""
        self.in_paragraphs = False
        """Whether the summary leaves the window as paragraphs, in place of bullets."""
        self.current: int | None = None
        """The sentence that the user last clicked or stepped to."""
        self.place = 0
        """The sentence at the top of the reader, which the visible view keeps up to date."""

    def show(self, summary: Summary | None, excluded: frozenset[int] = frozenset(), place: int = 0) -> None:
        """Put a summary on the desk. A new analysis opens at sentence `place`."""
        old, self.summary, self.excluded = self.summary, summary, excluded
        if (old and old.analysis) is not (summary and summary.analysis):
            self.current, self.place = None, place
            self.analysis_changed.emit()
        if (old and old.ranking) is not (summary and summary.ranking):
            self.ranking_changed.emit()
        self.summary_changed.emit()

    def set_current(self, number: int) -> None:
        self.current = number
        self.current_changed.emit(number)

    def jump(self, number: int) -> None:
        """Make a sentence current, and bring it into view."""
        self.set_current(number)
        self.jumped.emit(number)
