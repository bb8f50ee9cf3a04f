"""Step five: a summary into a file."""

from pathlib import Path

from skimlight.progress import Progress, no_progress
from skimlight.ranking.selection import Summary


def render(
    summary: Summary, format: str = "text", *, password: str | None = None, progress: Progress = no_progress
) -> bytes:
    raise NotImplementedError


def export(
    summary: Summary,
    path: str | Path,
    format: str | None = None,
    *,
    password: str | None = None,
    progress: Progress = no_progress,
) -> None:
    raise NotImplementedError
