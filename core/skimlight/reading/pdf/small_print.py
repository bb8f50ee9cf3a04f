"""Type smaller than the body's: a footnote, a legend or a side bar, or else a quotation or an abstract."""

import re

from skimlight.document import CANDIDATE_ROLES, Role
from skimlight.reading.cues import BULLETS
from skimlight.reading.pdf.model import Page, Paragraph
from skimlight.reading.pdf.prose import Body, capitalized, is_prose, is_small

_NOTE_MARK = re.compile(r"\d{1,3}\b|[*∗†‡§¶⋆]")
_TABLE_NOTE = re.compile(
    r"(?i:notes?|sources?|abbreviations?|quelle|fuente|fonte|注|资料来源|источник)\s?[:.：]"
)


def mark_small_print(paragraphs: list[Paragraph], page: Page, body: Body) -> None:
    surroundings = _Surroundings(paragraphs, page, body)
    previous = None
    for paragraph in paragraphs:
        if paragraph.role in CANDIDATE_ROLES:
            above = previous if previous and _is_directly_below(paragraph, previous, body) else None
            if is_small(paragraph, body):
                paragraph.role = surroundings.role_of_small(paragraph, above)
            elif above and above.role is Role.CAPTION and _continues_caption(above, paragraph):
                paragraph.role = Role.CAPTION
            elif paragraph.noted and all(other.noted for other in surroundings.text_below(paragraph)):
                paragraph.role = Role.FOOTNOTE
        previous = paragraph


class _Surroundings:
    def __init__(self, paragraphs: list[Paragraph], page: Page, body: Body) -> None:
        self.page, self.body = page, body
        self.text = [
            p for p in paragraphs if p.role in CANDIDATE_ROLES and not is_small(p, body) and p.length > 40
        ]
        self.captions = [p for p in paragraphs if p.role is Role.CAPTION]

    def text_below(self, paragraph: Paragraph) -> list[Paragraph]:
        return [other for other in self.text if other.top > paragraph.top and other.overlaps(paragraph)]

    def role_of_small(self, paragraph: Paragraph, above: Paragraph | None) -> Role:
        if _TABLE_NOTE.match(paragraph.lines[0]) or paragraph.noted:
            return Role.FOOTNOTE
        column = [other for other in self.text if other.overlaps(paragraph)]
        at_foot = paragraph.bottom > 0.6 * self.page.height and not self.text_below(paragraph)
        if above is None or above.role is not Role.CAPTION:
            if self._is_abstract(paragraph, column):
                return paragraph.role
            if any(_continues_beside(caption, paragraph) for caption in self.captions):
                return Role.CAPTION
        if above and (role := _inherited_role(paragraph, above, at_foot=at_foot and bool(column))):
            return role
        if at_foot and (column or _NOTE_MARK.match(paragraph.lines[0])):
            return Role.FOOTNOTE
        narrow = paragraph.right - paragraph.left < 0.3 * self.page.width
        if narrow and any(_nothing_between(caption, paragraph, column) for caption in self.captions):
            return Role.TABLE
        if narrow and self.text and not column:
            return Role.FOOTNOTE  # a side bar
        if self.text and paragraph.size < 0.72 * self.body.size:
            return Role.TABLE
        return paragraph.role if _is_readable(paragraph) or paragraph.closed else Role.TABLE

    def _is_abstract(self, paragraph: Paragraph, column: list[Paragraph]) -> bool:
        """Wide prose on the first page, above the text."""
        if self.page.number > 1 or any(
            other.top < paragraph.top and other.closed and is_prose(other) for other in column
        ):
            return False
        wide = paragraph.right - paragraph.left > 0.35 * self.page.width and paragraph.length > 150
        high = paragraph.top < 0.7 * self.page.height
        return wide and high and is_prose(paragraph) and capitalized(paragraph.text) < 0.45


def _is_readable(paragraph: Paragraph) -> bool:
    return is_prose(paragraph) or paragraph.role is Role.LIST_ITEM


def _is_directly_below(lower: Paragraph, upper: Paragraph, body: Body) -> bool:
    return lower.overlaps(upper) and upper.top < lower.bottom and lower.top - upper.bottom < 2 * body.size


def _continues_caption(caption: Paragraph, paragraph: Paragraph) -> bool:
    close = paragraph.top - caption.bottom < 0.5 * paragraph.size
    return close and len(caption.lines) <= 2 and caption.size == paragraph.size and not paragraph.indented


def _continues_beside(caption: Paragraph, paragraph: Paragraph) -> bool:
    """The caption of a wide figure may itself be set in two columns."""
    return (
        caption.size == paragraph.size
        and abs(caption.top - paragraph.top) < paragraph.size < caption.bottom - caption.top
    )


def _nothing_between(caption: Paragraph, paragraph: Paragraph, column: list[Paragraph]) -> bool:
    low, high = sorted((caption.top, paragraph.top))
    return paragraph.size <= 1.06 * caption.size and not any(low < other.top < high for other in column)


def _inherited_role(paragraph: Paragraph, above: Paragraph, *, at_foot: bool) -> Role | None:
    """Small print often carries on what stands directly above it."""
    no_larger, readable = paragraph.size <= 1.06 * above.size, _is_readable(paragraph)
    if above.role is Role.CAPTION and no_larger:
        return Role.CAPTION if readable and paragraph.top - above.bottom < paragraph.size else Role.TABLE
    if above.role is Role.FOOTNOTE and no_larger and (at_foot or paragraph.length < 300 or above.length < 15):
        return Role.FOOTNOTE
    if above.role is Role.TABLE and above.rows and no_larger:
        return Role.FOOTNOTE if paragraph.closed and readable else Role.TABLE
    if above.role is Role.HEADING and readable:
        return paragraph.role
    if above.role in CANDIDATE_ROLES:
        quoted = above.lines[-1].endswith(":") and not _NOTE_MARK.match(paragraph.lines[0])
        # A footnote keeps its distance, and has no bullet.
        attached = paragraph.top - above.bottom < 0.7 * paragraph.size and paragraph.size > 0.87 * above.size
        listed = paragraph.lines[0][0] in BULLETS or (attached and not _NOTE_MARK.match(paragraph.lines[0]))
        if (
            quoted
            or (listed and readable)
            or (above.size == paragraph.size and (readable or not paragraph.beside))
        ):
            return paragraph.role
    return None
