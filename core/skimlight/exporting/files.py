"""Writing a file whole or not at all, and never over a source."""

import errno
import filecmp
import os
import re
import shutil
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from skimlight.errors import ExportError
from skimlight.exporting.wording import plain

_MAX_STEM_BYTES = 180  # file systems allow 255, and a tag, a number and a suffix follow
_FORBIDDEN_IN_NAMES = re.compile(r'[<>:"/\\|?*\s]+')
_CAUSES = {
    errno.ENOSPC: "The disk is full.",
    errno.EDQUOT: "Your share of the disk is full.",
    errno.EROFS: "The folder is read-only.",
    errno.EACCES: "The file or its folder is read-only, or another program has the file open.",
    errno.EEXIST: "A file has the name that the folder needs.",
    errno.ENOENT: "The folder does not exist.",
}


def file_stem(name: str) -> str:
    """The name as every file system accepts it, and neither hidden nor like an option."""
    stem = _FORBIDDEN_IN_NAMES.sub(" ", plain(name)).encode()[:_MAX_STEM_BYTES].decode(errors="ignore")
    return stem.strip(" .-") or "text"


def write_file(path: Path, chunks: Iterable[bytes], sources: Collection[Path]) -> None:
    """Replace `path`, unless it is among `sources`, which may grow while the chunks are made."""
    with _explained():
        _spare_sources(path, sources)
        if _is_stream(path):
            with path.open("ab") as stream:
                stream.writelines(chunks)
            return
        if path.exists() and not path.is_file():
            raise ExportError("That is a folder or a device, not a file.")
        if path.exists() and not os.access(path, os.W_OK):
            raise ExportError("The file is read-only.")
        path = Path(os.path.realpath(path))
        with _draft(path.parent, chunks, like=path) as draft:
            _spare_sources(path, sources)
            draft.replace(path)


def write_new_file(path: Path, chunks: Iterable[bytes], taken: Collection[Path] = ()) -> Path:
    """Write to `path`, or to the first numbered name like it that holds no other content."""
    with _explained():
        path.parent.mkdir(parents=True, exist_ok=True)
        with _draft(path.parent, chunks) as draft:
            free, numbers = path, count(2)
            while os.path.lexists(free):
                if free not in taken and free.is_file() and filecmp.cmp(draft, free, shallow=False):
                    return free
                free = path.with_stem(f"{path.stem}-{next(numbers)}")
            return draft.replace(free)


def _is_stream(path: Path) -> bool:
    """Such as /dev/stdout, which is written to and not replaced, even where it leads to a file."""
    is_descriptor = path.parent in (Path("/dev"), Path("/dev/fd")) and path.is_file()
    return is_descriptor or path.is_char_device() or path.is_fifo()


def _spare_sources(path: Path, sources: Collection[Path]) -> None:
    if path.is_file() and any(os.path.exists(source) and path.samefile(source) for source in sources):  # noqa: PTH110
        raise ExportError("That is a source document, which is never overwritten. Choose another name.")


@contextmanager
def _draft(folder: Path, chunks: Iterable[bytes], like: Path | None = None) -> Iterator[Path]:
    """A complete file on the same disk as the result, removed unless it has been moved into place."""
    draft = folder / f".skimlight-{os.urandom(6).hex()}.tmp"
    try:
        with draft.open("xb") as file:
            if like:
                with suppress(OSError):  # there may be no older file, and some disks have no permissions
                    shutil.copymode(like, draft)
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise ExportError(cause_of(error)) from error


def cause_of(error: OSError) -> str:
    return _CAUSES.get(error.errno or 0) or f"It could not be written: {error.strerror}."
