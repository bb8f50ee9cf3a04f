"""Arabic and Hebrew, from the order on the page into the order of reading.

PDFium reorders such text too, but it turns ligatures around and misplaces the spaces by Latin words.
"""

import re
import unicodedata
from itertools import groupby

from skimlight.reading.pdf.glyphs import Glyphs
from skimlight.reading.pdf.model import Span

RIGHT_TO_LEFT = re.compile("[\u05d0-\u05f4\u0620-\u064a\u066e-\u06d3\u0750-\u077f\ufb1d-\ufdff\ufe70-\ufefc]")
_END_OF_LATIN = re.compile(f"(?<=[A-Za-z])(?={RIGHT_TO_LEFT.pattern})")
# Files differ in whether they name a bracket by its shape or by its meaning. The spaces around it tell.
_BACKWARD_BRACKET = re.compile(r"(?<!\S)[)\]»](?=\w)|(?<=[\w%.])[(\[«](?=[\s.,:;،؛؟]|$)")
_MIRRORED = str.maketrans("()[]«»", ")(][»«")
_LAM_ALEF = re.compile("ل[اأإآ]")
_LEFT_TO_RIGHT_RUN = re.compile(r"L(?:[LDn% ]*[LD])?|D(?:n?D)*%?")
_RIGHT_TO_LEFT_RUN = re.compile(r"R(?:[RDn% ]*R)?")


def glyph_spans(glyphs: Glyphs, text: str, start: int, end: int) -> list[Span]:
    """One span for each glyph with its marks, from left to right."""
    spans: list[Span] = []
    marks: list[tuple[float, str]] = []
    for (left, right), group in groupby(range(start, end), glyphs.extent):
        indices = list(group)
        first, stop = indices[0], indices[-1] + 1
        letters = text[first:stop]
        if RIGHT_TO_LEFT.match(letters) and letters.isalpha() and not _LAM_ALEF.match(letters):
            letters = letters[::-1]
        if all(map(unicodedata.combining, letters)):
            marks.append(((left + right) / 2, letters))
        elif right > left or not letters.isspace():
            base, size, font, _ = glyphs.setting(first)
            spans.append(Span(letters, first, stop, left, right, base, size, font))
    bases = [span for span in spans if not span.text.isspace()]
    for x, mark in marks if bases else ():
        min(bases, key=lambda span: abs(span.left + span.right - 2 * x)).text += mark
    visible: list[Span] = []
    spaced = False
    for span in sorted(spans, key=lambda span: span.left + span.right):
        if not span.text.isspace():
            span.spaced = spaced
            if visible and _in_one_word(visible[-1], span):
                span.left = visible[-1].right  # a letter that joins the next may be boxed too tightly
            visible.append(span)
        spaced = span.text.isspace()
    return visible


def _in_one_word(a: Span, b: Span) -> bool:
    consecutive = a.start == b.end or a.end == b.start
    return consecutive and b.left - a.right < b.size / 2 and _kind(a.text) == _kind(b.text) == "R"


def reads_right_to_left(text: str) -> bool:
    return not text.isascii() and 3 * len(RIGHT_TO_LEFT.findall(text)) > sum(map(str.isalpha, text)) > 0


def in_reading_order(parts: list[str], *, right_to_left: bool) -> str:
    """Join a line's glyphs and spaces, which are given from left to right."""
    kinds = "".join(map(_kind, parts))
    for run in (_LEFT_TO_RIGHT_RUN if right_to_left else _RIGHT_TO_LEFT_RUN).finditer(kinds):
        parts[run.start() : run.end()] = reversed(parts[run.start() : run.end()])
    text = _END_OF_LATIN.sub(" ", "".join(reversed(parts) if right_to_left else parts))
    return _BACKWARD_BRACKET.sub(lambda found: found[0].translate(_MIRRORED), text)


def _kind(part: str) -> str:
    if RIGHT_TO_LEFT.search(part):
        return "R"
    if any(map(str.isalpha, part)):
        return "L"
    return "D" if any(map(str.isdigit, part)) else " " if part.isspace() else "%" if part == "%" else "n"
