"""Layout step one: characters into spans."""

import re
from collections import defaultdict
from collections.abc import Iterator

from skimlight.reading.pdf.bidi import RIGHT_TO_LEFT, glyph_spans
from skimlight.reading.pdf.glyphs import LINE_END_HYPHEN, Glyphs, Setting
from skimlight.reading.pdf.mending import NOTHING, mended_text
from skimlight.reading.pdf.model import Font, Span

WIDE_GAP = 0.75
"""In ems: more than a space usually is, and less than the gap between two columns."""
_STRETCH = re.compile(
    rf"[^\s{LINE_END_HYPHEN}](?:[^\r\n{LINE_END_HYPHEN}]*\S)?{LINE_END_HYPHEN}?|{LINE_END_HYPHEN}"
)
_SPACES = re.compile(r"\s+")
_NO_GAP = 0.02
_STRIDE = 8  # characters that are passed over at once, within a run


def read_spans(glyphs: Glyphs) -> tuple[list[Span], list[Span]]:
    """The visible spans in the order of drawing: those that are upright, and those that are not."""
    text = mended_text(glyphs)
    has_right_to_left = not text.isascii() and RIGHT_TO_LEFT.search(text)
    upright: list[Span] = []
    turned: list[Span] = []
    for stretch in _STRETCH.finditer(text):
        if has_right_to_left and RIGHT_TO_LEFT.search(stretch[0]) and glyphs.setting(stretch.start()).upright:
            upright += glyph_spans(glyphs, text, *stretch.span())
            continue
        for start, end in _runs(glyphs, text, *stretch.span()):
            if not text[start:end].strip(NOTHING):
                continue
            base, size, font, is_upright = setting = glyphs.setting(start)
            for first, stop, left, right, words in _parts(glyphs, text, start, end, setting):
                spaced = text[first - 1 : first].isspace() and text[first - 1] != "\n"
                words = words.replace(LINE_END_HYPHEN, "-")
                span = Span(words, first, stop, left, right, base, size, font, spaced)
                (upright if is_upright else turned).append(span)
    _mend_sizes(upright)

    def visible(spans: list[Span]) -> list[Span]:
        width, height = glyphs.width, glyphs.height
        return [s for s in spans if 0 < s.base < height + s.size / 2 and 0 < s.left + s.right < 2 * width]

    return visible(upright), visible(turned)


def _runs(glyphs: Glyphs, text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """The ranges that were drawn in one go, without the spaces around them."""
    text_object = glyphs.text_object
    drawn, final = text_object(start), text_object(end - 1)
    # PDFium may put an accent, which is drawn by itself, in the middle of another run.
    index, last_stride = start, 0 if NOTHING in text[start:end] else end - _STRIDE
    while drawn != final:
        while index < last_stride and text_object(index + _STRIDE) == drawn:
            index += _STRIDE
        index += 1
        while text[index].isspace() or (other := text_object(index)) == drawn:
            index += 1
        yield start, start + len(text[start:index].rstrip())
        start, drawn = index, other
    yield start, end


def _parts(
    glyphs: Glyphs, text: str, start: int, end: int, setting: Setting
) -> Iterator[tuple[int, int, float, float, str]]:
    """A run cut at its wide gaps, with the left and right edge and the text of each part."""
    extent, size = glyphs.extent, setting.size
    left, right = extent(start)[0], extent(end - 1)[1]
    if setting.upright and size > 1:
        spaces = map(re.Match.span, _SPACES.finditer(text, start, end))
        for before, after, width in glyphs.odd_gaps(spaces, _NO_GAP * size, WIDE_GAP * size):
            if width > WIDE_GAP * size:
                yield start, before, left, max(left, extent(before - 1)[1]), text[start:before]
                start, left = after, extent(after)[0]
            elif _is_taken_back(glyphs, before, after):
                text = text[:before] + NOTHING + text[after:]
    yield start, end, min(left, right), max(left, right), text[start:end]


def _is_taken_back(glyphs: Glyphs, space: int, after: int) -> bool:
    """InDesign sets a space after a ligature or a possible hyphen, and the next letter on top of it."""
    if after > space + 1 or not (glyphs.text[space - 1].isalpha() and glyphs.text[after].islower()):
        return False
    left, right = glyphs.extent(space)
    return right > left and glyphs.extent(after)[0] - left < 0.2 * (right - left)


def _mend_sizes(spans: list[Span]) -> None:
    """Bitmap fonts state a size that means nothing. Take theirs from the width of their letters."""
    doubtful: defaultdict[tuple[Font, float], list[Span]] = defaultdict(list)
    for span in spans:
        if span.size <= 1:
            doubtful[span.font, span.size].append(span)
    for group in doubtful.values():
        advance = sum(span.right - span.left for span in group) / sum(len(span.text) for span in group)
        for span in group:
            span.size = max(span.size, round(2.1 * advance))
