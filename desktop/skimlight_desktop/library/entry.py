"""One row of the document list."""

from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from skimlight.progress import Stage


class State(StrEnum):
    WAITING = "waiting"
    READY = "ready"
    STOPPED = "stopped"
    LOCKED = "locked"
    MISSING = "missing"
    FAILED = "failed"


class Overview(NamedTuple):
    """What a row shows of its document, also while that isn't in memory."""

    title: str
    pages: int
    words: int
    top_sentence: str
    language: str


class Verdict(StrEnum):
    PIN = "pin"
    EXCLUDE = "exclude"
    RESTORE = "restore"  # an exception within an excluded section


class Mark(NamedTuple):
    """The reader's verdict on a sentence, or on the section that starts with it."""

    verdict: Verdict
    whole_section: bool
    text: str
    """The sentence. For a locked PDF, only a hash of it."""
    near: int
    """Its number in the document when it was marked, which tells equal sentences apart."""


class Stamp(NamedTuple):
    """Changes when a file does."""

    size: int
    modified: int


def stamp_of(path: Path) -> Stamp | None:
    """None if the file is gone. One that is only out of reach is left for its reader to explain."""
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError:
        return Stamp(-1, -1)
    return Stamp(status.st_size, status.st_mtime_ns)


@dataclass(eq=False)
class Entry:
    """Only the window's thread changes an entry. A job works on a copy."""

    name: str
    path: Path | None = None
    """None for pasted text."""
    id: str = field(default_factory=lambda: uuid4().hex)
    position: int = 0
    state: State = State.WAITING
    overview: Overview | None = field(default=None, repr=False)
    stamp: Stamp | None = None
    language: str | None = None
    """The user's choice, in place of the detected one."""
    marks: tuple[Mark, ...] = field(default=(), repr=False)
    place: int = 0

    # These last only as long as the process.
    problem: str = ""
    progress: tuple[Stage, int, int] | None = None
    password: str | None = field(default=None, repr=False)

    @property
    def title(self) -> str:
        return (self.overview and self.overview.title) or self.name

    @property
    def busy(self) -> bool:
        return self.state is State.WAITING or self.progress is not None

    @property
    def blocked(self) -> bool:
        """Whether it takes a step by the user, or a change of the file, to read it."""
        return self.state not in (State.WAITING, State.READY)
