"""Layout step five: stacks of lines into paragraphs."""

import re
from collections import defaultdict
from itertools import pairwise
from operator import attrgetter, mul
from statistics import mode

from skimlight.reading.cues import BULLETS, is_contents_entry, is_section_name, opens_caption, split_marker
from skimlight.reading.pdf.model import Line, Paragraph, is_closed, same_size
from skimlight.reading.pdf.order import Stack
from skimlight.reading.pdf.prose import EQUATION_NUMBER, wordiness

_NARROW = 13  # in ems
_TRAITS = attrgetter("text", "pieces", "left", "right", "font", "uniform", "math", "cells", "marks")
_ENTRY_LABEL = re.compile(r"\[\d{1,3}\] ")
_FIRST_WORD = re.compile(r"[\u2e80-\uffef]{1,3}|\S*")
_LOWER_WORD = re.compile(r"[a-z]{2,}[ ,]")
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
        beside, edge = _stands_beside(stack, stacks), _column_edge(stack, stacks)
        for start, end in pairwise([*starts, len(lines)]):
            paragraph = make_paragraph(lines[start:end], page)
            paragraph.indented = _is_indent(lines, start) and not split_marker(lines[start + 1].text)[0]
            paragraph.full = _reaches_edge(lines[start:end], stack, edge)
            paragraph.beside = beside
            paragraphs.append(paragraph)
    return paragraphs


def _reaches_edge(lines: list[Line], stack: Stack, edge: float) -> bool:
    last = lines[-1]
    if len(lines) > 2:  # beside a figure the column is narrower, and the lines above show by how much
        edge = max(lines[-3].right, lines[-2].right)
    wide = last.right - stack.left > _NARROW * last.size or len(stack.lines) > 2
    long_word = 5 * last.size if len(lines) > 1 else 0
    return wide and edge - last.right < max(0.2 * (edge - stack.left), long_word)


def _column_edge(stack: Stack, stacks: list[Stack]) -> float:
    """A line or two show nothing of their column's width, so the nearest longer stack in line does."""
    if len(stack.lines) > 2 or len(stacks) > 300:
        return stack.right
    size = stack.lines[0].size
    aligned = [s for s in stacks if len(s.lines) > 2 and abs(s.left - stack.left) < 3 * size]
    nearest = min(aligned, key=lambda s: max(s.top - stack.bottom, stack.top - s.bottom), default=stack)
    return max(stack.right, nearest.right)


def make_paragraph(lines: list[Line], page: int) -> Paragraph:
    texts, pieces, lefts, rights, fonts, uniforms, maths, cells, marks = zip(
        *map(_TRAITS, lines), strict=True
    )
    lengths = list(map(len, texts))
    main, first, last = lines[lengths.index(max(lengths))], lines[0], lines[-1]
    one_font = fonts.count(main.font) == len(lines)
    font = main.font if one_font or len(lines) < 3 else mode(fonts)
    return Paragraph(
        lines=list(texts),
        pieces=list(pieces),
        page=page,
        left=min(lefts),
        top=first.base - 0.8 * first.size,
        right=max(rights),
        bottom=last.base + 0.2 * last.size,
        size=main.size,
        font=font,
        wordiness=wordiness(" ".join(texts[:6])),
        uniform=all(uniforms) and (one_font or all(other.bold == font.bold for other in fonts)),
        lead_in=first.first_font != font,
        math=sum(map(mul, maths, lengths)) / sum(lengths),
        rows=len(lines) - cells.count(1),
        noted=first.noted,
        run_in=first.run_in,
        marks=sum(marks),
    )


