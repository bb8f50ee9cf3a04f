"""Layout step two: spans into rows, each of which will be one line of one column."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from skimlight.reading.cues import BULLETS
from skimlight.reading.pdf.model import Span
from skimlight.reading.pdf.spans import WIDE_GAP

_COLUMN_WIDTH = 9  # in ems: running text is not set narrower
_NUMBER = re.compile(r"\d{1,4}")
_MARKER = re.compile(rf"[{BULLETS}\uf020-\uf0ff–-]|\d{{1,2}}\.|\[\d+\]|[a-z\d]\)")


@dataclass(slots=True, eq=False)
class Row:
    spans: list[Span]
    left: float
    right: float
    base: float
    size: float
    weight: float
    """That of the span that gave the row its baseline and size."""

    def add(self, span: Span) -> None:
        self.spans.append(span)
        self.left, self.right = min(self.left, span.left), max(self.right, span.right)
        if span.size == self.size:
            if _weight(span) > self.weight:
                self.base, self.weight = span.base, _weight(span)
            return
        small_capitals = span.size < self.size and span.text.isupper() and abs(span.base - self.base) < 0.5
        if _weight(span) > self.weight and not (small_capitals and self.weight):
            self.base, self.size, self.weight = span.base, span.size, _weight(span)

    def absorb(self, other: "Row") -> None:
        for span in other.spans:
            self.add(span)

    @property
    def text(self) -> str:
        return " ".join(span.text for span in self.spans)


def _weight(span: Span) -> float:
    """Long and large spans speak for their row. Bullets, signs and indices do not."""
    return len(span.text) * span.size**5 if len(span.text) > 1 or span.text.isalnum() else 0


def make_rows(spans: list[Span]) -> tuple[list[Row], list[Row]]:
    """The rows of text, and the line numbers in the margin."""
    fragments = _fragments(spans)
    numbers = _line_numbers(fragments)
    fragments = _join_touching([row for row in fragments if row not in numbers])
    rows = _join_across_gaps(_join_drop_caps(_join_marks(fragments)))
    return rows, sorted(numbers, key=lambda row: row.spans[0].start)


def _fragments(spans: list[Span]) -> list[Row]:
    """Join the spans that were drawn one after another, close together."""
    rows: list[Row] = []
    for span in spans:
        if rows and _continues(rows[-1], span):
            rows[-1].add(span)
        else:
            rows.append(Row([span], span.left, span.right, span.base, span.size, _weight(span)))
    return rows


def _continues(row: Row, span: Span) -> bool:
    size = max(row.size, span.size)
    gap, shift = span.left - row.right, abs(span.base - row.base)
    if gap > WIDE_GAP * size or (row.size > 1.7 * span.size and _is_initial(row)):
        return False
    if span.size > 1.7 * row.size and row.spans[0].text.isalpha() and len(row.spans[0].text) > 2:
        return False  # the word in an icon
    if shift < 0.55 * size:
        return gap > -3 * size and span.right > row.left
    # A root or a sum sign hangs from a point well above the line.
    return shift < size and gap > -0.3 * size and (span.font.math or row.spans[-1].font.math)


def _is_initial(row: Row) -> bool:
    letter = row.spans[0].text.lstrip("“‘\"'«")
    return len(row.spans) == 1 and len(letter) == 1 and letter.isupper()


def _line_numbers(rows: list[Row]) -> set[Row]:
    """Bare numbers that count up, one below another, outside the edge of the text."""
    narrow = (row for row in rows if row.right - row.left < 5 * row.size)
    numbers = [row for row in narrow if _NUMBER.fullmatch(row.text.replace(" ", ""))]
    if len(numbers) < 4:
        return set()
    bare = set(numbers)
    others = [row for row in rows if row not in bare]
    found: set[Row] = set()
    numbers.sort(key=lambda row: row.left)
    cuts = [i for i, (a, b) in enumerate(pairwise(numbers), 1) if b.left > a.right]
    for start, end in pairwise([0, *cuts, len(numbers)]):
        column = sorted(numbers[start:end], key=lambda row: row.base)
        values = [int(row.text.replace(" ", "")) for row in column]
        steps = Counter(b - a for a, b in pairwise(values))
        if len(column) < 4 or max(steps[1], steps[5], steps[10]) < 0.75 * (len(column) - 1):
            continue
        left, right = min(row.left for row in column), max(row.right for row in column)
        level = [row for row in others if column[0].base - 1 < row.base < column[-1].base + 1]
        if steps[1] and not _count_lines(column, level):
            continue
        crossing = sum(row.left < right and row.right > left for row in level)
        if 10 * crossing <= len(column) and sum(map(_is_running_text, level)) >= 0.3 * len(level):
            found.update(column)
    return found


def _count_lines(numbers: list[Row], rows: list[Row]) -> bool:
    """The numbers of references or chapters count up too, but unevenly, with lines between that have none."""
    pitches = sorted(b.base - a.base for a, b in pairwise(numbers))
    if pitches[len(pitches) * 6 // 10] <= 1.15 * pitches[len(pitches) // 10]:
        return True
    lines = list(filter(_is_running_text, rows))
    numbered = sum(any(abs(number.base - row.base) < 2 for number in numbers) for row in lines)
    return numbered > 0.9 * len(lines)


def _join_touching(rows: list[Row]) -> list[Row]:
    """Join what stands close together on one baseline, but was drawn at different times."""
    bands: list[list[Row]] = []
    for row in sorted(rows, key=lambda row: row.base):
        if bands and row.base - bands[-1][0].base < 0.25 * row.size:
            bands[-1].append(row)
        else:
            bands.append([row])
    absorbed: set[Row] = set()
    for index, band in enumerate(bands):
        current, *others = sorted(band, key=lambda row: row.left)
        for row in others:
            if _touches(current, row, bands[max(0, index - 2) : index + 3]):
                current.absorb(row)
                absorbed.add(row)
            else:
                current = row
    return [row for row in rows if row not in absorbed]


def _touches(a: Row, b: Row, bands: list[list[Row]]) -> bool:
    size = min(a.size, b.size)
    gap = (b.left - a.right) / size
    if not -1 < gap < 3 or max(a.size, b.size) > 1.7 * size:
        return False
    after_heading = a.spans[-1].font.bold and not b.spans[0].font.bold
    if gap < (0.9 if after_heading else 0.6) or (len(a.spans) == 1 and _MARKER.fullmatch(a.text)):
        return True
    # Where the line above or below runs across the gap, it is no gap between columns.
    near = (row for band in bands for row in band[:20] if 0.5 < abs(row.base - a.base) / size < 1.5)
    return gap < 1.4 and any(row.left < a.right - size and b.left < row.right for row in near)


def _join_marks(rows: list[Row]) -> list[Row]:
    """Give a footnote mark that was drawn on its own to the line that it is raised from."""
    marks = [row for row in rows if len(row.spans) == 1 and _NUMBER.fullmatch(row.spans[0].text)]
    for mark in marks if len(marks) < 30 else ():
        for row in rows:
            raised = mark.size < 0.9 * row.size and 0.18 < (row.base - mark.base) / row.size < 0.6
            if raised and row.left - row.size < mark.right and mark.left < row.right + 0.3 * row.size:
                row.spans.insert(sum(span.left < mark.left for span in row.spans), mark.spans[0])
                rows = [other for other in rows if other is not mark]
                break
    return rows


def _join_drop_caps(rows: list[Row]) -> list[Row]:
    """Put a large initial before the top line beside it, and give the lines beside it their full width."""
    initials = [row for row in rows if _is_initial(row)][:20]
    for initial in initials:
        beside = [
            row
            for row in rows
            if initial.size > 1.7 * row.size
            and -0.3 * initial.size < row.left - initial.right < 1.5 * row.size
            and -0.5 * row.size < initial.base - row.base < 0.8 * initial.size
            and len(row.text) > 8
        ]
        if beside:
            first, (letter,) = min(beside, key=lambda row: row.base), initial.spans
            letter.base, letter.size, letter.font = first.base, first.size, first.spans[0].font
            letter.right, first.spans[0].spaced = first.left, False
            first.spans.insert(0, letter)
            for row in beside:
                row.left = initial.left
            rows = [row for row in rows if row is not initial]
    return rows


def _join_across_gaps(rows: list[Row]) -> list[Row]:
    """Join a loose line's words and a table's cells, but never the lines of two columns."""
    pairs = [(a, b) for a, b in pairwise(rows) if _side_by_side(a, b)]
    if not pairs:
        return rows
    edges = _column_edges(rows)
    joined = {b for a, b in pairs if not _in_two_columns(a, b, edges)}
    result: list[Row] = []
    for row in rows:
        if row in joined:
            result[-1].absorb(row)
        else:
            result.append(row)
    return result


def _side_by_side(a: Row, b: Row) -> bool:
    size = min(a.size, b.size)
    return (
        abs(a.base - b.base) < 0.6 * size and max(a.size, b.size) < 1.8 * size and b.left > a.right - a.size
    )


def _in_two_columns(a: Row, b: Row, edges: list[tuple[float, float, float]]) -> bool:
    if b.left - a.right < 2 * b.size and _MARKER.fullmatch(a.text):
        return False
    if b.text.replace(" ", "").lower() == "abstract":
        return True  # it stands beside the heading of the article's details
    between = [(top, bottom) for x, top, bottom in edges if a.right < x < b.left + 1]
    beside_edge = any(top <= b.base <= bottom for top, bottom in between)
    return beside_edge or bool(between and _is_running_text(a) and _is_running_text(b))


def _column_edges(rows: list[Row]) -> list[tuple[float, float, float]]:
    """The x, top and bottom of each left edge of running text that has more of it on its left."""
    running = sorted(filter(_is_running_text, rows), key=lambda row: row.left)
    lefts = [row.left for row in running]
    edges, start = [], 0
    while start < len(running):
        x, end = lefts[start], bisect_right(lefts, lefts[start] + 1.5)
        if end - start >= 4:
            aligned = running[start:end]
            reach = 4 * aligned[0].size
            top, bottom = min(r.base for r in aligned) - reach, max(r.base for r in aligned) + reach
            before = running[: bisect_left(lefts, x - 1)]
            level = [row for row in before if top < row.base < bottom]
            # An indent lines up too, but the column's other lines run across it or begin just before it.
            across = sum(row.right > x for row in level)
            if len(level) - across >= 4 and across < len(aligned):
                edges.append((x, top, bottom))
        start = end
    return edges


def _is_running_text(row: Row) -> bool:
    if row.right - row.left < _COLUMN_WIDTH * row.size:
        return False
    text = row.text[:40]
    return 2 * sum(map(str.isalpha, text)) > len(text) - text.count(" ")
