"""The last layout step: paragraphs into blocks, whole again where a column, page or figure broke them."""

import re
from collections.abc import Iterator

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


def stitch(paragraphs: list[Paragraph]) -> list[list[Paragraph]]:
    """Group the parts of each paragraph. Whatever came between two parts follows the whole."""
    groups: list[list[Paragraph]] = []
    # The last group of text, and before it those that broke off in mid-sentence, with what has come since.
    waiting: list[tuple[list[Paragraph], list[Paragraph]]] = []
    for paragraph in paragraphs:
        if paragraph.role is Role.FURNITURE:
            groups.append([paragraph])
            continue
        group = next((g for g, between in reversed(waiting) if _continues(g[-1], between, paragraph)), None)
        if paragraph.role is Role.TITLE and groups and groups[-1][0].role is Role.TITLE:
            group = groups[-1]
        if group is None:
            groups.append(group := [])
        group.append(paragraph)
        for _, between in waiting:
            between.append(paragraph)
        if group[0].role in CANDIDATE_ROLES:
            waiting = [
                entry
                for entry in waiting[-3:]
                if entry[0] is not group
                and _is_cut_off(entry[0][-1])
                and paragraph.page - entry[0][-1].page < _MOST_PAGES_BETWEEN
            ]
            waiting.append((group, []))
    return groups


def _is_cut_off(paragraph: Paragraph) -> bool:
    return paragraph.full and not paragraph.closed


def _continues(before: Paragraph, between: list[Paragraph], after: Paragraph) -> bool:
    if after.page - before.page > _MOST_PAGES_BETWEEN or not same_size(before.size, after.size):
        return False
    first = after.lines[0]
    broken = after.page > before.page or after.top < before.top
    if not broken and (
        before.closed or (between and between[-1].role in CANDIDATE_ROLES and between[-1].size == before.size)
    ):
        return False
    lower = first.lstrip('([“‘"')[:1].islower()
    if after.role not in CANDIDATE_ROLES:
        # The last few words of a paragraph, alone at the top of a column, look like a scrap.
        stray = after.role in (Role.TABLE, Role.FORMULA) and not after.rows and len(after.lines) == 1
        return (
            stray
            and _is_cut_off(before)
            and after.closed
            and after.font == before.font
            and (broken or not between)
        )
    marker = split_marker(first)[0]
    if marker and (
        marker[0] in BULLETS or not _is_cut_off(before) or not broken or before.role is Role.LIST_ITEM
    ):
        return False
    if between and _is_displayed_below(between[0], before):
        return False
    # A box or a table may cut into a sentence, but other text in the same type hardly does.
    rivals = [
        p
        for p in between[:200]
        if p.role in CANDIDATE_ROLES and same_size(p.size, before.size) and not p.beside
    ]
    if rivals:
        return (
            lower
            and broken
            and after.page - before.page < 2
            and rivals[-1].closed
            and after.font == before.font
            and between[-1].role not in _DISPLAYED
        )
    if lower and not before.closed:
        return before.full or ((not between or broken) and word_count(before.text) > 3)
    headed = (
        between
        and between[-1].role is Role.HEADING
        and between[-1].page == after.page
        and between[-1].top < after.top
    )
    if not before.full or headed:
        return False
    if before.closed:
        return broken and not after.indented and (lower or bool(_NO_REAL_STOP.search(before.lines[-1][-8:])))
    if (
        after.lead_in
        and after.font == before.font
        and not (before.lines[-1][-1].isalpha() or before.lines[-1][-1] in ",-")
    ):
        return False
    caseless = first[0].isalpha() and not first[0].isupper()
    return (
        broken or bool(between) or (caseless and after.top - before.bottom < after.size)
    ) and not after.indented


def _is_displayed_below(paragraph: Paragraph, before: Paragraph) -> bool:
    """A sentence that is joined up around a formula would say something else."""
    near = paragraph.page == before.page and before.top < paragraph.top < before.bottom + 4 * before.size
    return paragraph.role in _DISPLAYED and near and not paragraph.noted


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
