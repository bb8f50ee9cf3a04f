"""How a long step reports to its caller, and how the caller stops it."""

from collections.abc import Callable
from enum import StrEnum


class Stage(StrEnum):
    READING = "reading"
    PAGES = "pages"  # reading, counted in pages
    ANALYZING = "analyzing"
    RANKING = "ranking"
    EXPORTING = "exporting"


class Cancelled(Exception):
    """Raise this from a progress callback to stop the step that called it."""


Progress = Callable[[Stage, int, int], None]
"""Called often, on the caller's thread, with the stage, the units done and the units in all."""


def no_progress(stage: Stage, done: int, total: int) -> None:
    pass
