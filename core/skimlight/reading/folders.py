"""The documents in a folder."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from skimlight.reading.formats import SUFFIXES

_HIDDEN = (".", "~$", "__MACOSX")  # Word keeps "~$name.docx" beside a file that is open
_PAGE_PARTS = re.compile(r"(.+)[_.-](?:files|Dateien|fichiers|archivos|arquivos|file|bestanden|filer|pliki)")
_NUMBER = re.compile(r"(\d+)")


def find_documents(paths: str | Path | Iterable[str | Path]) -> Iterator[Path]:
    """Each file as given, and each folder's readable types, at any depth and in order of name.

    A folder that can't be listed comes out itself, so that `read` names the cause.
    """
    visited: set[str] = set()
    for given in map(Path, [paths] if isinstance(paths, str | Path) else paths):
        waiting = [given]
        while waiting:
            path = waiting.pop()
            if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises where permission is lacking)
                yield path
            elif (place := os.path.realpath(path)) not in visited:
                visited.add(place)
                try:
                    waiting += reversed(_entries(path))
                except OSError:
                    yield path


def _entries(folder: Path) -> list[Path]:
    paths = [path for path in folder.iterdir() if not path.name.startswith(_HIDDEN)]
    pages = {path.stem for path in paths if path.suffix.lower() in (".html", ".htm", ".xhtml")}

    def is_wanted(path: Path) -> bool:
        if not os.path.isdir(path):  # noqa: PTH112
            return path.suffix.lower() in SUFFIXES
        # A browser saves a page's pictures and advertisements in a folder beside it.
        parts = _PAGE_PARTS.fullmatch(path.name)
        return not (parts and parts[1] in pages)

    return sorted(filter(is_wanted, paths), key=_natural_order)


def _natural_order(path: Path) -> tuple[list[str], str]:
    """Puts "part 2" before "Part 10"."""
    parts = _NUMBER.split(path.name.casefold())
    return [part.zfill(20) if place % 2 else part for place, part in enumerate(parts)], path.name
