"""Step one: files into documents."""

import stat
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from pkgutil import resolve_name

from skimlight.document import Document, Role
from skimlight.errors import ReadError
from skimlight.helpers.pool import LONG_TEXT, work_on_text
from skimlight.limits import check_size
from skimlight.progress import Progress, Stage, no_progress
from skimlight.reading.folders import find_documents
from skimlight.reading.formats import HEAD_BYTES, SUFFIXES, Format, format_of_file, format_of_text
from skimlight.reading.sections import ensure_prose, mark_references

__all__ = ["SUFFIXES", "find_documents", "read", "read_text"]


def read(path: str | Path, *, password: str | None = None, progress: Progress = no_progress) -> Document:
    """Raises ReadError or LimitError, with the cause, for a file that can't be read."""
    path = Path(path)
    with _causes_named():
        found, size = _examine(path)
        if found.name == "pdf":
            document: Document = resolve_name(f"{__name__}.{found.reader}")(path, password, progress)
        elif size < LONG_TEXT:
            (document,) = _read_file(path, found, progress)
        else:
            job = partial(_read_file, path.absolute(), found, no_progress)
            with work_on_text(job, size, partial(progress, Stage.READING, 0, 0)) as results:
                (document,) = results
    return replace(document, name=path.name, path=path)


def read_text(text: str | bytes, *, name: str = "Text", progress: Progress = no_progress) -> Document:
    """Read pasted or piped text, which may be Markdown or the source of a web page."""
    head = text[:HEAD_BYTES]
    found = format_of_text(head.encode(errors="replace") if isinstance(head, str) else head)
    check_size(len(text), found.limit, found.description)
    return replace(_parse(text if isinstance(text, str) else _decode(text), found, progress), name=name)


def _read_file(path: Path, found: Format, progress: Progress) -> Iterator[Document]:
    with _causes_named():
        yield _parse(_decode(path.read_bytes()) if found.is_text else path, found, progress)


def _examine(path: Path) -> tuple[Format, int]:
    status = path.stat()
    if stat.S_ISDIR(status.st_mode):
        next(path.iterdir(), None)  # raises the cause, if the folder can't be listed
        raise ReadError("It is a folder, not a document.")
    if not stat.S_ISREG(status.st_mode):
        raise ReadError("It is a pipe or a device, not a regular file.")  # opening one may wait for ever
    with path.open("rb") as file:
        head = file.read(HEAD_BYTES)
    if not head:
        raise ReadError("It is empty.")
    found = format_of_file(path.suffix.lower(), head)
    check_size(status.st_size, found.limit, found.description)
    return found, status.st_size


@contextmanager
def _causes_named() -> Iterator[None]:
    try:
        yield
    except (FileNotFoundError, NotADirectoryError) as error:
        raise ReadError("It was not found. It may have been moved or deleted.") from error
    except PermissionError as error:
        raise ReadError("Permission to read it was denied.") from error
    except OSError as error:
        raise ReadError(f"It could not be read: {error.strerror or error}.") from error


def _decode(data: bytes) -> str:
    from skimlight.reading.decoding import decode  # the window lists the formats long before it reads one

    return decode(data)


def _parse(content: str | Path, found: Format, progress: Progress) -> Document:
    document: Document = resolve_name(f"{__name__}.{found.reader}")(content, progress)
    if not document.blocks:
        raise ReadError("It has no text.")
    blocks = tuple(ensure_prose(mark_references(document.blocks)))
    title = next((block.text for block in blocks if block.role is Role.TITLE), "")
    return replace(document, blocks=blocks, title=document.title or title, format=found.name)
