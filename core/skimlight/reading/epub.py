"""An EPUB's chapters, in reading order."""

from pathlib import Path

from lxml import etree

from skimlight.document import CANDIDATE_ROLES, Block, Document, Role
from skimlight.errors import ReadError
from skimlight.progress import Progress, Stage
from skimlight.reading.archive import Archive, open_archive, resolve
from skimlight.reading.cleaning import clean_text
from skimlight.reading.decoding import decode
from skimlight.reading.markup import read_markup

_CONTAINER = "META-INF/container.xml"
_ENCRYPTION = "META-INF/encryption.xml"
_ROLE_IN_GUIDE = {"toc": Role.CONTENTS, "index": Role.CONTENTS, "copyright-page": Role.FURNITURE}


def read_epub(path: Path, progress: Progress) -> Document:
    with open_archive(path, "an EPUB") as archive:
        base = resolve(_attribute(archive.xml(_CONTAINER), "rootfile", "full-path"), "")
        package = archive.xml(base)
        chapters = _chapters(package, base)
        _refuse_drm(archive, chapters)
        archive.reserve(chapters)
        # A link into the middle of a chapter says nothing about the rest of it.
        roles = {
            resolve(link, base): _ROLE_IN_GUIDE.get(entry.get("type", ""))
            for entry in package.iter("{*}reference")
            if "#" not in (link := entry.get("href", "#"))
        }
        blocks: list[Block] = []
        for done, name in enumerate(chapters):

            def report(stage: Stage, part: int, whole: int, done: int = done) -> None:
                progress(stage, 100 * done + 100 * part // max(1, whole), 100 * len(chapters))

            role = roles.get(name)
            for block in read_markup(decode(archive.read(name)), report).blocks:
                blocks.append(Block(block.text, role) if role and block.role in CANDIDATE_ROLES else block)  # noqa: PERF401
    return Document(tuple(blocks), clean_text(package.findtext(".//{*}title") or ""))


def _attribute(root: etree._Element, tag: str, name: str) -> str:
    return next((element.get(name, "") for element in root.iter("{*}" + tag)), "")


def _chapters(package: etree._Element, base: str) -> list[str]:
    pages = {
        item.get("id"): resolve(item.get("href", ""), base)
        for item in package.iter("{*}item")
        if "html" in item.get("media-type", "")
    }
    spine = (entry.get("idref") for entry in package.iter("{*}itemref"))
    return list(dict.fromkeys(pages[key] for key in spine if key in pages))


def _refuse_drm(archive: Archive, chapters: list[str]) -> None:
    """Books without DRM may have encrypted parts too: their fonts."""
    if _ENCRYPTION in archive:
        references = archive.xml(_ENCRYPTION).iter("{*}CipherReference")
        if {resolve(reference.get("URI", ""), "") for reference in references}.intersection(chapters):
            raise ReadError("It is locked with DRM, so only its seller's reading app can open it.")
