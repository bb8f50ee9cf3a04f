"""Layout step seven: what each paragraph is, judged by its own look and then by its neighbours."""

import re

from skimlight.document import Role
from skimlight.reading.cues import is_contents_entry, opens_caption
from skimlight.reading.pdf.headings import doubt_headings, looks_like_heading
from skimlight.reading.pdf.model import Page, Paragraph
from skimlight.reading.pdf.prose import EQUATION_NUMBER, Body, is_prose, text_role
from skimlight.reading.pdf.scraps import mark_index, mark_scraps
from skimlight.reading.pdf.small_print import mark_small_print

_OPERATOR = re.compile(r"[=≤≥≈≡∈∑∏∫√±×→↦⇒⇔⊂⊆∪∩∀∃∂<>]")
_PROMPT = re.compile(r"(?:R?>|>>>|\$) [a-z]\S*(?: <-| =|\()")
_CONTINUED = re.compile(r"(?:table|fig(?:ure)?)\.? ?\w{1,3} ?\(\W*cont(?:inued|\.)", re.IGNORECASE)
_CAPTION_WITH_COLON = re.compile(r".{3,16}\d ?[:：|–—]")


def assign_roles(page: Page, body: Body) -> None:
    paragraphs = [paragraph for paragraph in page.paragraphs if paragraph.role is Role.BODY]
    for paragraph in paragraphs:
        paragraph.role = _own_role(paragraph, body)
    if body.slides:
        _assign_on_slide(paragraphs, page)
        return
    doubt_headings(paragraphs, body)
    mark_small_print(paragraphs, page, body)
    mark_index(paragraphs)
    mark_scraps(paragraphs, page, body)


def _own_role(paragraph: Paragraph, body: Body) -> Role:
    text, lines = paragraph.text, paragraph.lines
    if is_contents_entry(lines[-1]):
        return Role.CONTENTS
    if opens_caption(text) and not _merely_names_a_figure(paragraph, body):
        return Role.CAPTION
    if _CONTINUED.match(text):
        return Role.CAPTION
    if _is_code(paragraph, body):
        return Role.CODE
    share = paragraph.wordiness
    if _is_formula(paragraph, share):
        return Role.FORMULA
    sentence = paragraph.closed and paragraph.rows <= 1 and share > 0.7
    if 2 * paragraph.rows >= len(lines) and not sentence:
        if share > 0.7 and text[-1].isdigit():
            return Role.CONTENTS
        return Role.HEADING if len(lines) == 1 and paragraph.size > 1.15 * body.size else Role.TABLE
    if looks_like_heading(paragraph, body):
        return Role.HEADING
    running = len(lines) > 1 and not paragraph.rows and (paragraph.closed or paragraph.full)
    if share < (0.15 if running else 0.45 if len(lines) > 2 else 0.3):
        return Role.TABLE
    return text_role(paragraph)


def _merely_names_a_figure(paragraph: Paragraph, body: Body) -> bool:
    """A sentence may end in "Figure 2." just after a page break, with more prose behind it."""
    plain = paragraph.font == body.font and paragraph.size == body.size and not paragraph.lead_in
    return plain and len(paragraph.lines) > 5 and not _CAPTION_WITH_COLON.match(paragraph.lines[0])


def _is_code(paragraph: Paragraph, body: Body) -> bool:
    if _PROMPT.match(paragraph.lines[0]):
        return True
    typed = paragraph.font.mono and not body.font.mono and not paragraph.noted
    return typed and (paragraph.uniform or not (paragraph.closed or paragraph.lead_in or is_prose(paragraph)))


def _is_formula(paragraph: Paragraph, share: float) -> bool:
    if paragraph.math > 0.6:
        return True
    if share >= (0.35 if len(paragraph.lines) > 1 and not paragraph.rows else 0.5):
        return False
    if paragraph.math > 0.2 or EQUATION_NUMBER.search(paragraph.lines[-1]):
        return True
    return share < 0.4 and paragraph.rows < 2 and bool(_OPERATOR.search(paragraph.text))


def _assign_on_slide(paragraphs: list[Paragraph], page: Page) -> None:
    """On a slide all type is large. Its heading is the largest at the top."""
    top = [p for p in paragraphs if p.top < 0.25 * page.height and p.role in (Role.HEADING, Role.BODY)]
    title = max(top, key=lambda p: (p.size, -p.top), default=None)
    for paragraph in paragraphs:
        if paragraph is title and len(title.lines) < 3 and all(p.size <= title.size for p in paragraphs):
            paragraph.role = Role.HEADING
        elif paragraph.role is Role.HEADING and paragraph is not title and len(paragraphs) > 1:
            paragraph.role = text_role(paragraph)
        if paragraph.role is Role.BODY and paragraph.beside and not paragraph.closed:
            paragraph.role = Role.TABLE
