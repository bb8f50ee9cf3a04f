"""The commands that step from sentence to sentence, and those that act on the current one."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, SignalInstance
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QGuiApplication
from PySide6.QtWidgets import QWidget

from skimlight_desktop.desk import Desk
from skimlight_desktop.views.descriptions import describe
from skimlight_desktop.views.lines import shortened
from skimlight_desktop.views.reader_actions import ReaderActions
from skimlight_desktop.views.standing import standing_of

if TYPE_CHECKING:
    from skimlight.arrays import Ints


class SentenceCommands(QObject):
    def __init__(
        self,
        desk: Desk,
        actions: ReaderActions,
        pane: QWidget,
        is_shown: Callable[[int], bool],
        go_to: Callable[[int], None],
    ) -> None:
        super().__init__(pane)
        self._desk, self._actions, self._pane = desk, actions, pane
        self._is_shown, self._go_to = is_shown, go_to
        self._went: tuple[int, int] | None = None
        actions.next_highlight.triggered.connect(lambda: self.step_highlight(1))
        actions.previous_highlight.triggered.connect(lambda: self.step_highlight(-1))
        actions.next_sentence.triggered.connect(lambda: self.step_sentence(1))
        actions.previous_sentence.triggered.connect(lambda: self.step_sentence(-1))
        actions.pin.triggered.connect(lambda: self._wish(desk.pin_toggled))
        actions.exclude.triggered.connect(lambda: self._wish(desk.exclusion_toggled))
        actions.exclude_section.triggered.connect(lambda: self._wish(desk.section_exclusion_toggled))
        actions.copy.triggered.connect(self._copy)
        desk.summary_changed.connect(self._catch_up)
        desk.current_changed.connect(self._catch_up)
        self._catch_up()

    def step_highlight(self, direction: int) -> None:
        if self._desk.summary:
            self._step(self._desk.summary.numbers, direction, around=True)

    def step_sentence(self, direction: int) -> None:
        if self._desk.summary:
            self._step(self._desk.summary.analysis.candidates, direction, around=False)

    def _step(self, numbers: Ints, direction: int, around: bool) -> None:
        """Go on from the current sentence, or from the top of the view if the user has scrolled away."""
        desk, current = self._desk, self._desk.current
        if current is not None and (self._is_shown(current) or self._went == (current, desk.place)):
            index = numbers.searchsorted(current, "right" if direction > 0 else "left") - (direction < 0)
        else:
            index = numbers.searchsorted(desk.place) - (direction < 0)
        if len(numbers) and (around or 0 <= index < len(numbers)):
            number = int(numbers[index % len(numbers)])
            self._go_to(number)
            self._went = number, desk.place

    def _wish(self, signal: SignalInstance) -> None:
        if self._desk.current is not None:
            signal.emit(self._desk.current)

    def _copy(self) -> None:
        if self._desk.summary and self._desk.current is not None:
            QGuiApplication.clipboard().setText(
                self._desk.summary.analysis.sentences[self._desk.current].text
            )

    def _catch_up(self) -> None:
        desk, do, spoken = self._desk, self._actions, ""
        standing = standing_of(desk, desk.current)
        for action in (do.pin, do.exclude, do.exclude_section, do.copy):
            action.setEnabled(standing is not None)
        if standing and desk.summary and desk.current is not None:
            sentences = desk.summary.analysis.sentences
            do.word_for(
                pinned=standing.pinned,
                excluded=standing.excluded,
                section_excluded=self._section_is_excluded(),
            )
            spoken = f"{shortened(sentences[desk.current].text, 2000)} {describe(desk, desk.current)}"
        if spoken != self._pane.accessibleDescription():
            self._pane.setAccessibleDescription(spoken)
            if spoken and QAccessible.isActive():
                QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._pane, spoken))

    def _section_is_excluded(self) -> bool:
        desk = self._desk
        if not desk.summary or desk.current is None or desk.current not in desk.excluded:
            return False
        section = desk.summary.analysis.sentences.section_of(desk.current)
        return desk.summary.pins.issuperset(set(section) - desk.excluded)
