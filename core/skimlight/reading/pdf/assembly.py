"""The layout steps that need the whole document, in their order."""

from collections.abc import Callable

from skimlight.document import CANDIDATE_ROLES, Block, Document, Role
from skimlight.errors import ReadError
from skimlight.reading.joining import Joiner
from skimlight.reading.pdf.front import mark_front
from skimlight.reading.pdf.furniture import mark_furniture
from skimlight.reading.pdf.headings import (
    apply_outline,
    doubt_figure_labels,
    rank_headings,
    split_run_in_headings,
)
from skimlight.reading.pdf.labels import page_labels
from skimlight.reading.pdf.model import Catalog, Page, Paragraph
from skimlight.reading.pdf.notices import mark_notices
from skimlight.reading.pdf.prose import capitalized, find_body, is_prose, word_count
from skimlight.reading.pdf.references import mark_lists
from skimlight.reading.pdf.roles import assign_roles
from skimlight.reading.pdf.scraps import mark_names
from skimlight.reading.pdf.stitching import make_blocks, stitch

_ENOUGH_PARAGRAPHS = 5000  # to learn a document's spelling from
_STAND_INS = Role.FOOTNOTE, Role.CAPTION, Role.TABLE, Role.AUTHORS, Role.CODE


def assemble(pages: list[Page], catalog: Catalog, tick: Callable[[], None]) -> Document:
    if not any(page.paragraphs for page in pages):
        raise _why_no_text(pages)
    body = find_body(pages)
    tick()
    mark_furniture(pages, body.size)
    unread = [page for page in pages if _is_unread(page)]
    if len(unread) == len(pages):
        raise _why_no_text(pages)
    for page in pages:
        tick()
        assign_roles(page, body)
        split_run_in_headings(page)
    apply_outline(pages, catalog)
    title = mark_front(pages, body, catalog.title)
    paragraphs = [paragraph for page in pages for paragraph in page.paragraphs]
    doubt_figure_labels(paragraphs)
    tick()
    mark_lists(paragraphs, body)
    tick()
    mark_notices(paragraphs)
    has_sentences = any(p.role is Role.BODY and p.closed and is_prose(p) for p in paragraphs)
    if not _has_prose(paragraphs):
        _promote_stand_ins(paragraphs)
    rank_headings(paragraphs)
    tick()
    share = paragraphs[:: len(paragraphs) // _ENOUGH_PARAGRAPHS + 1]
    joiner = Joiner(line for paragraph in share for line in paragraph.lines)
    blocks: list[Block] = []
    for group in stitch(paragraphs):
        tick()
        if has_sentences and not body.slides:
            mark_names(group)
        blocks += make_blocks(group, joiner)
    return Document(
        tuple(blocks),
        title,
        format="pdf",
        page_labels=page_labels(pages),
        pages_without_text=tuple(page.number for page in unread),
    )


def _is_unread(page: Page) -> bool:
    """A scan may carry a library's stamp at its edge, as real text."""
    inner = [p for p in page.paragraphs if p.bottom > 0.07 * page.height and p.top < 0.93 * page.height]
    return page.garbled or (page.pictured and all(p.role is Role.FURNITURE for p in inner))


def _why_no_text(pages: list[Page]) -> ReadError:
    if any(page.garbled and page.width for page in pages):
        return ReadError(
            "Its text layer is garbage: the fonts don't name their letters. Run it through OCR first."
        )
    if any(page.pictured for page in pages):
        return ReadError("It is a scan without text. Run it through OCR first.")
    if any(page.garbled for page in pages):
        return ReadError("It is damaged: its pages can't be read.")
    return ReadError("It has no text: its pages are blank.")


def _has_prose(paragraphs: list[Paragraph]) -> bool:
    prose = sum(p.length for p in paragraphs if p.role in CANDIDATE_ROLES)
    return prose > min(200, sum(paragraph.length for paragraph in paragraphs) / 4)


def _promote_stand_ins(paragraphs: list[Paragraph]) -> None:
    """A form, a poster or a list has next to no prose, so its labels and notes have to stand in."""
    worded = [p for p in paragraphs if word_count(p.text) > 3 and p.wordiness > 0.6]
    # A row of capitalized cells heads a table, and says nothing by itself.
    notes = [p for p in worded if p.role in _STAND_INS and not (p.rows and capitalized(p.text) > 0.8)]
    if not notes and not any(paragraph.role in CANDIDATE_ROLES for paragraph in paragraphs):
        notes = worded
    for paragraph in notes:
        paragraph.role = Role.BODY
