"""The last layout step: paragraphs into blocks, whole again where a column, page or figure broke them."""

from collections.abc import Iterator

from skimlight.document import CANDIDATE_ROLES, Block, Role
from skimlight.reading.cues import BULLETS, split_marker
from skimlight.reading.joining import Joiner
from skimlight.reading.pdf.model import Paragraph, same_size
from skimlight.reading.pdf.origin import pack
from skimlight.reading.pdf.prose import word_count

_MOST_PAGES_BETWEEN = 3  # of figures or tables
_BY_LINE = Role.TABLE, Role.CONTENTS, Role.CODE


def stitch(paragraphs: list[Paragraph]) -> list[list[Paragraph]]:
    """Group the parts of each paragraph. Whatever came between two parts follows the whole."""
    groups: list[list[Paragraph]] = []
    unfinished: list[Paragraph] = []
    between: list[Paragraph] = []
    for paragraph in paragraphs:
        if unfinished and _continues(unfinished[-1], between, paragraph):
            unfinished.append(paragraph)
            between = []
        elif paragraph.role is Role.TITLE and groups and groups[-1][0].role is Role.TITLE:
            groups[-1].append(paragraph)
        else:
            groups.append([paragraph])
            if paragraph.role in CANDIDATE_ROLES and not (
                unfinished and _is_inset(unfinished[-1], paragraph)
            ):
                unfinished, between = groups[-1], []
            elif paragraph.role is not Role.FURNITURE:
                between.append(paragraph)
    return groups


def _is_inset(before: Paragraph, paragraph: Paragraph) -> bool:
    """Whether it belongs to a box or a table that cuts into a sentence."""
    if before.closed or not before.full or (len(before.lines) < 2 and before.length < 40):
        return False
    return not same_size(before.size, paragraph.size) or paragraph.beside


def _continues(before: Paragraph, between: list[Paragraph], after: Paragraph) -> bool:
    if after.page - before.page > _MOST_PAGES_BETWEEN or not same_size(before.size, after.size):
        return False
    first = after.lines[0]
    broken = after.page > before.page or after.top < before.top
    cut_off = before.full and not before.closed
    if after.role not in CANDIDATE_ROLES:
        # The last few words of a paragraph, alone at the top of a column, look like a scrap.
        stray = after.role in (Role.TABLE, Role.FORMULA) and not after.rows and len(after.lines) == 1
        return stray and cut_off and broken and after.closed and after.font == before.font
    marker = split_marker(first)[0]
    if marker and (marker[0] in BULLETS or not cut_off or not broken or before.role is Role.LIST_ITEM):
        return False
    if (
        between
        and between[0].role in (Role.FORMULA, Role.CODE)
        and between[0].page == before.page
        and between[0].top > before.top
    ):
        return False
    lower = first.lstrip('([“‘"')[:1].islower()
    if lower and not before.closed:
        return (before.full or not between or broken) and (before.full or word_count(before.text) > 3)
    if not before.full or any(
        other.role is Role.HEADING and other.size >= before.size for other in between[-1:]
    ):
        return False
    if before.closed:
        return broken and not after.indented and (lower or first[0].isdigit() or first[0] in "([")
    if after.lead_in and after.font == before.font and not before.lines[-1][-1].isalpha():
        return False
    return (broken or bool(between)) and not after.indented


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
