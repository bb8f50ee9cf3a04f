"""Layout step three: a row's spans into the text and look of a line."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

from skimlight.reading.cleaning import clean_text
from skimlight.reading.cues import BULLETS, is_section_name, split_marker
from skimlight.reading.pdf.bidi import RIGHT_TO_LEFT, in_reading_order
from skimlight.reading.pdf.model import Font, Line, Piece, Span
from skimlight.reading.pdf.raised import mend_raised
from skimlight.reading.pdf.rows import Row

_SPACE, _CELL_GAP = 0.17, 1.4  # in ems
_WIDE_SPACE = "\u2003"  # stays, where a narrow space between two ideographs goes
_LABEL = re.compile(r"\[\w+\]|[A-Z]?[\d.]+|[A-Z]\.?|[IVX]+\.|\W|o")
_IDEOGRAPHS = "\u3001-\u30ff\u4e00-\u9fff\uff00-\uffef"
_SPACE_IN_IDEOGRAPHS = re.compile(
    rf"(?<=[{_IDEOGRAPHS}]) (?=[{_IDEOGRAPHS}])|(?<=[、。，」』）])\s|\s(?=[「『（])"
)
_RUN_IN_TITLE = re.compile(r"(?:\S+ ){1,5}\S*[a-z]{2}\.")
_PICTURE_FONT = re.compile("ding|icon|awesome|pifont|marvo", re.IGNORECASE)
_DINGBAT = re.compile("^[\ue000-\uf8df\x80-\x9f\ufffd]")
# The pieces of tall brackets, and a space before a vowel sign that belongs to the last letter.
_UNWANTED = re.compile("[\uf8e0-\uf8ff\ufffd]| (?=[\u093e-\u094d\u0e30-\u0e3a\u0e47-\u0e4e])")


def make_line(row: Row, *, right_to_left: bool) -> Line:
    spans, place = row.spans, (row.left, row.right, row.base, row.size)
    first = spans[0]
    if len(spans) == 1:
        pieces = [(first.start, first.end)]
        return Line(_cleaned(first.text), pieces, *place, first.font, first.font, math=first.font.math)
    if _is_bullet(first, spans[1]):
        first.text, first.font, first.base = "• ", spans[1].font, row.base
    fonts: Counter[Font] = Counter()
    for span in spans:
        fonts[span.font] += len(span.text)
    font, total = max(fonts, key=fonts.__getitem__), fonts.total()
    line = Line("", _pieces(spans), *place, font, first.font)
    odd = [s for s in spans if _style(s.font) != _style(font) and not s.font.math]
    ends_plain = (
        font.bold and odd and odd[-1] is spans[-1] and not odd[-1].font.bold and odd[-1].text[0].isalpha()
    )
    line.uniform = sum(len(span.text) for span in odd) <= 0.15 * total and not ends_plain
    line.math = sum(count for other, count in fonts.items() if other.math) / total
    if any(RIGHT_TO_LEFT.search(span.text) for span in spans if not span.text.isascii()):
        spans.sort(key=lambda span: span.left + span.right)
        line.text = _cleaned(in_reading_order(_parts(line, spans), right_to_left=right_to_left))
    else:
        line.text = _cleaned("".join(_parts(line, spans)))
        line.run_in = _run_in(line, spans)
    return line


def _style(font: Font) -> tuple[bool, bool, bool]:
    return font.bold, font.italic, font.mono


def _is_bullet(first: Span, second: Span) -> bool:
    """Picture fonts give their bullets the code of any letter or sign."""
    if len(first.text) > 1 or first.font.name == second.font.name or first.text in BULLETS:
        return False
    pictured = first.text in "o!" or _PICTURE_FONT.search(first.font.name) or _DINGBAT.match(first.text)
    return bool(pictured) and second.left - first.right > 0.25 * second.size


def _run_in(line: Line, spans: list[Span]) -> str:
    font = spans[0].font
    if not (font.bold or font.italic) or line.cells > 2 or not line.text[:1].isupper():
        return ""
    rest = next((i for i, span in enumerate(spans) if span.font != font and span.text[0].isalpha()), 0)
    if not rest or spans[rest].font.bold or not spans[rest].text[0].isupper():
        return ""
    words = _cleaned("".join(_parts(replace(line), spans[:rest])))
    titled = font.bold and _RUN_IN_TITLE.fullmatch(words)
    set_off = titled or spans[rest].left - spans[rest - 1].right > 0.75 * line.size
    return words if set_off and len(words) > 2 and line.text.startswith(words + " ") else ""


def _parts(line: Line, spans: list[Span]) -> list[str]:
    """The texts and the spaces between them, without footnote marks. Counts cells and marks on the way."""
    parts: list[str] = []
    wide: list[float] = []
    reach, raised_from, narrowest = spans[0].left, None, _narrowest_space(spans)
    for span in spans:
        gap, raised = (span.left - reach) / line.size, _is_raised(span, line)
        opens_word = span.size == line.size and (span.text[0].isalnum() or span.text[0] == "(")
        spaced = gap > (narrowest if opens_word else _SPACE) or (span.spaced and gap > -0.3)
        if raised_from is not None and not raised:
            mend_raised(line, parts, raised_from, "" if spaced else span.text)
            raised_from = None
        elif raised_from is None and raised:
            raised_from = len(parts)
        if gap > _CELL_GAP and (len(parts) > 3 or not _is_label("".join(parts))):
            wide.append(gap)
        if spaced:
            parts.append(" " if gap < 0.45 else _WIDE_SPACE)
        parts.append(span.text)
        reach = max(reach, span.right)
    if raised_from is not None:
        mend_raised(line, parts, raised_from, "")
    # A justified line may be very loose, but then all of its spaces are.
    even = len(wide) > 1 and max(wide) < min(1.2 * min(wide), 4)
    line.cells = 1 if even and not any(map(str.isdigit, "".join(parts))) else 1 + len(wide)
    return parts


def _narrowest_space(spans: list[Span]) -> float:
    """Where each word is drawn by itself, a tight line has spaces too narrow for PDFium."""
    if len(spans) < 6 or sum(len(span.text) for span in spans) < 3 * len(spans):
        return _SPACE
    gaps = sorted((b.left - a.right) / b.size for a, b in pairwise(spans))
    usual = gaps[len(gaps) // 2]
    even = gaps[len(gaps) // 3] > 0.1 and gaps[-1] < 1.7 * usual  # unlike a line of spaced-out letters
    return min(_SPACE, usual / 2.2) if even else _SPACE


def _is_label(text: str) -> bool:
    return bool(_LABEL.fullmatch(text.strip()) or split_marker(text + " x")[1] == "x")


def _is_raised(span: Span, line: Line) -> bool:
    return span.size < 0.9 * line.size and line.base - span.base > 0.18 * line.size


def _pieces(spans: list[Span]) -> list[Piece]:
    pieces: list[Piece] = []
    for start, end in sorted((span.start, span.end) for span in spans):
        if pieces and start - pieces[-1][1] <= 2:  # a space, a line break or a vowel mark
            start = pieces.pop()[0]
        pieces.append((start, end))
    return pieces


def _cleaned(text: str) -> str:
    if text[1:2].isspace() and text[3:4].isspace() and text[0].isalpha() and is_section_name(text):
        text = "".join(text.split()).upper()  # spaced out, as in "a b s t r a c t"
    if text.isascii():
        return clean_text(text)
    if text.endswith("\xad"):
        text = text[:-1] + "-"
    # PDFium gives a character beyond the basic plane as two halves.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
    return clean_text(_SPACE_IN_IDEOGRAPHS.sub("", _UNWANTED.sub("", _DINGBAT.sub("•", text))))
