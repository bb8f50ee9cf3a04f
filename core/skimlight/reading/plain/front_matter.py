"""A plain text's title, authors and table of contents."""

import re
from collections.abc import Sequence

from skimlight.document import Role
from skimlight.reading.cues import ends_sentence, is_contents_heading
from skimlight.reading.plain.habits import Habits, could_follow
from skimlight.reading.plain.headings import LONGEST, is_title_case
from skimlight.reading.plain.paragraph import Look, Paragraph, Rank

_FRONT = 6  # paragraphs
_BEFORE_PROSE = 50  # paragraphs of a title page, at most
_LONGEST_LINE = 160
_LONGEST_HEADLINE = 120
_MOST_DIVISIONS_IN_A_ROW = 5
_CREDIT = re.compile(r"(?i:Produced|E-?text prepared|This e-?(?:book|text) was (?:produced|prepared)) by ")
_BYLINE = re.compile(r"(?i:by|authors?:|translated (?:by|from)|edited by|(?:published|updated):)(?: |$)")
_NAME = r"(?:(?:[A-ZА-Я]\. ?){1,2}[A-ZА-Я][\w-]+|[A-ZА-Я][\w-]+ [A-ZА-Я]\. ?[A-ZА-Я]\.)"
_NAMES = re.compile(rf"{_NAME}(?:, {_NAME})*")


def mark_title(paragraphs: Sequence[Paragraph], habits: Habits) -> None:
    if len(paragraphs) > 1 and paragraphs[0].role is Role.AUTHORS and paragraphs[1].role is Role.BODY:
        paragraphs = paragraphs[1:]  # a paper may open with its catalogue number
    if len(paragraphs) > 2 and _is_credit(*paragraphs[:3]):
        paragraphs[0].settle(Role.FURNITURE)
        paragraphs = paragraphs[1:]
    if len(paragraphs) < 2 or not _is_title(paragraphs[0], paragraphs[1:], habits):
        return
    paragraphs[0].settle(Role.TITLE)
    name_follows = False
    for paragraph in paragraphs[1:_FRONT]:
        text = paragraph.text
        if len(text) > _LONGEST_LINE or (ends_sentence(text) and not is_title_case(text)):
            break
        if name_follows or _BYLINE.match(text) or _NAMES.fullmatch(text):
            paragraph.settle(Role.AUTHORS)
        name_follows = paragraph.role is Role.AUTHORS and text.lower().endswith(("by", " of"))


def _is_credit(first: Paragraph, second: Paragraph, third: Paragraph) -> bool:
    """Whether the first paragraph only stands above the title, as a transcriber's name does."""
    if len(first.text) > LONGEST or not second.look:
        return False
    title_follows = second.text.isupper() and not first.text.isupper() and _BYLINE.match(third.text)
    return bool(_CREDIT.match(first.text) or (first.look and title_follows))


def _is_title(first: Paragraph, rest: Sequence[Paragraph], habits: Habits) -> bool:
    look = first.look
    if look and look.rank in (Rank.MARKED, Rank.UNDERLINED):
        return all(other.look != look for other in rest)
    if habits.careless or first.role is not Role.BODY:
        return False
    if look is None:
        is_open = len(first.text) < LONGEST and first.text[-1] not in ".,:;"
        return is_open and (bool(rest[0].look and rest[0].look.style) or _is_headline(first, rest))
    if look.style or look.rank is Rank.NUMBERED or (habits.shouts and ends_sentence(first.text)):
        return False
    front = rest[:_BEFORE_PROSE]
    return any(could_follow(other, first) or (other.look and other.look.style) for other in front)


def _is_headline(first: Paragraph, rest: Sequence[Paragraph]) -> bool:
    """Whether a line above prose is its headline, though it asks a question or opens with a quotation."""
    text = first.text
    if len(text) > _LONGEST_HEADLINE or first.line_count > 1 or not rest[0].text.endswith((".", '."', ".”")):
        return False
    if text[-1] == "?":  # but not the first of a list of questions and answers
        is_alone = not any(other.text[-1] == "?" for other in rest[:_FRONT])
        return is_alone and text[0].isupper() and ". " not in text and len(rest) > 1
    return text[0] in "\"“‘'«„" and text[-1].isalnum()


def mark_contents(paragraphs: Sequence[Paragraph]) -> None:
    """Mark what follows a heading such as "Contents", and any long run of chapter headings."""
    end = 0
    for start, first in enumerate(paragraphs):
        if start < end or first.look is None:
            continue
        named = is_contents_heading(first.text)
        if not named and first.look.rank is not Rank.DIVISION:
            continue
        end = start + 1
        while end < len(paragraphs) and _may_be_entry(paragraphs[end], named):
            end += 1
        entries = list(paragraphs[start + named : end])
        if (
            named
            or sum(bool(entry.look and entry.look.style) for entry in entries) > _MOST_DIVISIONS_IN_A_ROW
        ):
            for entry in _without_first_headings(entries) if end < len(paragraphs) else entries:
                entry.settle(Role.CONTENTS)


def _may_be_entry(paragraph: Paragraph, named: bool) -> bool:
    if paragraph.look or paragraph.role in (Role.CONTENTS, Role.TABLE):
        return True
    if named and paragraph.indent and not paragraph.alone:
        return True
    if not named or len(paragraph.text) > _LONGEST_LINE:
        return False
    return not ends_sentence(paragraph.text) or (not paragraph.alone and is_title_case(paragraph.text))


def _without_first_headings(entries: list[Paragraph]) -> list[Paragraph]:
    """The run ends with the first section's own headings, such as its part, its chapter and its name."""
    looks: set[Look] = set()
    while entries and (look := entries[-1].look) and look not in looks:
        if looks and not (entries[-1].alone and look.rank is Rank.DIVISION):
            break
        looks.add(look)
        entries.pop()
    return entries
