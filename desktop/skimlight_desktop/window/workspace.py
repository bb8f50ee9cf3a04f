"""The reader and the summary, side by side. This module is loaded after the first paint."""

from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QSplitter, QWidget

from skimlight_desktop.jobs.session import Phase
from skimlight_desktop.services import Services
from skimlight_desktop.views.reader import ReaderPane
from skimlight_desktop.views.summary_pane import SummaryPane
from skimlight_desktop.widgets import label, stack
from skimlight_desktop.window.saved_state import from_text, to_text
from skimlight_desktop.window.wording import Wording

_PATIENCE_MILLISECONDS = 250
_NAMES_LISTED = 3


class Workspace(QSplitter):
    def __init__(self, services: Services) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=1)
        self._session = services.session
        self._wording = Wording(self)
        self.reader = ReaderPane(services.desk, services.new_worker())
        self.summary = SummaryPane(services.desk)
        self.left_out = label(role="note", wrap=True)
        self.ranking = QProgressBar(textVisible=False, maximum=0)
        self.ranking.setAccessibleName(self.tr("Ranking anew"))

        right, self._inset = QWidget(), QWidget()
        stack(self._inset, self.left_out).setContentsMargins(10, 0, 10, 10)
        stack(right, self.summary, self._inset, self.ranking).setStretchFactor(self.summary, 1)
        self.addWidget(self.reader)
        self.addWidget(right)
        self.setStretchFactor(0, 1)
        self.setSizes([650, 350])

        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MILLISECONDS)
        self._patience.timeout.connect(self.ranking.show)
        self._session.changed.connect(self._show_state)
        self._show_state()

    def state(self) -> dict[str, Any]:
        return {
            "reader": self.reader.state(),
            "summary": self.summary.state(),
            "split": to_text(self.saveState()),
        }

    def restore(self, state: dict[str, Any]) -> None:
        self.reader.restore(state.get("reader", {}))
        self.summary.restore(state.get("summary", {}))
        self.restoreState(from_text(state.get("split", "")))

    def _show_state(self) -> None:
        if self._session.phase is not Phase.RANKING:
            self._patience.stop()
            self.ranking.hide()
        elif not self._patience.isActive():
            self._patience.start()
        blocked = [entry for entry in self._session.entries if entry.blocked]
        names = [f"{entry.name} ({self._wording.status(entry).lower()})" for entry in blocked[:_NAMES_LISTED]]
        if len(blocked) > len(names):
            names.append(self.tr("and {:,} more").format(len(blocked) - len(names)))
        self.left_out.setText(self.tr("Not in this summary: {}.").format(", ".join(names)))
        self._inset.setVisible(bool(blocked))
