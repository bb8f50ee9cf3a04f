"""An EPUB's chapters, in reading order."""

from collections import defaultdict
from contextlib import suppress
from functools import partial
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
        title = clean_text(package.findtext(".//{*}title") or "")
        roles, headings = _roles_in_guide(package, base), _listed_headings(archive, package, base)
        blocks: list[Block] = []
        for done, name in enumerate(chapters):
            found = read_markup(
                decode(archive.read(name)), partial(_report, progress, done, len(chapters))
            ).blocks
            blocks += (_placed(block, roles.get(name), headings.get(name, set())) for block in found)
    return Document(tuple(blocks), title)


def _report(progress: Progress, chapter: int, chapters: int, stage: Stage, done: int, total: int) -> None:
    progress(stage, 100 * chapter + 100 * done // max(1, total), 100 * chapters)


def _placed(block: Block, role: Role | None, headings: set[str]) -> Block:
    """Converters often make a heading a plain paragraph, which only the table of contents gives away."""
    if block.role in CANDIDATE_ROLES and role:
        return Block(block.text, role)
    if block.role is Role.BODY and block.text.casefold() in headings:
        return Block(block.text, Role.HEADING, 1)
    return block


def _roles_in_guide(package: etree._Element, base: str) -> dict[str, Role | None]:
    # A link into the middle of a chapter says nothing about the rest of it.
    entries = (entry for entry in package.iter("{*}reference") if "#" not in entry.get("href", "#"))
    return {
        resolve(entry.get("href", ""), base): _ROLE_IN_GUIDE.get(entry.get("type", "")) for entry in entries
    }


def _listed_headings(archive: Archive, package: etree._Element, base: str) -> dict[str, set[str]]:
    """For each chapter, the entries of the navigation file (NCX) that lead into it."""
    headings: dict[str, set[str]] = defaultdict(set)
    for item in package.iter("{*}item"):
        name = resolve(item.get("href", ""), base)
        if "dtbncx" in item.get("media-type", "") and name in archive:
            with suppress(etree.XMLSyntaxError):  # the book reads well enough without
                for point in archive.xml(name).iter("{*}navPoint"):
                    chapter = resolve(_attribute(point, "content", "src"), name)
                    headings[chapter].add(clean_text(point.findtext(".//{*}text") or "").casefold())
    return headings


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
