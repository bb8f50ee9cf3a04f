"""The last layout step: paragraphs into blocks, whole again where a column, page or figure broke them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from skimlight.document import CANDIDATE_ROLES, Block, Role
from skimlight.reading.cues import BULLETS, split_marker
from skimlight.reading.joining import Joiner
from skimlight.reading.pdf.model import Paragraph, same_size
from skimlight.reading.pdf.origin import pack
from skimlight.reading.pdf.prose import word_count

_MOST_PAGES_BETWEEN = 3  # of figures or tables
_DISPLAYED = Role.FORMULA, Role.CODE
_NO_REAL_STOP = re.compile(r"(?:\b(?:[A-Za-z]|[A-Z][a-z]{1,3}|al|vs|cf|pp)\.|:)$")
_BY_LINE = Role.TABLE, Role.CONTENTS, Role.CODE


@dataclass(slots=True)
class _Open:
    """A paragraph that may yet go on, with all that has come since its last part."""

    parts: list[Paragraph]
    between: list[Paragraph]


def stitch(paragraphs: list[Paragraph]) -> list[list[Paragraph]]:
    """Group the parts of each paragraph. Whatever came between two parts follows the whole."""
    groups: list[list[Paragraph]] = []
    waiting: list[_Open] = []  # the latest text, and before it any that broke off in mid-sentence
    for paragraph in paragraphs:
        if paragraph.role is Role.FURNITURE:
            groups.append([paragraph])
            continue
        group = _continued(waiting, paragraph)
        if paragraph.role is Role.TITLE and groups and groups[-1][0].role is Role.TITLE:
            group = groups[-1]
        if group is None:
            groups.append(group := [])
        group.append(paragraph)
        for one in waiting:
            one.between.append(paragraph)
        if group[0].role in CANDIDATE_ROLES:
            waiting = [one for one in waiting[-3:] if one.parts is not group and _is_cut_off(one.parts[-1])]
            waiting.append(_Open(group, []))
    return groups


def _continued(waiting: list[_Open], paragraph: Paragraph) -> list[Paragraph] | None:
    for one in reversed(waiting):
        before = one.parts[-1]
        if paragraph.page - before.page <= _MOST_PAGES_BETWEEN and _continues(before, one.between, paragraph):
            return one.parts
    return None


def _is_cut_off(paragraph: Paragraph) -> bool:
    return paragraph.full and not paragraph.closed


def _continues(before: Paragraph, between: list[Paragraph], after: Paragraph) -> bool:
    next_column = after.left > before.right and not before.beside
    broken = after.page > before.page or after.top < before.top or (next_column and before.full)
    if (before.closed and not broken) or not same_size(before.size, after.size):
        return False
    if after.role not in CANDIDATE_ROLES:
        return (broken or not between) and _is_stray_end(before, after)
    marker = split_marker(after.lines[0])[0]
    if marker and (
        marker[0] in BULLETS or before.role is Role.LIST_ITEM or not (broken and _is_cut_off(before))
    ):
        return False
    if between and _is_displayed_below(between[0], before):
        return False
    lower = after.lines[0].lstrip('([“‘"')[:1].islower()
    rival = next((other for other in reversed(between) if _is_same_text(other, before)), None)
    if rival:  # only a box in the type of the text comes between the halves of a sentence like this
        boxed = rival.closed and between[-1].role not in _DISPLAYED and after.page - before.page < 2
        return boxed and lower and not marker and broken and after.font == before.font
    if lower and not before.closed:
        return before.full or ((broken or not between) and word_count(before.text) > 3)
    if not before.full or after.indented or (between and _heads(between[-1], after)):
        return False
    if before.closed:
        return lower or bool(_NO_REAL_STOP.search(before.lines[-1][-8:]))
    last = before.lines[-1][-1]
    if after.lead_in and not (last.isalpha() or last in ",-"):
        return False
    return (
        broken
        or bool(between)
        or (after.font == before.font and after.top - before.bottom < _leading(before))
    )


def _leading(paragraph: Paragraph) -> float:
    """The most that the gap between two of its lines may be."""
    count = len(paragraph.lines)
    usual = (paragraph.bottom - paragraph.top - count * paragraph.size) / max(1, count - 1)
    return usual + 0.3 * paragraph.size


def _is_same_text(one: Paragraph, other: Paragraph) -> bool:
    return one.role in CANDIDATE_ROLES and same_size(one.size, other.size) and not one.beside


def _heads(heading: Paragraph, paragraph: Paragraph) -> bool:
    return heading.role is Role.HEADING and heading.page == paragraph.page and heading.top < paragraph.top


def _is_stray_end(before: Paragraph, after: Paragraph) -> bool:
    """At the top of a column, a few last words look like a scrap, and "Fig. 2." like a caption."""
    if after.font != before.font or not _is_cut_off(before):
        return False
    if after.role is Role.CAPTION:
        return not after.lead_in and after.size == before.size and before.lines[-1].endswith((" in", "see"))
    return (
        after.role in (Role.TABLE, Role.FORMULA) and not after.rows and len(after.lines) == 1 and after.closed
    )


def _is_displayed_below(paragraph: Paragraph, before: Paragraph) -> bool:
    """A sentence that is joined up around a formula would say something else."""
    near = paragraph.page == before.page and before.top < paragraph.top < before.bottom + 4 * before.size
    displayed = paragraph.role in _DISPLAYED or (paragraph.role is Role.TABLE and " = " in paragraph.lines[0])
    return displayed and near and not paragraph.noted


def make_blocks(group: list[Paragraph], joiner: Joiner) -> Iterator[Block]:
    head = group[0]
    lines = [(line, p.page, pieces) for p in group for line, pieces in zip(p.lines, p.pieces, strict=True)]
    if head.role in _BY_LINE:
        for line, page, pieces in lines:
            yield Block(line, head.role, page=page, origin=pack([(0, page, pieces)]))
        return
    marker, previous = split_marker(head.lines[0]) if head.role is Role.LIST_ITEM else ("", head.lines[0])
    parts, places, turns = [previous], [(0, head.page, head.pieces[0])], []
    offset = len(previous)
    for line, page, pieces in lines[1:]:
        dropped, glue = joiner.junction(previous, line)
        if dropped:
            parts[-1] = previous[:-1]
        offset += len(glue) - dropped
        if page != places[-1][1]:
            turns.append((offset, page))
        places.append((offset, page, pieces))
        parts += glue, line
        offset, previous = offset + len(line), line
    level = 1 if head.role is Role.LIST_ITEM else head.level if head.role is Role.HEADING else 0
    yield Block("".join(parts), head.role, level, marker, head.page, tuple(turns), pack(places))
