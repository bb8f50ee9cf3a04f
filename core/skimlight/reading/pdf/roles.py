"""Layout step seven: what each paragraph is, judged by its own look and by its neighbours on the page."""

import re
from itertools import pairwise

from skimlight.document import CANDIDATE_ROLES, Role
from skimlight.reading.cues import (
    is_contents_entry,
    is_contents_heading,
    is_section_name,
    opens_caption,
    split_marker,
)
from skimlight.reading.pdf.headings import looks_like_heading
from skimlight.reading.pdf.model import Page, Paragraph, same_size
from skimlight.reading.pdf.prose import EQUATION_NUMBER, Body, is_prose, word_count, wordiness
from skimlight.reading.pdf.small_print import is_small, mark_small_print

_CATCHING = Role.TABLE, Role.FORMULA, Role.CONTENTS, Role.CAPTION
_OPERATOR = re.compile(r"[=≤≥≈≡∈∑∏∫√±×→↦⇒⇔⊂⊆∪∩∀∃∂<>]")
_PAGE_REFERENCE = re.compile(r"[ .]\d{1,4}$")


def assign_roles(page: Page, body: Body) -> None:
    paragraphs = [paragraph for paragraph in page.paragraphs if paragraph.role is Role.BODY]
    for paragraph in paragraphs:
        paragraph.role = _own_role(paragraph, body)
    if body.slides:
        _keep_one_heading(paragraphs, page)
        return
    _doubt_headings(paragraphs, body)
    mark_small_print(paragraphs, page, body)
    _mark_index(paragraphs)
    _mark_scraps(paragraphs, body)


def _text_role(paragraph: Paragraph) -> Role:
    return Role.LIST_ITEM if split_marker(paragraph.lines[0])[0] else Role.BODY


def _keep_one_heading(paragraphs: list[Paragraph], page: Page) -> None:
    """On a slide all type is large. Its heading is the largest at the top."""
    top = [p for p in paragraphs if p.top < 0.25 * page.height and p.role in (Role.HEADING, Role.BODY)]
    title = max(top, key=lambda p: (p.size, -p.top), default=None)
    for paragraph in paragraphs:
        if paragraph is title and len(paragraph.lines) < 3 and all(p.size <= title.size for p in paragraphs):
            paragraph.role = Role.HEADING
        elif paragraph.role is Role.HEADING and paragraph is not title and len(paragraphs) > 1:
            paragraph.role = _text_role(paragraph)
        elif paragraph.role is Role.BODY and paragraph.beside and not paragraph.closed:
            paragraph.role = Role.TABLE


def _doubt_headings(paragraphs: list[Paragraph], body: Body) -> None:
    """A heading's sentence does not run on below it, and small or narrow ones head text, not cells."""
    following = None
    for paragraph in reversed(paragraphs):
        if paragraph.role is Role.HEADING and paragraph.size < 1.12 * body.size:
            below = following and following.top > paragraph.top
            if (
                following
                and below
                and paragraph.full
                and not paragraph.closed
                and following.lines[0][0].islower()
            ):
                paragraph.role = _text_role(paragraph)
            elif paragraph.beside or is_small(paragraph, body):
                heads_text = (
                    following
                    and below
                    and (
                        following.role is Role.HEADING
                        or (
                            not following.beside
                            and following.role in CANDIDATE_ROLES
                            and following.length > 30
                        )
                    )
                )
                if not heads_text and not is_section_name(paragraph.text):
                    paragraph.role = Role.TABLE
        following = paragraph


def _mark_index(paragraphs: list[Paragraph]) -> None:
    """A page on which most lines end in a page number is an index or a table of contents."""
    text = [p for p in paragraphs if p.role not in (Role.TABLE, Role.FORMULA, Role.CODE)]
    lines = [line for paragraph in text for line in paragraph.lines]
    if len(lines) >= 10 and sum(bool(_PAGE_REFERENCE.search(line[-12:])) for line in lines) > 0.55 * len(
        lines
    ):
        for paragraph in text:
            if not is_contents_heading(paragraph.text) and not (paragraph.closed and is_prose(paragraph)):
                paragraph.role = Role.CONTENTS


def _own_role(paragraph: Paragraph, body: Body) -> Role:
    text, lines = paragraph.text, paragraph.lines
    if is_contents_entry(lines[-1]):
        return Role.CONTENTS
    if opens_caption(text) and not _merely_names_a_figure(paragraph, body):
        return Role.CAPTION
    if paragraph.font.mono and not body.font.mono and not (is_prose(paragraph) and paragraph.lead_in):
        return Role.CODE
    share = wordiness(text)
    if share < 0.5 and _is_formula(paragraph, share):
        return Role.FORMULA
    if (
        paragraph.rows
        and 2 * paragraph.rows >= len(lines)
        and not (paragraph.rows == 1 and paragraph.closed and share > 0.7)
    ):
        if len(lines) == 1 and share > 0.7 and paragraph.size > 1.15 * body.size and not text[-1].isdigit():
            return Role.HEADING
        entries = sum(bool(_PAGE_REFERENCE.search(line)) for line in lines)
        return Role.CONTENTS if share > 0.7 and entries >= paragraph.rows else Role.TABLE
    if looks_like_heading(paragraph, body):
        return Role.HEADING
    if share < 0.3 or (share < 0.45 and not paragraph.closed and len(lines) > 2 and not paragraph.full):
        return Role.TABLE
    return _text_role(paragraph)


def _merely_names_a_figure(paragraph: Paragraph, body: Body) -> bool:
    """A sentence may end in "Figure 2." just after a page break, with more prose behind it."""
    plain = paragraph.font == body.font and paragraph.size == body.size and not paragraph.lead_in
    return plain and len(paragraph.lines) > 5 and not re.match(r".{3,16}\d ?[:：|–—]", paragraph.lines[0])


def _is_formula(paragraph: Paragraph, share: float) -> bool:
    text = paragraph.text
    if len(paragraph.lines) > 1 and share > 0.35 and not paragraph.rows:
        return False
    numbered = paragraph.rows and EQUATION_NUMBER.search(text)
    return bool(
        paragraph.math > 0.2 or numbered or (_OPERATOR.search(text) and paragraph.rows < 2 and share < 0.4)
    )


def _mark_scraps(paragraphs: list[Paragraph], body: Body) -> None:
    """Cells, labels in figures and bits of formulas are no sentences, and stand among others of their kind."""
    for paragraph in paragraphs:
        if paragraph.role is Role.BODY and paragraph.beside and paragraph.length < 200:
            if not paragraph.closed or word_count(paragraph.text) < 5:
                paragraph.role = Role.TABLE
    for sequence in paragraphs, paragraphs[::-1]:
        for neighbour, paragraph in pairwise(sequence):
            if paragraph.role is not Role.BODY or neighbour.role not in _CATCHING or paragraph.length > 300:
                continue
            words, prose = word_count(paragraph.text), is_prose(paragraph)
            level = paragraph.top < neighbour.bottom and neighbour.top < paragraph.bottom
            if neighbour.role is Role.FORMULA:
                scrap = words < 4 and not paragraph.closed
            elif is_small(paragraph, body):
                scrap = same_size(paragraph.size, neighbour.size) and (
                    level or not (prose and paragraph.closed)
                )
            else:
                scrap = not paragraph.closed and not prose and not (paragraph.full and words > 7)
            if scrap:
                paragraph.role = Role.TABLE if neighbour.role is Role.CAPTION else neighbour.role
