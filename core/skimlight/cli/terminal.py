"""Standard error: a line for each failure, and on a terminal also progress and password prompts."""

import os
import sys
import time
import unicodedata
from contextlib import suppress

from skimlight.cli.arguments import PROGRAM
from skimlight.exporting.wording import plain
from skimlight.log import explain_failure
from skimlight.progress import Stage

SECONDS_BETWEEN_REPORTS = 0.1
_USUAL_WIDTH = 80


class Terminal:
    def __init__(self) -> None:
        self.failed = False
        self.subject = ""
        """What the progress line is about."""
        self.mid_line = False
        """Whether output has stopped within a line, which progress would overwrite."""
        self._live = sys.stderr.isatty()
        self._shown_columns = 0
        self._shown_at = 0.0

    def progress(self, stage: Stage, done: int, total: int) -> None:
        if not self._live or self.mid_line or time.monotonic() - self._shown_at < SECONDS_BETWEEN_REPORTS:
            return
        if stage is Stage.PAGES:
            state = f"page {done} of {total}"
        else:
            state = f"{stage} {done / total:.0%}" if total else stage
        # A line that wraps could not be erased, so the subject gives way.
        room = _terminal_width() - 1
        subject = plain(self.subject)[:room]
        while subject and _columns(f"{subject}: {state}") > room:
            subject = subject[:-1]
        line = f"{subject}: {state}"[:room]
        self._write(f"\r{line}{' ' * (self._shown_columns - _columns(line))}")
        self._shown_columns, self._shown_at = _columns(line), time.monotonic()

    def clear(self) -> None:
        if self._shown_columns:
            self._write(f"\r{' ' * self._shown_columns}\r")
            self._shown_columns = 0

    def fail(self, name: object, error: Exception, advice: str = "") -> None:
        self.failed = True
        self.clear()
        message = ": ".join(filter(None, (PROGRAM, str(name), explain_failure(error))))
        self._write(plain(f"{message} {advice}").rstrip() + "\n")

    def ask_password(self, name: str, *, again: bool) -> str:
        """Empty if there is nobody to ask, or the user gives none."""
        if not (self._live and sys.stdin and sys.stdin.isatty()):
            return ""
        from getpass import getpass

        self.clear()
        try:
            return getpass(f"{'That did not open it. ' * again}Password for {plain(name)} (Enter skips it): ")
        except EOFError:
            self._write("\n")
            return ""

    def _write(self, text: str) -> None:
        with suppress(OSError):  # the summaries are still wanted when nobody reads the messages
            sys.stderr.write(text)
            sys.stderr.flush()


def _terminal_width() -> int:
    with suppress(OSError):  # Windows takes NUL for a terminal, though it has no size
        return os.get_terminal_size(sys.stderr.fileno()).columns or _USUAL_WIDTH
    return _USUAL_WIDTH


def _columns(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in text)
