"""Where a sentence stands on its page. This runs in a helper."""

from contextlib import closing
from difflib import SequenceMatcher
from itertools import compress
from statistics import median_high

from pypdfium2 import PdfDocument

from skimlight.document import Box
from skimlight.reading.pdf.bidi import reads_right_to_left
from skimlight.reading.pdf.glyphs import LINE_END_HYPHEN, Glyphs
from skimlight.reading.pdf.origin import Stretch


def boxes_on_page(pdf: PdfDocument, number: int, stretches: list[Stretch]) -> list[tuple[int, Box]]:
    """Each stretch's box, with the index of its sentence."""
    found = []
    with closing(pdf[number - 1]) as page, closing(Glyphs(page)) as glyphs:
        for stretch in stretches:
            indices = [index for start, end in stretch.pieces for index in range(start, end)]
            if reads_right_to_left(stretch.text):
                indices.sort(key=lambda index: -sum(glyphs.extent(index)))
            drawn = "".join(glyphs.text[index] for index in indices)
            inked = [index for index in indices[_within(drawn, stretch)] if not glyphs.text[index].isspace()]
            if inked:
                found.append((stretch.sentence, _around(number, [glyphs.box(index) for index in inked])))
    return found


def _around(page: int, boxes: list[tuple[float, float, float, float]]) -> Box:
    """A drop cap is left out, as it would spread the box over the lines below."""
    sizes = [max(right - left, top - bottom) for left, bottom, right, top in boxes]
    largest = 2 * median_high(sizes)
    lefts, bottoms, rights, tops = zip(*compress(boxes, [size <= largest for size in sizes]), strict=True)
    return Box(page, min(lefts), min(bottoms), max(rights), max(tops))


def _within(drawn: str, stretch: Stretch) -> slice:
    """The stretch's place in the line as it is drawn, with its bullet, ligatures and footnote marks."""
    if stretch.end - stretch.start == len(stretch.text) == len(drawn):
        return slice(None)
    if (shift := drawn.find(stretch.text)) >= 0:
        matches = [(0, shift, len(stretch.text))]
    else:
        matches = list(SequenceMatcher(None, stretch.text, drawn, autojunk=False).get_matching_blocks()[:-1])
    start, end = 0, len(drawn)
    for ours, theirs, length in matches:
        if ours <= stretch.start:
            start = theirs + min(stretch.start - ours, length)
        if ours < stretch.end:
            end = theirs + stretch.end - ours
    return slice(start, end + (drawn[end:] in ("-", LINE_END_HYPHEN)))
