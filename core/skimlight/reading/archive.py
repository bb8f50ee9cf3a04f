"""The ZIP archive that a Word file or an EPUB is."""

import lzma
import posixpath
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import unquote
from zipfile import BadZipFile, ZipFile

from lxml import etree

from skimlight.errors import ReadError
from skimlight.limits import MAX_UNPACKED_BYTES, check_size, check_tags

_DAMAGE = (
    BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    NotImplementedError,
    UnicodeError,
    etree.XMLSyntaxError,
)
_ENCRYPTED = 0x1


class Archive:
    def __init__(self, parts: ZipFile, description: str) -> None:
        self._zip, self._description = parts, description
        # Some programs disagree with themselves on a part's letter case, or on which way a slash leans.
        self._parts = {part.filename.replace("\\", "/").lower(): part for part in parts.infolist()}
        self._reserved: set[str] = set()
        self._size = self._tags = 0

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def reserve(self, names: Iterable[str]) -> None:
        """Refuse at once if these parts and those before are too large. None outgrows its stated size."""
        for name in set(map(str.lower, names)) - self._reserved:
            if name not in self._parts:
                raise ReadError(f"It is damaged, or not {self._description}: the part {name} is missing.")
            if self._parts[name].flag_bits & _ENCRYPTED:
                raise ReadError("It is an archive with a password, which Skimlight can't open.")
            self._reserved.add(name)
            self._size += self._parts[name].file_size
        check_size(self._size, MAX_UNPACKED_BYTES, f"the unpacked text of {self._description}")

    def read(self, name: str) -> bytes:
        self.reserve([name])
        part = self._parts[name.lower()]
        with self._zip.open(part) as file:
            data = file.read(part.file_size)
        self._tags += data.count(b"<")
        check_tags(self._tags)
        return data

    def xml(self, name: str) -> etree._Element:
        return etree.fromstring(self.read(name), etree.XMLParser(resolve_entities=False))


@contextmanager
def open_archive(path: Path, description: str) -> Iterator[Archive]:
    """Damage that shows while the archive is open becomes a ReadError."""
    try:
        with ZipFile(path) as parts:
            yield Archive(parts, description)
    except _DAMAGE as error:
        raise ReadError("It is damaged or incomplete.") from error


def resolve(link: str, base: str) -> str:
    """The name of the part that a link in the part `base` leads to."""
    return posixpath.normpath(
        posixpath.join(posixpath.dirname(base), unquote(link.partition("#")[0]))
    ).lstrip("/")
