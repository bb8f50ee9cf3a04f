"""The right of the window: the chosen sentences and the key phrases."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QAction, QFocusEvent
from PySide6.QtWidgets import QWidget

from skimlight.exporting import wording
from skimlight_desktop import theme
from skimlight_desktop.desk import Desk
from skimlight_desktop.views.key_phrases import KeyPhrases
from skimlight_desktop.views.lines import shortened
from skimlight_desktop.widgets import bar_layout, panel, stack, tool_button, yielding_label

if TYPE_CHECKING:
    from skimlight import Summary
    from skimlight_desktop.views.summary_list import SummaryList

_WORDS_A_MINUTE = 230
_MAX_NOTES = 3


class SummaryPane(QWidget):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._desk = desk
        self.group_action = QAction(theme.icon("group"), self.tr("Group Summary Under &Headings"), self)
        self.group_action.setCheckable(True)
        self.list: SummaryList | None = None
        self.headline, self.note, self.phrases = (
            yielding_label(role="heading"),
            yielding_label(role="note", wrap=True),
            KeyPhrases(desk),
        )
        self.headline.setToolTip(self.tr("How long the summary and the whole text take to read"))
        header, self._notes, self._middle = panel("bar"), QWidget(), QWidget()
        row = bar_layout(header, 16)
        row.addWidget(self.headline, 1)
        self._group_button = tool_button(self.group_action)
        row.addWidget(self._group_button)
        stack(self._notes, self.note).setContentsMargins(8, 8, 12, 2)
        stack(self, header, self._notes, self._middle, self.phrases).setStretchFactor(self._middle, 1)
        self.phrases.hide()
        self.setMinimumWidth(240)
        self.group_action.toggled.connect(self._catch_up)
        desk.summary_changed.connect(self._catch_up)
        self._catch_up()

    def state(self) -> dict[str, Any]:
        return {"grouped": self.group_action.isChecked()}

    def restore(self, state: dict[str, Any]) -> None:
        self.group_action.setChecked(state.get("grouped") is True)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.list:
            self.list.setFocus()

    def _catch_up(self) -> None:
        summary = self._desk.summary
        if summary and not self.list:
            from skimlight_desktop.views.summary_list import SummaryList

            self.list = SummaryList(self._desk)
            stack(self._middle, self.list)
            QWidget.setTabOrder(self._group_button, self.list)
        if self.list:
            self.list.show_summary(self.group_action.isChecked())
        self.group_action.setEnabled(summary is not None)
        self.headline.setText(self._headline(summary) if summary else self.tr("Summary"))
        notes = self._notes_on(summary) if summary else []
        self.note.setText("\n".join(notes))
        self._notes.setVisible(bool(notes))

    def _notes_on(self, summary: Summary) -> list[str]:
        notes = [shortened(note, 300) for note in self._caveats(summary)]
        if len(notes) > _MAX_NOTES:
            notes[_MAX_NOTES - 1 :] = [self.tr("More documents have pages without readable text.")]
        if not len(summary.numbers):
            notes.append(self.tr("Every sentence is excluded, so the summary is empty."))
        return notes

    def _caveats(self, summary: Summary) -> Iterator[str]:
        """As the exports say them, but in the window's language."""
        if summary.ranking.focus_missed:
            missed = self.tr("Nothing matches the focus “{0}”, so this is the general summary.")
            yield missed.format(wording.plain(summary.ranking.settings.focus))
        one = self.tr("Page {0} has no readable text, so the summary does not cover it.")
        many = self.tr("Pages {0} have no readable text, so the summary does not cover them.")
        documents = summary.analysis.documents
        for document, name in zip(documents, wording.source_names(documents), strict=True):
            if missing := document.pages_without_text:
                pages = wording.page_runs(missing, document.page_labels)
                pages = self.tr("{0} of {1}").format(pages, name) if len(documents) > 1 else pages
                yield (one if len(missing) == 1 else many).format(pages)

    def _headline(self, summary: Summary) -> str:
        """Such as "8 sentences · 1 of 24 min"."""
        count, number = len(summary.numbers), self.locale().toString
        sentences = self.tr("1 sentence") if count == 1 else self.tr("{0} sentences").format(number(count))
        part, whole = (
            max(1, round(each / _WORDS_A_MINUTE)) for each in (summary.words, summary.analysis.words)
        )
        if whole < 120:
            time = self.tr("{0} of {1} min").format(part, whole)
        elif part < 120:
            time = self.tr("{0} min of {1} h").format(part, number(round(whole / 60)))
        else:
            time = self.tr("{0} of {1} h").format(*(number(round(each / 60)) for each in (part, whole)))
        return wording.SEPARATOR.join((sentences, time) if count and whole > 1 else (sentences,))
