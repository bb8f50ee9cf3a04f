"""Where a sentence stands on its page. This runs in a helper."""

from contextlib import closing
from difflib import SequenceMatcher

from pypdfium2 import PdfDocument

from skimlight.document import Box
from skimlight.reading.pdf.glyphs import Glyphs
from skimlight.reading.pdf.origin import Stretch


def boxes_on_page(pdf: PdfDocument, number: int, stretches: list[Stretch]) -> list[tuple[int, Box]]:
    found = []
    with closing(pdf[number - 1]) as page, closing(Glyphs(page)) as glyphs:
        for stretch in stretches:
            indices = [index for start, end in stretch.pieces for index in range(start, end)]
            drawn = "".join(glyphs.text[index] for index in indices)
            inked = [index for index in indices[_within(drawn, stretch)] if not glyphs.text[index].isspace()]
            if inked:
                lefts, bottoms, rights, tops = zip(*map(glyphs.box, inked), strict=True)
                found.append(
                    (stretch.sentence, Box(number, min(lefts), min(bottoms), max(rights), max(tops)))
                )
    return found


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
    return slice(start, end)
