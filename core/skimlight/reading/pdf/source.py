"""The file on disk, and whether it is still the one that was read."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from skimlight.document import Document
from skimlight.errors import ReadError

_CHUNK = 4 << 20
_MOST_REMEMBERED = 1000
_digests: dict[tuple[object, ...], str] = {}  # so that drawing a page does not hash the file again


class Source(NamedTuple):
    path: Path
    password: str | None

    def __repr__(self) -> str:
        return f"Source({self.path})"


@contextmanager
def steady(path: Path, tick: Callable[[], None]) -> Iterator[str]:
    """Give the file's digest, and raise ReadError if the file changes before the block ends."""
    try:
        stamp = _stamp(path)
        digest = _digests.get(stamp) or _hash(path, tick)
        yield digest
        if _stamp(path) != stamp:
            raise ReadError("It changed while it was being read.")
    except FileNotFoundError:
        raise ReadError("It has been moved or deleted.") from None
    except PermissionError:
        raise ReadError("You don't have permission to read it.") from None
    if len(_digests) > _MOST_REMEMBERED:
        _digests.clear()
    _digests[stamp] = digest


@contextmanager
def unchanged(
    document: Document, password: str | None, tick: Callable[[], None] = lambda: None
) -> Iterator[Source]:
    if document.format != "pdf" or document.path is None:
        raise ReadError("It is not a PDF, so it has no pages to show.")
    with steady(document.path, tick) as digest:
        if digest != document.digest:
            raise ReadError("It has changed since it was read. Read it again first.")
        yield Source(document.path.absolute(), password)


def _stamp(path: Path) -> tuple[object, ...]:
    status = path.stat()
    return path, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _hash(path: Path, tick: Callable[[], None]) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while chunk := file.read(_CHUNK):
            digest.update(chunk)
            tick()
    return digest.hexdigest()
