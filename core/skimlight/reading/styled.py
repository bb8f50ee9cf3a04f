"""The paragraphs and table rows of styled text, from a Word file or a web page, into blocks."""

import re
from collections.abc import Sequence

from skimlight.document import CANDIDATE_ROLES, Block, Role
from skimlight.reading.cleaning import clean_text
from skimlight.reading.cues import BULLETS, ends_sentence, is_section_name, role_by_wording, split_marker

LINE_BREAK = "\u2028"
"""Stands for a break that the author made within a paragraph."""

_BOLD_HEADING_LEVEL = 6  # below any heading that has a real style
_LONGEST_BOLD_HEADING = 120
_LONGEST_HEADING = 300  # people give whole paragraphs a heading's style for its font
_LONGEST_DATA_CELL = 300
_RAISABLE = re.compile(r"[0-9+\-−, ]+")
_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")


def raised(text: str) -> str:
    """Superscript figures, so that ten to the third does not become 103."""
    return text.translate(_RAISED) if _RAISABLE.fullmatch(text) else text


def paragraph_blocks(paragraph: Block, *, bold: bool = False) -> list[Block]:
    """Clean a paragraph's raw text, and see the headings and bullets that were typed rather than styled."""
    if paragraph.role in (Role.HEADING, Role.TITLE) and len(clean_text(paragraph.text)) > _LONGEST_HEADING:
        paragraph = Block(paragraph.text)
    if paragraph.role not in CANDIDATE_ROLES and paragraph.role is not Role.CODE:
        text = clean_text(paragraph.text)
        return [paragraph._replace(text=text)] if text else []
    lines = list(map(clean_text, paragraph.text.split(LINE_BREAK)))
    if paragraph.role is Role.CODE:
        return [Block(line, Role.CODE) for line in lines if line]
    blocks: list[Block] = []
    for text in _join_broken_sentences(lines):
        if paragraph.role is Role.BODY:
            blocks.append(_as_typed(text, bold))
        else:
            blocks.append(Block(text, paragraph.role, paragraph.level, "" if blocks else paragraph.marker))
    return blocks


def _join_broken_sentences(lines: list[str]) -> list[str]:
    groups: list[list[str]] = []
    above = ""
    for line in lines:
        if above and line and (line[0].islower() or above[-1] == ",") and not split_marker(line)[0]:
            groups[-1].append(line)
        elif line:
            groups.append([line])
        above = line
    return [" ".join(group) for group in groups]


def _as_typed(text: str, bold: bool) -> Block:
    if role := role_by_wording(text):
        return Block(text, role)
    marker, item = split_marker(text)
    is_short = len(text) <= _LONGEST_BOLD_HEADING and not ends_sentence(text)
    if is_short and (bold or is_section_name(text)) and not (marker and marker in BULLETS):
        return Block(text, Role.HEADING, _BOLD_HEADING_LEVEL)
    # A number stays in the text, as it may be a date or a rank.
    if marker and not marker[:-1].isdigit():
        return Block(item, Role.LIST_ITEM, 1, marker)
    return Block(text)


def row_blocks(cells: Sequence[Sequence[Block]]) -> list[Block]:
    """A row of data is one block. Where a table only lays out the page, its prose stays prose."""
    filled = [cell for cell in cells if cell]
    texts = [" ".join(block.text for block in cell) for cell in filled]
    blocks: list[Block] = []
    if not any(len(text) > _LONGEST_DATA_CELL or (len(texts) == 1 and ends_sentence(text)) for text in texts):
        return [Block(" | ".join(texts), Role.TABLE)] if texts else []
    for cell, text in zip(filled, texts, strict=True):
        is_prose = len(text) > _LONGEST_DATA_CELL or ends_sentence(text) or cell[0].role is Role.HEADING
        blocks += cell if is_prose else [Block(text, Role.TABLE)]
    return blocks
