"""The large part of the window. It shows the workspace when there is a summary, and a notice otherwise."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit, QStackedWidget, QWidget

from skimlight.options import Method
from skimlight.progress import Stage
from skimlight_desktop import theme
from skimlight_desktop.actions import action
from skimlight_desktop.jobs.session import Phase
from skimlight_desktop.library.entry import Entry, State
from skimlight_desktop.services import Services
from skimlight_desktop.window.intake import Intake
from skimlight_desktop.window.notice import Notice
from skimlight_desktop.window.row_actions import RowActions
from skimlight_desktop.window.wording import Wording

if TYPE_CHECKING:
    from skimlight_desktop.window.workspace import Workspace

_PATIENCE_MILLISECONDS = 150


class MainArea(QStackedWidget):
    def __init__(self, services: Services, intake: Intake, rows: RowActions) -> None:
        super().__init__()
        self._session, self._desk, self._loader = services.session, services.desk, services.loader
        self._intake, self._rows = intake, rows
        self._wording = Wording(self)
        self._workspace: Workspace | None = None
        self.notice = Notice()
        self.addWidget(self.notice)
        self._unlock = action(self, self.tr("Unlock"), self.notice.submit_password)
        self._use_auto = action(
            self, self.tr("Use the Auto Method"), lambda: self._session.choose(method=Method.AUTO)
        )

        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MILLISECONDS)
        self._patience.timeout.connect(lambda: self._keeping_focus(lambda: self._raise(self.notice)))
        self.notice.password_entered.connect(rows.unlock)
        self._session.opened.connect(lambda: self.notice.password.setText(""))
        self._session.changed.connect(self._show)
        self._loader.progressed.connect(self._show_if_open)
        self._show()

    def set_workspace(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self.addWidget(workspace)
        self._show()

    def face(self) -> QWidget:
        """Where the keyboard goes on the present page."""
        if self._workspace and self.currentWidget() is self._workspace:
            return self._workspace.reader
        return self.notice.face

    def offer_password_field(self) -> None:
        if self.face() is self.notice.password:
            self.face().setFocus()

    def _show_if_open(self, entry: Entry) -> None:
        if entry in self._session.entries:
            self._show()

    def _show(self) -> None:
        self._keeping_focus(self._choose_page)

    def _keeping_focus(self, change: Callable[[], None]) -> None:
        focused, before = self.window().focusWidget() or self.window(), self.face()
        change()
        # A password must not be typed into the focus box, which is remembered.
        asks_password = self.face() is self.notice.password and isinstance(focused, QLineEdit)
        if self.face() is not before and (self.isAncestorOf(focused) or asks_password):
            self.face().setFocus()

    def _choose_page(self) -> None:
        phase = self._session.phase
        if self._desk.summary and self._workspace:
            self._raise(self._workspace)
        elif phase in (Phase.READING, Phase.RANKING, Phase.SHOWN):
            self._present_progress()
            if self.currentWidget() is self.notice:
                self._raise(self.notice)
            elif not self._patience.isActive():
                # The next document is usually there at once, and a flash of progress would only distract.
                self.setUpdatesEnabled(False)
                self._patience.start()
        else:
            if phase is Phase.EMPTY:
                self._present_welcome()
            elif phase is Phase.FAILED:
                self._present_failed_ranking()
            else:
                self._present_blocked()
            self._raise(self.notice)

    def _raise(self, page: QWidget) -> None:
        self._patience.stop()
        self.setCurrentWidget(page)
        self.setUpdatesEnabled(True)

    def _present_welcome(self) -> None:
        self.notice.present(
            theme.app_icon(),
            self.tr("Drop documents here"),
            self.tr("Skimlight lights up the sentences that matter.\nEvery one of them is the author’s own."),
            [self._intake.open, self._intake.paste, self._intake.sample],
            footnote=self.tr(
                "PDF, Word, EPUB, saved web pages, Markdown, text, or a whole folder.\n"
                "Nothing leaves this computer."
            ),
            inviting=True,
        )

    def _present_progress(self) -> None:
        entries = self._session.entries
        if self._session.phase is Phase.READING and len(entries) > 1:
            done, total = (
                sum(bool(entry.blocked or self._loader.get(entry)) for entry in entries),
                len(entries),
            )
            message = self.tr("Reading document {:,} of {:,}…").format(done + 1, total)
        else:
            reading = self._session.phase is Phase.READING
            start = (Stage.READING if reading else Stage.RANKING, 0, 0)
            step, done, total = (entries[0].progress if reading else self._session.progress) or start
            message = self._wording.progress(step, done, total)
        icon = theme.icon("document" if len(entries) == 1 else "together", "quiet_bar")
        self.notice.present(
            icon, self._wording.title(entries), message, [None, self._rows.stop], progress=(done, total)
        )

    def _present_failed_ranking(self) -> None:
        auto = self._session.settings.method is Method.AUTO
        self.notice.present(
            theme.icon("warning", "quiet_bar"),
            self._wording.title(self._session.entries),
            self._session.problem,
            [self._rows.retry] if auto else [self._use_auto, self._rows.retry],
        )

    def _present_blocked(self) -> None:
        entries, rows = self._session.entries, self._rows
        entry = next((each for each in entries if each.state is State.LOCKED), entries[0])
        footnote = str(entry.path or "")
        if entry.state is State.LOCKED:
            icon, actions = "lock", [self._unlock]
            message = entry.problem or self.tr("This PDF is locked. Enter its password to read it.")
            footnote = self.tr("Skimlight forgets the password, and the text, when it closes.")
        elif entry.state is State.STOPPED:
            icon, actions = "document", [rows.retry, rows.remove]
            message = self.tr("You stopped the reading.")
        elif entry.state is State.MISSING:
            icon, actions = "warning", [rows.locate, rows.remove]
            message = self.tr("The file was moved, renamed or deleted. Locate it, and your pins come along.")
        else:
            icon, actions, message = "warning", [rows.retry, rows.reveal, rows.remove], entry.problem
        self.notice.present(
            theme.icon(icon, "quiet_bar"),
            entry.title,
            message,
            [each for each in actions if each.isEnabled()],
            footnote=footnote,
            ask_password=entry.state is State.LOCKED,
        )
