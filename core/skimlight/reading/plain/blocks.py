"""Paragraphs into blocks, with the levels of headings and list items."""

import re
from collections import Counter
from collections.abc import Sequence

from skimlight.document import CANDIDATE_ROLES, Block, Role
from skimlight.progress import Progress, Stage
from skimlight.reading.cues import is_contents_heading, split_marker
from skimlight.reading.plain.headings import is_label
from skimlight.reading.plain.paragraph import Look, Paragraph, Rank

_DEEPEST_LIST = 9
_COUNTER = re.compile(r"(?P<a>[a-zа-я]+)|(?P<A>[A-Z]+)|(?P<N>[\d①-⑳一二三四五六七八九十]+)")


def make_blocks(paragraphs: Sequence[Paragraph], progress: Progress) -> list[Block]:
    markers = _list_markers(paragraphs, progress)
    blocks: list[Block] = []
    outline: list[Look] = []
    lists: list[tuple[str, int]] = []
    awaits_name = False
    for paragraph in paragraphs:
        text, role, look = paragraph.text, paragraph.role, paragraph.look
        if look and awaits_name and look.rank >= Rank.CAPITALS and not look.style:
            label = blocks[-1].text
            blocks[-1] = blocks[-1]._replace(text=f"{label}{':' if label[-1].isalnum() else ''} {text}")
        elif look:
            level = _enter(outline, look)
            if is_contents_heading(text):
                outline.pop()  # it has no subsections
            blocks.append(Block(text, Role.HEADING, level, "", paragraph.page))
        elif marker := markers.get(paragraph):
            kind = (_style(marker), paragraph.indent // 2)
            lists = [*lists[: lists.index(kind) if kind in lists else _DEEPEST_LIST - 1], kind]
            blocks.append(_list_item(paragraph, len(lists)))
        else:
            blocks.append(
                Block(text, role, int(role is Role.LIST_ITEM), "", paragraph.page, paragraph.page_turns)
            )
        if lists and paragraph not in markers:
            lists = []
        awaits_name = look is not None and is_label(text)
        progress(Stage.READING, 1, 1)
    return blocks


def _list_markers(paragraphs: Sequence[Paragraph], progress: Progress) -> dict[Paragraph, str]:
    markers = {}
    for paragraph in paragraphs:
        first = paragraph.text[0]
        if first not in '“"' and (first in "ivx" or not paragraph.text[:2].isalpha()):
            progress(Stage.READING, 1, 1)
            marker = split_marker(paragraph.text[:40])[0]
            if marker and paragraph.role in CANDIDATE_ROLES and not paragraph.look:
                markers[paragraph] = marker
    styles = Counter(map(_style, markers.values()))
    # A lone "3." is more likely a date or a rank than a list.
    return {
        item: marker for item, marker in markers.items() if len(marker) == 1 or styles[_style(marker)] > 1
    }


def _style(marker: str) -> str:
    """The same for "(2)" and "(14)", and another for "(b)" or "2."."""
    return _COUNTER.sub(lambda found: found.lastgroup or "", marker)


def _list_item(paragraph: Paragraph, level: int) -> Block:
    marker, text = split_marker(paragraph.text)
    cut = len(paragraph.text) - len(text)
    turns = tuple((max(0, offset - cut), page) for offset, page in paragraph.page_turns)
    return Block(text, Role.LIST_ITEM, level, marker, paragraph.page, turns)


def _enter(outline: list[Look], look: Look) -> int:
    """Close the sections that a heading of this look ends, open its own, and give its level."""
    if look.style in ("numbered", "named") or look.rank is Rank.CAPITALS:
        look = Look(Rank.NUMBERED, look.depth)
    # Books differ on whether a part holds chapters or a chapter parts: the first to come is outermost.
    if look in outline:
        del outline[outline.index(look) :]
    while outline and outline[-1][:2] > look[:2]:
        outline.pop()
    outline.append(look)
    return len(outline)
