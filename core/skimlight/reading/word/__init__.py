"""A Word file as it reads with all tracked changes accepted.

The parts are read with lxml. python-docx would unpack every picture, and it passes over footnotes,
insertions and content controls.
"""

from pathlib import Path

from skimlight.document import Block, Document, Role
from skimlight.errors import ReadError
from skimlight.progress import Progress, Stage
from skimlight.reading.archive import Archive, open_archive, resolve
from skimlight.reading.sections import promote_title
from skimlight.reading.word.body import BodyReader
from skimlight.reading.word.numbering import Numbering
from skimlight.reading.word.styles import Styles, value

_TEXT_PARTS = ("styles", "numbering", "footnotes", "endnotes")


def read_word(path: Path, progress: Progress) -> Document:
    with open_archive(path, "a Word file") as archive:
        main = _related(archive, "").get("officeDocument", "word/document.xml")
        names = {kind: name for kind, name in _related(archive, main).items() if kind in _TEXT_PARTS}
        archive.reserve([main, *names.values()])
        parts = {kind: archive.xml(name) for kind, name in names.items()}
        body = archive.xml(main).find("{*}body")
    if body is None:
        raise ReadError("It is an Office file of another kind, not a Word file.")
    notes = [note for kind in ("footnotes", "endnotes") for note in parts.get(kind, ())]
    blocks: list[Block] = []
    done, total = 0, len(body)
    reader = BodyReader(
        Styles(parts.get("styles")),
        Numbering(parts.get("numbering")),
        lambda: progress(Stage.READING, done, total),
    )
    for element in body:
        blocks += reader.blocks(element)
        done += 1
    for note in notes:
        if value(note, "type") in (None, "normal"):
            blocks += (Block(block.text, Role.FOOTNOTE) for block in reader.blocks(note))
    return Document(tuple(promote_title(blocks)))


def _related(archive: Archive, part: str) -> dict[str, str]:
    """The parts that a part refers to, by their kind. The archive itself is the part ""."""
    folder, _, name = part.rpartition("/")
    listing = f"{folder}/_rels/{name}.rels".lstrip("/")
    links = archive.xml(listing).iter("{*}Relationship") if listing in archive else ()
    found = {link.get("Type", "").rpartition("/")[2]: resolve(link.get("Target", ""), part) for link in links}
    return {kind: name for kind, name in found.items() if name in archive}
