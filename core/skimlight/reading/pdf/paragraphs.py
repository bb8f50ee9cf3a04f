"""Layout step five: stacks of lines into paragraphs."""

import re
from collections import Counter, defaultdict
from itertools import pairwise

from skimlight.reading.cues import BULLETS, is_contents_entry, is_section_name, opens_caption, split_marker
from skimlight.reading.pdf.model import Line, Paragraph, ends_sentence, same_size
from skimlight.reading.pdf.order import Stack

_NARROW = 13  # in ems
_ENTRY_LABEL = re.compile(r"\[\d{1,3}\] ")
_FIRST_WORD = re.compile(r"[\u2e80-\uffef]{1,3}|\S*")
_ITEM_END = re.compile(r"(?:[;,；]|\b(?:and|or))$")


def make_paragraphs(stacks: list[Stack], page: int) -> list[Paragraph]:
    pitches = _usual_pitches(stacks)
    paragraphs = []
    for stack in stacks:
        lines = stack.lines
        starts = [0]
        for index in range(1, len(lines)):
            if _starts_paragraph(lines, index, starts[-1], pitches):
                starts.append(index)
        beside = _stands_beside(stack, stacks)
        for start, end in pairwise([*starts, len(lines)]):
            paragraph = make_paragraph(lines[start:end], page)
            first, last = lines[start], lines[end - 1]
            edge = min(line.left for line in lines[start : start + 3])
            paragraph.indented = first.left - edge > 0.5 * first.size
            wide = last.right - stack.left > _NARROW * last.size or len(lines) > 2
            paragraph.full = wide and stack.right - last.right < 0.2 * (stack.right - stack.left)
            paragraph.beside = beside
            paragraphs.append(paragraph)
    return paragraphs


def make_paragraph(lines: list[Line], page: int) -> Paragraph:
    main, first, last = max(lines, key=lambda line: len(line.text)), lines[0], lines[-1]
    font = main.font if len(lines) < 3 else Counter(line.font for line in lines).most_common(1)[0][0]
    return Paragraph(
        lines=[line.text for line in lines],
        pieces=[line.pieces for line in lines],
        page=page,
        left=min(line.left for line in lines),
        top=first.base - 0.8 * first.size,
        right=max(line.right for line in lines),
        bottom=last.base + 0.2 * last.size,
        size=main.size,
        font=font,
        uniform=all(line.uniform and line.font.bold == font.bold for line in lines),
        lead_in=first.first_font != font,
        math=sum(line.math * len(line.text) for line in lines) / sum(len(line.text) for line in lines),
        rows=sum(line.cells > 1 for line in lines),
        noted=first.noted,
        marks=sum(line.marks for line in lines),
    )


def _usual_pitches(stacks: list[Stack]) -> dict[int, float]:
    """For each size of type, the distance between two lines of a paragraph."""
    seen: defaultdict[int, list[float]] = defaultdict(list)
    for stack in stacks:
        for upper, lower in pairwise(stack.lines):
            if upper.right >= lower.right - 4 * upper.size and not ends_sentence(upper.text):
                seen[round(lower.size)].append(lower.base - upper.base)
    return {size: sorted(pitches)[len(pitches) // 3] for size, pitches in seen.items() if len(pitches) > 1}


def _starts_paragraph(lines: list[Line], index: int, start: int, pitches: dict[int, float]) -> bool:
    upper, line = lines[index - 1], lines[index]
    size, pitch = line.size, line.base - upper.base
    near = lines[max(0, index - 3) : index + 3]
    room = max(other.right for other in near) - upper.right
    closed = ends_sentence(upper.text)
    short = room > 1.5 * size and room > 1.5 * size + _first_word_width(line)
    runs_on = not closed and not short and (line.text[0].islower() or upper.text[-1] in "-,")
    usual = pitches.get(round(size), 1.35 * size)
    if pitch > usual + 0.3 * size:
        # Double spacing may share a page with single spacing, and a formula may push two lines apart.
        steady = any(abs(b.base - a.base - pitch) < 0.1 * size for a, b in pairwise(near) if b is not line)
        if not (runs_on and (steady or pitch < usual + size or len(lines) == 2)) and (
            closed or short or not steady
        ):
            return True
    if line.text[0] in BULLETS or is_contents_entry(upper.text):
        return True
    if (split_marker(line.text)[0] or _ENTRY_LABEL.match(line.text)) and (
        closed or short or (_ITEM_END.search(upper.text) and split_marker(lines[start].text)[0])
    ):
        return True
    if runs_on and not (upper.cells > 2 or line.cells > 2):
        return False
    if upper.cells > 1 and line.cells > 1:
        return False
    if not same_size(upper.size, size) or (line.noted and (closed or lines[start].noted)):
        return True
    if _changes_style(upper, line) and (index - start < 4 or closed):
        return True
    if (closed and opens_caption(line.text)) or (index - start == 1 and is_section_name(upper.text)):
        return True
    if _is_centred(upper, line) and not closed:
        return False
    if short:
        return closed or not line.text[0].islower()
    shift = line.left - upper.left
    if index - start == 1:
        return (
            closed and (shift > 0.6 * size and not split_marker(upper.text)[0]) and _is_indent(lines, index)
        )
    return abs(shift) > 0.6 * size and (closed or shift < 0 or _is_indent(lines, index))


def _is_indent(lines: list[Line], index: int) -> bool:
    return index + 1 < len(lines) and lines[index].left - lines[index + 1].left > 0.6 * lines[index].size


def _is_centred(upper: Line, line: Line) -> bool:
    off_centre = abs(upper.left + upper.right - line.left - line.right) / 2
    return off_centre < 0.3 * line.size and abs(upper.left - line.left) > 0.5 * line.size


def _changes_style(upper: Line, line: Line) -> bool:
    if upper.font.mono != line.font.mono and upper.uniform and line.uniform and line.first_font == line.font:
        return not line.font.mono or ends_sentence(upper.text)
    if upper.font.bold and upper.uniform and not line.first_font.bold:
        return True
    return line.first_font.bold and not upper.font.bold and ends_sentence(upper.text)


def _first_word_width(line: Line) -> float:
    word = _FIRST_WORD.match(line.text)
    return (line.right - line.left) * (word.end() if word else 0) / len(line.text)


def _stands_beside(stack: Stack, stacks: list[Stack]) -> bool:
    if stack.right - stack.left > _NARROW * stack.lines[0].size:
        return False
    return len(stacks) > 300 or any(
        other is not stack
        and other.top < stack.bottom
        and stack.top < other.bottom
        and other.right - other.left <= _NARROW * other.lines[0].size
        for other in stacks
    )
