"""Text that is no sentence and stands among more of its kind: cells, labels in figures, an index."""

import re
from itertools import pairwise

from skimlight.document import CANDIDATE_ROLES, Role
from skimlight.reading.cues import is_contents_heading
from skimlight.reading.pdf.model import Page, Paragraph, same_size
from skimlight.reading.pdf.prose import Body, capitalized, is_prose, is_small, word_count

_CATCHING = Role.TABLE, Role.FORMULA, Role.CONTENTS, Role.CAPTION
_PAGE_REFERENCE = re.compile(r"[ .]\d{1,4}$")
_LONGEST_SCRAP = 300


def mark_index(paragraphs: list[Paragraph]) -> None:
    """A page on which most lines end in a page number is an index or a table of contents."""
    text = [p for p in paragraphs if p.role not in (Role.TABLE, Role.FORMULA, Role.CODE)]
    ends = [line[-6:] for paragraph in text for line in paragraph.lines]
    entries = sum(bool(_PAGE_REFERENCE.search(end)) for end in ends if end[-1].isdigit())
    if entries > max(5, 0.55 * len(ends)):
        for paragraph in text:
            if not is_contents_heading(paragraph.text) and not (paragraph.closed and is_prose(paragraph)):
                paragraph.role = Role.CONTENTS


def mark_scraps(paragraphs: list[Paragraph], page: Page, body: Body) -> None:
    _spread_tables(paragraphs, page)
    for paragraph in paragraphs:
        narrow = paragraph.role is Role.BODY and paragraph.beside and paragraph.length < _LONGEST_SCRAP
        if narrow and (not paragraph.closed or word_count(paragraph.text) < 5):
            paragraph.role = Role.TABLE
    for sequence in paragraphs, paragraphs[::-1]:
        for neighbour, paragraph in pairwise(sequence):
            if (
                paragraph.role is Role.BODY
                and neighbour.role in _CATCHING
                and _is_scrap(paragraph, neighbour, body)
            ):
                paragraph.role = Role.TABLE if neighbour.role is Role.CAPTION else neighbour.role


def mark_names(parts: list[Paragraph]) -> None:
    """Capitalized words without a stop are a signature, a list of people or the labels of a chart."""
    if parts[0].role is Role.BODY and not parts[-1].closed:
        texts = [part.text for part in parts]
        if all(capitalized(text) > 0.8 and not text.isupper() for text in texts):
            parts[0].role = Role.TABLE


def _spread_tables(paragraphs: list[Paragraph], page: Page) -> None:
    """Cells that wrap come in any order, but each stands close to another part of its table."""
    loose = [
        p
        for p in paragraphs
        if p.role in CANDIDATE_ROLES
        and not p.closed
        and p.length < _LONGEST_SCRAP
        and p.right - p.left < 0.36 * page.width
    ]
    cells = [p for p in paragraphs if p.role is Role.TABLE and p.rows]
    only_table = sum(cell.rows for cell in cells) > 2 and not any(
        p.closed and is_prose(p) for p in paragraphs
    )
    while cells and loose:
        cell = cells.pop()
        for p in loose:
            level = p.top < cell.bottom and cell.top < p.bottom and not (p.full and len(p.lines) > 3)
            near = p.overlaps(cell) and max(p.top - cell.bottom, cell.top - p.bottom) < 1.2 * p.size
            if (level or near or only_table) and same_size(p.size, cell.size):
                p.role = Role.TABLE
                cells.append(p)
        loose = [p for p in loose if p.role is not Role.TABLE]


def _is_scrap(paragraph: Paragraph, neighbour: Paragraph, body: Body) -> bool:
    if paragraph.length > _LONGEST_SCRAP:
        return False
    words, prose = word_count(paragraph.text), is_prose(paragraph)
    if neighbour.role is Role.FORMULA:
        return words < 4 and not paragraph.closed
    if is_small(paragraph, body):
        level = paragraph.top < neighbour.bottom and neighbour.top < paragraph.bottom
        return same_size(paragraph.size, neighbour.size) and (level or not (prose and paragraph.closed))
    return not paragraph.closed and not prose and not (paragraph.full and words > 5)
