"""Stretches that are lists and not text: references, contents and indexes."""

import re

from skimlight.document import Role
from skimlight.reading.cues import is_contents_heading, is_references_heading, is_section_name
from skimlight.reading.pdf.model import Paragraph
from skimlight.reading.pdf.prose import Body, capitalized, is_prose

_YEAR = re.compile(r"\b(?:1[89]|20)\d\d[a-z]?\b")
_OPENING = re.compile(
    r"\[\w[\w+ ]{0,9}\] |(?:\d{1,3}\.? ?)?"  # a label, or a number and a name with initials
    r"(?:[^\W\d][\w'’-]+,? (?:[A-Z]\.|[A-Z]{1,3}[,. ])|(?:[A-Z]\. ?-?){1,3}[^\W\d]{2})"
)
_DETAIL = re.compile(
    r"\d ?[-–] ?\d|\d ?\(\d+\)|\d, \d+ \(|https?:|et al|\b(?:pp?\. ?\d|(?i:doi\b|vol\.)|In:? [A-Z]|Press\b)"
)
_SHORTEST_LIST = 4
_LEFT_ALONE = Role.FURNITURE, Role.TITLE, Role.CAPTION


def mark_lists(paragraphs: list[Paragraph], body: Body) -> None:
    paragraphs = [paragraph for paragraph in paragraphs if paragraph.role not in _LEFT_ALONE]
    for index, paragraph in enumerate(paragraphs):
        if len(paragraph.lines) == 1 and paragraph.role not in (Role.REFERENCE, Role.CONTENTS):
            if is_references_heading(paragraph.text) and not paragraph.text[0].islower():
                _mark_references(paragraphs, index, body)
            elif paragraph.role is Role.HEADING and is_contents_heading(paragraph.text):
                _mark_contents(paragraphs, index)
    _mark_unheaded_references(paragraphs)


def _is_citation(paragraph: Paragraph) -> bool:
    if not _OPENING.match(paragraph.lines[0]) or paragraph.length > 900:
        return False
    text = paragraph.text
    return bool(_YEAR.search(text) and (_DETAIL.search(text) or capitalized(text) > 0.45))


def _is_text(paragraph: Paragraph) -> bool:
    """Whether it is surely prose again."""
    if paragraph.role is not Role.BODY or paragraph.length < 250 or _OPENING.match(paragraph.lines[0]):
        return False
    text = paragraph.text
    return (
        is_prose(paragraph)
        and capitalized(text) < 0.25
        and text.count(". ") < len(text) / 70
        and len(_YEAR.findall(text)) < len(text) / 400
    )


def _mark_references(paragraphs: list[Paragraph], start: int, body: Body) -> None:
    heading = paragraphs[start]
    opening = paragraphs[start + 1 : start + 6]
    if heading.role is not Role.HEADING and not any(map(_is_citation, opening)):
        return
    heading.role = Role.HEADING
    if not any(_YEAR.search(p.text) or _DETAIL.search(p.text) or _OPENING.match(p.text) for p in opening[:3]):
        return  # a section about references
    for index in range(start + 1, len(paragraphs)):
        paragraph, ahead = paragraphs[index], paragraphs[index + 1 : index + 4]
        resumes = any(map(_is_citation, ahead))
        if paragraph.role is Role.HEADING:
            as_large = paragraph.size >= 0.97 * heading.size and paragraph.size > 1.05 * body.size
            if is_section_name(paragraph.text) or (
                not resumes and (as_large or paragraph.font == heading.font or any(map(_is_text, ahead)))
            ):
                return
        elif _is_text(paragraph) and not resumes:
            return
        paragraph.role = Role.REFERENCE


def _mark_contents(paragraphs: list[Paragraph], start: int) -> None:
    """Up to the last entry that ends in a page number, before any prose."""
    end = start
    for index in range(start + 1, len(paragraphs)):
        paragraph = paragraphs[index]
        numbered = (
            paragraph.lines[0][0].isdigit() and not paragraph.closed and paragraph.role is not Role.HEADING
        )
        if paragraph.role is Role.CONTENTS or paragraph.lines[-1][-1].isdigit() or numbered:
            if paragraph.role is not Role.HEADING or paragraph.page == paragraphs[end].page:
                end = index
        elif index - end > 8 or (paragraph.closed and is_prose(paragraph)):
            break
    for paragraph in paragraphs[start + 1 : end + 1]:
        if not is_contents_heading(paragraph.text):
            paragraph.role = Role.CONTENTS


def _mark_unheaded_references(paragraphs: list[Paragraph]) -> None:
    """Many journals print no heading over them: a run of citations is a list of references all the same."""
    run: list[int] = []
    cited = [i for i, p in enumerate(paragraphs) if p.role is not Role.REFERENCE and _is_citation(p)]
    for index in [*cited, len(paragraphs) + 9]:
        if run and (index - run[-1] > 4 or any(map(_is_text, paragraphs[run[-1] : index]))):
            if len(run) >= _SHORTEST_LIST:
                for paragraph in paragraphs[run[0] : run[-1] + 1]:
                    paragraph.role = Role.REFERENCE
            run = []
        run.append(index)
