"""Step one: files into documents."""

import stat
from dataclasses import replace
from pathlib import Path
from pkgutil import resolve_name

from skimlight.document import Document, Role
from skimlight.errors import ReadError
from skimlight.limits import check_size
from skimlight.progress import Progress, no_progress
from skimlight.reading.folders import find_documents
from skimlight.reading.formats import HEAD_BYTES, SUFFIXES, Format, format_of_file, format_of_text
from skimlight.reading.sections import ensure_prose, mark_references

__all__ = ["SUFFIXES", "find_documents", "read", "read_text"]


def read(path: str | Path, *, password: str | None = None, progress: Progress = no_progress) -> Document:
    """Raises ReadError or LimitError, with the cause, for a file that can't be read."""
    path = Path(path)
    try:
        found = _examine(path)
        reader = resolve_name(f"{__name__}.{found.reader}")
        if found.name == "pdf":
            document: Document = reader(path, password, progress)
            return replace(document, name=path.name, path=path)
        document = reader(_decode(path.read_bytes()) if found.is_text else path, progress)
    except OSError as error:
        raise ReadError(_cause(error)) from error
    return _finished(document, found, path.name, path)


def read_text(text: str | bytes, *, name: str = "Text", progress: Progress = no_progress) -> Document:
    """Read pasted or piped text, which may be Markdown or the source of a web page."""
    head = text[:HEAD_BYTES]
    found = format_of_text(head.encode(errors="replace") if isinstance(head, str) else head)
    check_size(len(text), found.limit, found.description)
    reader = resolve_name(f"{__name__}.{found.reader}")
    return _finished(reader(text if isinstance(text, str) else _decode(text), progress), found, name, None)


def _examine(path: Path) -> Format:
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
    return found


def _cause(error: OSError) -> str:
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return "It was not found. It may have been moved or deleted."
    if isinstance(error, PermissionError):
        return "Permission to read it was denied."
    return f"It could not be read: {error.strerror or error}."


def _decode(data: bytes) -> str:
    from skimlight.reading.decoding import decode  # the window lists the formats long before it reads one

    return decode(data)


def _finished(document: Document, found: Format, name: str, path: Path | None) -> Document:
    if not document.blocks:
        raise ReadError("It has no text.")
    blocks = tuple(ensure_prose(mark_references(document.blocks)))
    title = next((block.text for block in blocks if block.role is Role.TITLE), "")
    return replace(
        document, blocks=blocks, title=document.title or title, format=found.name, name=name, path=path
    )
