"""Headings: told by their type, their number or a bookmark, and ranked into levels."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise, zip_longest

from skimlight.document import CANDIDATE_ROLES, Role
from skimlight.reading.cues import BULLETS, is_section_name
from skimlight.reading.pdf.model import Catalog, Page, Paragraph
from skimlight.reading.pdf.prose import (
    Body,
    bare,
    capitalized,
    is_prose,
    is_small,
    text_role,
    word_count,
)

_NUMBER = re.compile(r"(\d{1,2}(?:\.\d{1,2})*|[A-Z](?:\.\d{1,2})+)\.? (?=[^\W\d])")
_OTHER_NUMBER = re.compile(r"(?:[IVX]+|[A-Z])\. |第.{1,4}[章节節部]|[一二三四五六七八九十]+、")
_NO_OPENING = BULLETS + "-–—*"
_DEEPEST = 6


def looks_like_heading(paragraph: Paragraph, body: Body) -> bool:
    if len(paragraph.lines) > 4 or paragraph.length > 250:
        return False
    text, ratio = paragraph.text, paragraph.size / body.size
    if is_section_name(text) and not text[0].islower():
        return not paragraph.beside or ratio > 0.95 or text.isupper()
    if text[0] in _NO_OPENING or text[-1] in ",;，；" or paragraph.wordiness < 0.4 or "=" in text:
        return False
    words, stops = word_count(text), text[-1] in ".。"
    if ratio > (1.2 if body.slides else 1.12):
        return words <= (8 if stops else 30)
    if body.slides or ratio < 0.78 or words > 20 or text[0].islower() or len(paragraph.lines) > 3:
        return False
    number = _NUMBER.match(text) or _OTHER_NUMBER.match(text)
    if paragraph.uniform and paragraph.font.bold and not body.font.bold:
        return not stops or words < (12 if number else 7)
    if (stops and not (number and paragraph.font.italic)) or text[-1] in ":：" or ratio < 0.85:
        return False
    distinct = paragraph.uniform and paragraph.font.name != body.font.name and not paragraph.font.math
    brief = words < 12 and not paragraph.full
    if number:
        subsection = "." in number[0][:-2]
        return (
            distinct
            or text.isupper()
            or (brief and (subsection or not text.isascii() or capitalized(text) > 0.6))
        )
    # Many fonts' names don't say that they are bold.
    brief = brief or (words < 12 and len(paragraph.lines) == 1 and not paragraph.font.italic)
    return (text.isupper() and words < 12) or (distinct and brief and ratio > 0.94 and not paragraph.closed)


def doubt_headings(paragraphs: list[Paragraph], body: Body) -> None:
    """A heading's sentence does not run on below it, and small or narrow ones head text, not cells."""
    for paragraph, following in reversed(list(zip_longest(paragraphs, paragraphs[1:]))):
        if paragraph.role is not Role.HEADING or paragraph.size > 1.12 * body.size:
            continue
        below = following if following and following.top > paragraph.top else None
        if below and paragraph.full and not paragraph.closed and below.lines[0][0].islower():
            paragraph.role = text_role(paragraph)
        elif (paragraph.beside or is_small(paragraph, body)) and not is_section_name(paragraph.text):
            text = below and below.role in CANDIDATE_ROLES and not below.beside and below.length > 30
            if not text and not (below and below.role is Role.HEADING):
                paragraph.role = Role.TABLE


def doubt_figure_labels(paragraphs: list[Paragraph]) -> None:
    """The bold words in a chart stand above its caption, in a font that heads no text anywhere."""
    text = [paragraph for paragraph in paragraphs if paragraph.role is not Role.FURNITURE]
    heading_fonts = {
        heading.font
        for heading, after in pairwise(text)
        if heading.role is Role.HEADING and after.role in CANDIDATE_ROLES and after.top > heading.top
    }
    caption = None
    for paragraph in reversed(text):
        if paragraph.role is Role.CAPTION or paragraph.role in CANDIDATE_ROLES:
            caption = paragraph if paragraph.role is Role.CAPTION else None
        elif paragraph.role is Role.HEADING and caption and caption.page == paragraph.page:
            named = paragraph.level or is_section_name(paragraph.text) or _NUMBER.match(paragraph.text)
            if not named and paragraph.font not in heading_fonts and paragraph.size < 1.5 * caption.size:
                paragraph.role = Role.TABLE


def apply_outline(pages: list[Page], catalog: Catalog) -> None:
    """A paragraph that a bookmark names is a heading of the bookmark's level, whatever it looks like."""
    levels: defaultdict[int, dict[str, int]] = defaultdict(dict)
    for title, level, number in catalog.outline:
        levels[number][bare(title)] = min(level, _DEEPEST)
    for page in pages:
        for paragraph in page.paragraphs if page.number in levels else ():
            if len(paragraph.lines) <= 3 and paragraph.role not in (
                Role.FURNITURE,
                Role.CAPTION,
                Role.CONTENTS,
            ):
                text = paragraph.text
                for name in bare(text), bare(text.partition(" ")[2]) if _OTHER_NUMBER.match(text) else "":
                    if name and name in levels[page.number]:
                        paragraph.role, paragraph.level = Role.HEADING, levels[page.number][name]


def split_off_heading(page: Page, paragraph: Paragraph, name: str, rest: str) -> Paragraph:
    """Make the words that open a paragraph a heading of their own."""
    start = paragraph.pieces[0][0][0]
    heading = replace(paragraph, lines=[name], pieces=[[(start, start + len(name))]], role=Role.HEADING)
    paragraph.set_lines([rest, *paragraph.lines[1:]], paragraph.pieces)
    paragraph.role, paragraph.lead_in, paragraph.run_in = Role.BODY, False, ""
    page.paragraphs.insert(page.paragraphs.index(paragraph), heading)
    return heading


def split_run_in_headings(page: Page) -> None:
    for paragraph in [p for p in page.paragraphs if p.run_in and p.role is Role.BODY and is_prose(p)]:
        name = paragraph.run_in
        if word_count(name) <= 8:
            split_off_heading(page, paragraph, name, paragraph.lines[0][len(name) + 1 :])


def rank_headings(paragraphs: list[Paragraph]) -> None:
    """Bookmarks and numbers give levels. Any other heading goes by those that look like it, or by size."""
    by_look: defaultdict[tuple[object, ...], list[Paragraph]] = defaultdict(list)
    for heading in paragraphs:
        if heading.role is Role.HEADING:
            if not heading.level and (number := _NUMBER.match(heading.lines[0])):
                heading.level = min(number[1].count(".") + 1, _DEEPEST)
            upright, capitals = not heading.font.italic, heading.lines[0].isupper()
            by_look[not heading.run_in, round(heading.size), capitals, heading.font.bold, upright].append(
                heading
            )
    above = 0
    for look in sorted(by_look, reverse=True):
        alike = by_look[look]
        known = sorted(heading.level for heading in alike if heading.level)
        level = known[len(known) // 2] if 3 * len(known) > len(alike) else min(above + 1, _DEEPEST)
        if len(alike) > 1 or known:
            above = max(above, level)
        for heading in alike:
            lone_section = len(alike) == 1 and is_section_name(heading.text)
            heading.level = heading.level or (1 if lone_section else level)
