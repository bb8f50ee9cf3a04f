"""Layout step seven: what each paragraph is, judged by its own look and by its neighbours on the page."""

import re

from skimlight.document import Role
from skimlight.reading.cues import is_contents_entry, opens_caption, split_marker
from skimlight.reading.pdf.headings import looks_like_heading
from skimlight.reading.pdf.model import Page, Paragraph, same_size
from skimlight.reading.pdf.prose import Body, is_prose, word_count, wordiness

_OPERATOR = re.compile(r"[=≤≥≈≡∈∑∏∫√±×→↦⇒⇔⊂⊆∪∩∀∃∂<>]")
_EQUATION_NUMBER = re.compile(r"\(\w?[\d.]+[a-z]?\)$")
_PAGE_REFERENCE = re.compile(r"[^\W\d].* \d{1,4}$")
_NOTE_MARK = re.compile(r"\d{1,3}\b|[*∗†‡§¶⋆]")
_TABLE_NOTE = re.compile(
    r"(?i:notes?|sources?|abbreviations?|quelle|fuente|fonte|注|资料来源|источник)\s?[:.：]"
)


def assign_roles(page: Page, body: Body) -> None:
    paragraphs = [paragraph for paragraph in page.paragraphs if paragraph.role is Role.BODY]
    for paragraph in paragraphs:
        paragraph.role = _own_role(paragraph, body)
    if not body.slides:
        _mark_small_print(paragraphs, page, body)
        _mark_scraps(paragraphs, body)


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
    return Role.LIST_ITEM if split_marker(lines[0])[0] else Role.BODY


def _merely_names_a_figure(paragraph: Paragraph, body: Body) -> bool:
    """A sentence may end in "Figure 2." just after a page break, with more prose behind it."""
    plain = paragraph.font == body.font and paragraph.size == body.size and not paragraph.lead_in
    return plain and len(paragraph.lines) > 5 and not re.match(r".{3,16}\d ?[:：|–—]", paragraph.lines[0])


def _is_formula(paragraph: Paragraph, share: float) -> bool:
    text = paragraph.text
    if len(paragraph.lines) > 1 and share > 0.35 and not paragraph.rows:
        return False
    numbered = paragraph.rows and _EQUATION_NUMBER.search(text)
    return bool(
        paragraph.math > 0.2 or numbered or (_OPERATOR.search(text) and paragraph.rows < 2 and share < 0.4)
    )


def _is_small(paragraph: Paragraph, body: Body) -> bool:
    return paragraph.size < body.size and not same_size(paragraph.size, body.size)


def _overlap(one: Paragraph, other: Paragraph) -> bool:
    return one.left < other.right and other.left < one.right


def _mark_small_print(paragraphs: list[Paragraph], page: Page, body: Body) -> None:
    """Small type is a footnote below the text, a legend by a figure, or else a quotation or an abstract."""
    text_roles = Role.BODY, Role.LIST_ITEM
    main = [p for p in paragraphs if p.role in text_roles and not _is_small(p, body) and p.length > 40]
    previous = None
    for paragraph in paragraphs:
        if paragraph.role in text_roles:
            near = (
                previous and _overlap(previous, paragraph) and paragraph.top - previous.bottom < 2 * body.size
            )
            above = previous if near else None
            if _is_small(paragraph, body):
                paragraph.role = _small_role(paragraph, above, main, page, body)
            elif above and above.role is Role.CAPTION and _continues_caption(above, paragraph):
                paragraph.role = Role.CAPTION
            elif paragraph.noted and not any(
                p.top > paragraph.top and not p.noted and _overlap(p, paragraph) for p in main
            ):
                paragraph.role = Role.FOOTNOTE
        previous = paragraph


def _continues_caption(caption: Paragraph, paragraph: Paragraph) -> bool:
    close = paragraph.top - caption.bottom < 0.5 * paragraph.size
    return close and len(caption.lines) <= 2 and caption.size == paragraph.size and not paragraph.indented


def _small_role(
    paragraph: Paragraph, above: Paragraph | None, main: list[Paragraph], page: Page, body: Body
) -> Role:
    column = [other for other in main if _overlap(other, paragraph)]
    last = not any(other.top > paragraph.top for other in column)
    if above and above.role in (Role.CAPTION, Role.FOOTNOTE) and paragraph.size <= 1.06 * above.size:
        return above.role
    if _TABLE_NOTE.match(paragraph.lines[0]) or paragraph.noted:
        return Role.FOOTNOTE
    if above and above.role is Role.TABLE and not paragraph.beside and above.size < body.size:
        return Role.TABLE
    introduced = above and (
        above.role is Role.HEADING
        or (above.role in (Role.BODY, Role.LIST_ITEM) and above.size == paragraph.size)
    )
    if introduced and (is_prose(paragraph) or paragraph.role is Role.LIST_ITEM):
        return paragraph.role
    if last and paragraph.bottom > 0.6 * page.height and (column or _NOTE_MARK.match(paragraph.lines[0])):
        return Role.FOOTNOTE
    if main and not column and paragraph.right - paragraph.left < 0.25 * page.width:
        return Role.FOOTNOTE  # a side bar
    if paragraph.size < 0.72 * body.size and main:
        return Role.TABLE
    return paragraph.role if is_prose(paragraph) or paragraph.role is Role.LIST_ITEM else Role.TABLE


def _mark_scraps(paragraphs: list[Paragraph], body: Body) -> None:
    """Cells and the labels in figures: a few words that are no sentence, among others of their kind."""
    for index, paragraph in enumerate(paragraphs):
        if paragraph.role is Role.HEADING and paragraph.beside and paragraph.size < 1.15 * body.size:
            following = paragraphs[index + 1 : index + 2]
            if not any(
                is_prose(other) or (other.role is Role.HEADING and not other.beside) for other in following
            ):
                paragraph.role = Role.TABLE
        if (
            paragraph.role is not Role.BODY
            or (paragraph.closed and not paragraph.beside)
            or paragraph.length > 200
        ):
            continue
        words = word_count(paragraph.text)
        neighbours = [other.role for other in paragraphs[max(0, index - 1) : index + 2]]
        if paragraph.beside and (not paragraph.closed or words < 5):
            paragraph.role = Role.TABLE
        elif not is_prose(paragraph) and words < 8 and not paragraph.full:
            if Role.CONTENTS in neighbours:
                paragraph.role = Role.CONTENTS
            elif Role.TABLE in neighbours or Role.CAPTION in neighbours[2:]:
                paragraph.role = Role.TABLE
            elif Role.FORMULA in neighbours and words < 4:
                paragraph.role = Role.FORMULA
