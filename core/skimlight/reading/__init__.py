"""Step one: files into documents."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from skimlight.document import Block, Document
from skimlight.progress import Progress, no_progress

SUFFIXES = (".pdf", ".txt", ".md")


def read(path: str | Path, *, password: str | None = None, progress: Progress = no_progress) -> Document:
    path = Path(path)
    if path.suffix.lower() == ".pdf":
        from skimlight.reading.pdf import read_pdf

        document = read_pdf(path, password, progress)
    else:
        document = read_text(path.read_bytes())
    return replace(document, name=path.name, path=path)


def read_text(text: str | bytes, *, name: str = "Text", progress: Progress = no_progress) -> Document:
    from skimlight.reading.decoding import decode
    from skimlight.reading.plain import read_plain
    from skimlight.reading.sections import ensure_prose, mark_references

    document = read_plain(decode(text) if isinstance(text, bytes) else text, progress)
    return replace(document, blocks=tuple(ensure_prose(mark_references(document.blocks))), name=name)


def find_documents(paths: Iterable[str | Path]) -> Iterator[Path]:
    """Each file as given, and each folder's readable types, at any depth and in order of name."""
    for path in map(Path, paths):
        if path.is_dir():
            yield from sorted(p for p in path.rglob("*") if p.suffix.lower() in SUFFIXES)
        else:
            yield path
