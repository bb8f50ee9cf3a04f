"""Type smaller than the body's: a footnote, a legend or a side bar, or else a quotation or an abstract."""

import re

from skimlight.document import CANDIDATE_ROLES, Role
from skimlight.reading.pdf.model import Page, Paragraph, same_size
from skimlight.reading.pdf.prose import Body, is_prose

_NOTE_MARK = re.compile(r"\d{1,3}\b|[*∗†‡§¶⋆]")
_TABLE_NOTE = re.compile(
    r"(?i:notes?|sources?|abbreviations?|quelle|fuente|fonte|注|资料来源|источник)\s?[:.：]"
)


def is_small(paragraph: Paragraph, body: Body) -> bool:
    return paragraph.size < body.size and not same_size(paragraph.size, body.size)


def mark_small_print(paragraphs: list[Paragraph], page: Page, body: Body) -> None:
    main = [p for p in paragraphs if p.role in CANDIDATE_ROLES and not is_small(p, body) and p.length > 40]
    previous = None
    for paragraph in paragraphs:
        if paragraph.role in CANDIDATE_ROLES:
            near = previous and _overlap(previous, paragraph) and paragraph.bottom - previous.top > 0
            above = (
                previous if previous and near and paragraph.top - previous.bottom < 2 * body.size else None
            )
            if is_small(paragraph, body):
                paragraph.role = _small_role(paragraph, above, main, page, body)
            elif above and above.role is Role.CAPTION and _continues_caption(above, paragraph):
                paragraph.role = Role.CAPTION
            elif paragraph.noted and all(p.noted for p in _below(paragraph, main)):
                paragraph.role = Role.FOOTNOTE
        previous = paragraph


def _overlap(one: Paragraph, other: Paragraph) -> bool:
    return one.left < other.right and other.left < one.right


def _below(paragraph: Paragraph, others: list[Paragraph]) -> list[Paragraph]:
    return [other for other in others if other.top > paragraph.top and _overlap(other, paragraph)]


def _continues_caption(caption: Paragraph, paragraph: Paragraph) -> bool:
    close = paragraph.top - caption.bottom < 0.5 * paragraph.size
    return close and len(caption.lines) <= 2 and caption.size == paragraph.size and not paragraph.indented


def _small_role(
    paragraph: Paragraph, above: Paragraph | None, main: list[Paragraph], page: Page, body: Body
) -> Role:
    if _TABLE_NOTE.match(paragraph.lines[0]) or paragraph.noted:
        return Role.FOOTNOTE
    in_column = any(_overlap(other, paragraph) for other in main)
    at_foot = not _below(paragraph, main) and paragraph.bottom > 0.6 * page.height
    readable = is_prose(paragraph) or paragraph.role is Role.LIST_ITEM
    if above and (
        role := _inherited_role(paragraph, above, readable=readable, at_foot=at_foot and in_column)
    ):
        return role
    if at_foot and (in_column or _NOTE_MARK.match(paragraph.lines[0])):
        return Role.FOOTNOTE
    if main and not in_column and paragraph.right - paragraph.left < 0.25 * page.width:
        return Role.FOOTNOTE  # a side bar
    if main and paragraph.size < 0.72 * body.size:
        return Role.TABLE
    return paragraph.role if readable or paragraph.closed else Role.TABLE


def _inherited_role(paragraph: Paragraph, above: Paragraph, *, readable: bool, at_foot: bool) -> Role | None:
    """Small print often carries on what stands directly above it."""
    no_larger = paragraph.size <= 1.06 * above.size
    if above.role is Role.CAPTION and no_larger:
        return Role.CAPTION if readable and paragraph.top - above.bottom < paragraph.size else Role.TABLE
    if above.role is Role.FOOTNOTE and no_larger and (at_foot or paragraph.length < 300):
        return Role.FOOTNOTE
    if above.role is Role.TABLE and above.rows and no_larger:
        return Role.FOOTNOTE if paragraph.closed and readable else Role.TABLE
    if readable and above.role is Role.HEADING:
        return paragraph.role
    if above.role in CANDIDATE_ROLES:
        quoted = above.lines[-1].endswith(":") and not _NOTE_MARK.match(paragraph.lines[0])
        if quoted or (above.size == paragraph.size and (readable or not paragraph.beside)):
            return paragraph.role
    return None
