"""Unexpected exceptions: a short message for the user, and a traceback in a log file.

An exception's message may quote a document or a password, so the log holds only its type and its frames.
"""

import contextlib
import time
import traceback
from collections.abc import Iterator
from pathlib import Path

from skimlight.errors import SkimlightError

_MAX_BYTES = 500_000


def log_path() -> Path:
    from platformdirs import user_log_path

    return user_log_path("Skimlight", appauthor=False) / "skimlight.log"


def explain_failure(error: BaseException) -> str:
    """What to tell the user about any exception. One that nobody expected is logged."""
    if isinstance(error, SkimlightError):
        return str(error)
    if isinstance(error, MemoryError):
        return "There is not enough memory for this."
    message = f"Something went wrong ({type(error).__name__})."
    with contextlib.suppress(OSError):
        message += f" The details are in {_record(error)}"
    return message


def _record(error: BaseException) -> Path:
    import platform

    path = log_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and path.stat().st_size > _MAX_BYTES:
        path.replace(path.with_suffix(".old.log"))
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')} Python {platform.python_version()} {platform.platform()}"
    with path.open("a", encoding="utf-8", errors="replace") as file:
        file.write(f"{heading}\n{''.join(_traceback_lines(error))}\n")
    return path


def _traceback_lines(error: BaseException | None) -> Iterator[str]:
    seen: set[int] = set()
    while error and id(error) not in seen:
        kind = type(error)
        yield f"{'Caused by ' if seen else ''}{kind.__module__}.{kind.__qualname__}\n"
        yield from traceback.format_tb(error.__traceback__)
        seen.add(id(error))
        error = error.__cause__ or error.__context__
