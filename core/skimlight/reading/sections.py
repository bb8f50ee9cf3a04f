"""Roles that follow from a block's place in the document, in any format."""

import re
from collections.abc import Sequence

from skimlight.document import CANDIDATE_ROLES, Block, Role
from skimlight.reading.cues import is_references_heading, is_section_name

_SAMPLE_BLOCKS = 50
_SAMPLE_LENGTH = 500
_MARK = re.compile(r"[.,:;(/，．：]")
_MARKS_PER_CHARACTER = 0.042  # prose has about half as many, and a bibliography twice
_SHORT_ENTRY = 100
_STAND_INS = (
    {Role.TABLE, Role.CAPTION, Role.FOOTNOTE, Role.CONTENTS, Role.REFERENCE},
    {Role.HEADING, Role.TITLE, Role.AUTHORS},
)


def promote_title(blocks: list[Block]) -> list[Block]:
    """The opening heading is the title, if all others rank below it."""
    first = next((at for at, block in enumerate(blocks) if block.role in (Role.HEADING, Role.TITLE)), None)
    if first is None or blocks[first].role is Role.TITLE or is_section_name(blocks[first].text):
        return blocks
    heading, rest = blocks[first], blocks[first + 1 :]
    if sum(len(block.text) for block in blocks[:first] if block.role in CANDIDATE_ROLES) > _SAMPLE_LENGTH:
        return blocks
    if any(block.role is Role.HEADING and block.level <= heading.level for block in rest):
        return blocks
    rest = [
        block._replace(level=block.level - heading.level) if block.role is Role.HEADING else block
        for block in rest
    ]
    return [*blocks[:first], Block(heading.text, Role.TITLE), *rest]


def mark_references(blocks: Sequence[Block]) -> list[Block]:
    """Mark the entries under "References" and the like. Prose about a country's literature stays prose."""
    marked = list(blocks)
    headings = [index for index, block in enumerate(blocks) if block.role is Role.HEADING]
    level = None
    for start, end in zip(headings, [*headings[1:], len(blocks)], strict=False):
        if is_references_heading(blocks[start].text):
            level = blocks[start].level
        elif level is None or blocks[start].level <= level:
            level = None
            continue
        entries = [at for at in range(start, end) if blocks[at].role in {*CANDIDATE_ROLES, Role.FOOTNOTE}]
        sample = entries[:_SAMPLE_BLOCKS]
        if 3 * sum(_is_entry(blocks[index]) for index in sample) >= 2 * len(sample):
            for index in entries:
                marked[index] = _with_role(blocks[index], Role.REFERENCE)
        else:
            level = None
    return marked


def _is_entry(block: Block) -> bool:
    text = block.text[:_SAMPLE_LENGTH]
    if block.role is not Role.BODY or (len(text) < _SHORT_ENTRY and text[-1] != "."):
        return True
    return len(_MARK.findall(text)) >= _MARKS_PER_CHARACTER * len(text)


def ensure_prose(blocks: Sequence[Block]) -> Sequence[Block]:
    """In a document without prose, such as an outline or a table of remarks, let the next best stand in."""
    if any(block.role in CANDIDATE_ROLES for block in blocks):
        return blocks
    for roles in _STAND_INS:
        if any(_can_stand_in(block, roles) for block in blocks):
            return [
                block._replace(role=Role.BODY, level=0) if _can_stand_in(block, roles) else block
                for block in blocks
            ]
    return blocks


def _can_stand_in(block: Block, roles: set[Role]) -> bool:
    text = block.text[:_SAMPLE_LENGTH]
    return block.role in roles and 2 * sum(map(str.isalpha, text)) > len(text)


def _with_role(block: Block, role: Role) -> Block:
    """Only a list item has a marker, so an entry's number goes back into its text."""
    number = f"{block.marker} " if any(map(str.isalnum, block.marker)) else ""
    turns = tuple((offset + len(number), page) for offset, page in block.page_turns)
    return Block(number + block.text, role, page=block.page, page_turns=turns)