def _usual_pitches(stacks: list[Stack]) -> dict[int, float]:
    """For each size of type, the distance between two lines of a paragraph."""
    seen: defaultdict[int, list[float]] = defaultdict(list)
    for stack in stacks:
        for upper, lower in pairwise(stack.lines):
            if upper.right >= lower.right - 4 * upper.size and not is_closed(upper.text):
                seen[round(lower.size)].append(lower.base - upper.base)
    return {size: sorted(pitches)[len(pitches) // 3] for size, pitches in seen.items() if len(pitches) > 1}


def _starts_paragraph(lines: list[Line], index: int, start: int, pitches: dict[int, float]) -> bool:
    """A wrong break cuts a sentence in two, so within a sentence only strong signs count."""
    upper, line = lines[index - 1], lines[index]
    size, near = line.size, lines[max(0, index - 3) : index + 3]
    pitch, usual = line.base - upper.base, pitches.get(round(size), 1.35 * size)
    plain = not (upper.math or line.math) and upper.cells == line.cells == 1 and pitch < usual + 0.3 * size
    if (
        plain
        and upper.right > line.right - size
        and upper.text[-1].islower()
        and _LOWER_WORD.match(line.text)
    ):
        return False  # as most lines are
    closed = is_closed(upper.text)
    inset = min(upper.left, line.left) - size  # a quotation is narrower than the text around it
    room = max(other.right for other in near if closed or other.left > inset) - upper.right
    short = room > 1.5 * size and room > (1.5 if closed else 3) * size + _first_word_width(line)
    fresh = line.text[0].isupper() or line.text[0].isdigit() or line.noted
    runs_on = not closed and not short and (not fresh or upper.text[-1] in "-,")
    if pitch > usual + 0.3 * size:
        # Double spacing may share a page with single spacing, and a formula may push two lines apart.
        steady = any(abs(b.base - a.base - pitch) < 0.1 * size for a, b in pairwise(near) if b is not line)
        pushed = runs_on and line.text[0].islower() and (pitch < usual + size or len(lines) == 2)
        other_font = fresh and upper.uniform and upper.font.name not in (line.font.name, line.first_font.name)
        if not pushed and (
            closed or short or not steady or (other_font and index - start == line.cells == 1)
        ):
            return True
    if is_contents_entry(upper.text) or _is_display(upper, near) or _is_display(line, near):
        return True
    if line.text[0] in BULLETS or (
        _has_label(line) and (closed or short or _is_next_item(lines[start], upper, line))
    ):
        return True
    if (upper.cells > 1 and line.cells > 1) or (runs_on and max(upper.cells, line.cells) < 3):
        return False
    if not same_size(upper.size, size) or (line.noted and (closed or lines[start].noted)):
        return True
    if _changes_style(upper, line) and (index - start < 4 or closed):
        return True
    if closed and (line.run_in or opens_caption(line.text)):
        return True
    if index - start == 1 and is_section_name(upper.text):
        return True
    if _is_centred(upper, line) and not closed:
        return False
    if short:
        return closed or not line.text[0].islower()
    shift = (line.left - upper.left) / size
    if index - start == 1:
        return closed and shift > 0.6 and not split_marker(upper.text)[0] and _is_indent(lines, index)
    return abs(shift) > 0.6 and (closed or (shift < 0 and room > size))


def _has_label(line: Line) -> bool:
    return bool(split_marker(line.text)[0] or _ENTRY_LABEL.match(line.text))


def _is_next_item(first: Line, upper: Line, line: Line) -> bool:
    """A wrapped line may begin with "12." by chance, but not in line with the label of its own item."""
    if not _has_label(first) or abs(line.left - first.left) > line.size:
        return False
    return upper is first or line.left < upper.left - line.size / 2 or bool(_ITEM_END.search(upper.text))


def _is_display(line: Line, near: list[Line]) -> bool:
    """Whether it is a formula on a line of its own."""
    if line.cells > 1 and EQUATION_NUMBER.search(line.text):
        return True
    inset = line.math > 0.15 and line.left - min(other.left for other in near) > 2.5 * line.size
    return inset and wordiness(line.text) < 0.45


def _is_indent(lines: list[Line], index: int) -> bool:
    return index + 1 < len(lines) and lines[index].left - lines[index + 1].left > 0.6 * lines[index].size


def _is_centred(upper: Line, line: Line) -> bool:
    off_centre = abs(upper.left + upper.right - line.left - line.right) / 2
    return off_centre < 0.3 * line.size and abs(upper.left - line.left) > 0.5 * line.size


def _changes_style(upper: Line, line: Line) -> bool:
    if upper.font.mono != line.font.mono and upper.uniform and line.uniform and line.first_font == line.font:
        return not line.font.mono or is_closed(upper.text)
    if upper.font.bold and upper.uniform and not line.first_font.bold:
        return True
    return line.first_font.bold and not upper.font.bold and is_closed(upper.text)


def _first_word_width(line: Line) -> float:
    word = _FIRST_WORD.match(line.text)
    return (line.right - line.left) * (word.end() if word else 0) / len(line.text)


def _stands_beside(stack: Stack, stacks: list[Stack]) -> bool:
    width, size = stack.right - stack.left, stack.lines[0].size
    filled = sum(line.right - line.left > max(0.8 * width, 9 * size) for line in stack.lines)
    if width > _NARROW * size or filled > 7:  # a newspaper's column is narrow too
        return False
    return len(stacks) > 300 or any(
        other is not stack
        and other.top < stack.bottom
        and stack.top < other.bottom
        and other.right - other.left <= _NARROW * other.lines[0].size
        for other in stacks
    )
