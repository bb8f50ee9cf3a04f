"""Layout step three: a row's spans into the text and look of a line."""

import re
from collections import Counter
from itertools import groupby

from skimlight.reading.cleaning import clean_text
from skimlight.reading.cues import split_marker
from skimlight.reading.pdf.bidi import RIGHT_TO_LEFT, in_reading_order
from skimlight.reading.pdf.model import Font, Line, Piece, Span
from skimlight.reading.pdf.rows import Row

_CELL_GAP = 1.4  # in ems
_MARK = re.compile(r"[\d*∗†‡§¶⋆a-f](?:[\d*∗†‡§¶⋆,–−\s)-]|(?<=,)[a-f])*|[\[(][\d,–−\s-]+[\])]")
# What a raised number follows if it is an exponent: a digit, a variable or a unit.
_BEFORE_EXPONENT = re.compile(
    r"(?:(?<![\d.,])\d{1,3}|(?<![^\W\d_])(?:[A-Za-zα-ω]|[kcmµμnd]m|ft|in|mol|kg|min|sec|cos|sin))$"
)
_EXPONENT = re.compile(r"[-−–+]?\d{1,3}")
_RAISED = str.maketrans("0123456789-−–+", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁻⁺")
_LABEL = re.compile(r"\[\w+\]|[A-Z]?[\d.]+|[A-Z]\.?|[IVX]+\.|\W|o")
_IDEOGRAPHS = "\u3001-\u30ff\u4e00-\u9fff\uff00-\uffef"
_SPACE_IN_IDEOGRAPHS = re.compile(f"(?<=[{_IDEOGRAPHS}]) (?=[{_IDEOGRAPHS}])")
_DINGBAT = re.compile("^[\ue000-\uf8ff\x80-\x9f\ufffd]")


def make_line(row: Row, *, right_to_left: bool) -> Line:
    spans = row.spans
    if len(spans) == 1:
        (span,) = spans
        text, pieces = _cleaned(span.text), [(span.start, span.end)]
        return Line(
            text, pieces, row.left, row.right, row.base, row.size, span.font, span.font, math=span.font.math
        )
    fonts: Counter[Font] = Counter()
    for span in spans:
        fonts[span.font] += len(span.text)
    font, total = max(fonts, key=fonts.__getitem__), fonts.total()
    alike = sum(n for f, n in fonts.items() if (f.bold, f.italic) == (font.bold, font.italic) or f.math)
    line = Line("", _pieces(spans), row.left, row.right, row.base, row.size, font, spans[0].font)
    line.uniform = alike >= 0.85 * total
    line.math = sum(n for f, n in fonts.items() if f.math) / total
    if any(RIGHT_TO_LEFT.search(span.text) for span in spans if not span.text.isascii()):
        spans.sort(key=lambda span: span.left + span.right)
        line.text = _cleaned(in_reading_order(_parts(line, spans), right_to_left=right_to_left))
    else:
        line.text = _cleaned("".join(_parts(line, spans)))
    return line


def _parts(line: Line, spans: list[Span]) -> list[str]:
    """The texts and the spaces between them, without footnote marks. Counts cells and marks on the way."""
    parts: list[str] = []
    gaps: list[float] = []
    reach = spans[0].left
    for raised, group in groupby(spans, lambda span: _is_raised(span, line)):
        before = len(parts)
        for span in group:
            gap = (span.left - reach) / line.size
            if gap > 0.17 or (span.spaced and gap > -0.05):
                if gap > 0.1 and (len(parts) > 3 or not _is_label("".join(parts))):
                    gaps.append(gap)
                parts.append(" ")
            parts.append(span.text)
            reach = max(reach, span.right)
        if raised:
            parts[before:] = _raised_text(line, "".join(parts[max(0, before - 6) : before]), parts[before:])
    wide = [gap for gap in gaps if gap > _CELL_GAP]
    # A justified line may be very loose, but then all of its spaces are.
    loose = (
        len(wide) > 1 and max(wide) < min(1.2 * min(wide), 4) and not any(map(str.isdigit, "".join(parts)))
    )
    line.cells = 1 if loose else 1 + len(wide)
    return parts


def _is_label(text: str) -> bool:
    return bool(_LABEL.fullmatch(text) or split_marker(text + " x")[1] == "x")


def _is_raised(span: Span, line: Line) -> bool:
    return span.size < 0.9 * line.size and line.base - span.base > 0.18 * line.size


def _raised_text(line: Line, before: str, parts: list[str]) -> list[str]:
    text = "".join(parts)
    mark = text.strip()
    if not before:
        line.noted = bool(_MARK.fullmatch(mark))
        return [text, " "] if line.noted else parts
    if _EXPONENT.fullmatch(text) and (_BEFORE_EXPONENT.search(before) or not text[0].isdigit()):
        return [text.translate(_RAISED)]
    if _MARK.fullmatch(mark) and not (len(mark) == 1 and _BEFORE_EXPONENT.search(before)):
        if before[-1] != "." and line.math > 0.2:
            return parts
        line.marks += 1
        return []
    return parts


def _pieces(spans: list[Span]) -> list[Piece]:
    pieces: list[Piece] = []
    for start, end in sorted((span.start, span.end) for span in spans):
        if pieces and start - pieces[-1][1] <= 2:
            start = pieces.pop()[0]
        pieces.append((start, end))
    return pieces


def _cleaned(text: str) -> str:
    if text.isascii():
        return clean_text(text)
    if text.endswith("\xad"):
        text = text[:-1] + "-"
    # PDFium gives a character beyond the basic plane as two halves.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
    return _SPACE_IN_IDEOGRAPHS.sub("", clean_text(_DINGBAT.sub("•", text).replace("\ufffd", "")))
