"""All the layout steps that need only one page. They run in the helpers, so on every core."""

from contextlib import closing, suppress
from dataclasses import replace
from heapq import nlargest

from pypdfium2 import PdfDocument, PdfiumError, PdfPage, raw

from skimlight.document import Role
from skimlight.reading.cleaning import clean_text
from skimlight.reading.pdf.bidi import reads_right_to_left
from skimlight.reading.pdf.glyphs import Glyphs
from skimlight.reading.pdf.lines import make_line
from skimlight.reading.pdf.mending import is_garbage
from skimlight.reading.pdf.model import Line, Page, Paragraph, Span
from skimlight.reading.pdf.order import in_stacks
from skimlight.reading.pdf.paragraphs import make_paragraph, make_paragraphs
from skimlight.reading.pdf.rows import make_rows
from skimlight.reading.pdf.spans import read_spans

_CROWDED = 600  # paragraphs on one page
_LITTLE_TEXT = 400  # characters: no more than a library's stamp on a scan


def read_page(pdf: PdfDocument, number: int) -> Page:
    result = Page(number)
    with suppress(UnicodeDecodeError):
        result.label = clean_text(pdf.get_page_label(number - 1))
    try:
        with closing(pdf[number - 1]) as page, closing(Glyphs(page)) as glyphs:
            result.width, result.height = glyphs.width, glyphs.height
            result.garbled = is_garbage(glyphs)
            if not result.garbled:
                result.paragraphs = lay_out(*read_spans(glyphs), result)
            if glyphs.vertical:
                _mark_crosswise_heads(result.paragraphs)
            if len(glyphs.text) < _LITTLE_TEXT:
                drawn_only = not result.paragraphs and raw.FPDFPage_CountObjects(page) > 1
                result.pictured = drawn_only or _is_scan(page)
    except PdfiumError:
        result.garbled = True
    return result


def lay_out(upright: list[Span], turned: list[Span], page: Page) -> list[Paragraph]:
    right_to_left = reads_right_to_left("".join(span.text for span in upright))
    rows, numbers = make_rows(upright)
    lines = [line for row in rows if (line := make_line(row, right_to_left=right_to_left)).text]
    if right_to_left:
        for line in lines:
            line.left, line.right = page.width - line.right, page.width - line.left
    paragraphs = make_paragraphs(in_stacks(lines), page.number)
    if len(paragraphs) > _CROWDED:
        paragraphs = _with_labels_gathered(paragraphs)
    # Sideways text is a stamp in the margin, a watermark or the label of an axis.
    for aside in turned, [span for row in numbers for span in row.spans]:
        if strays := [line for line in map(_stray_line, aside) if line.text]:
            paragraphs.append(make_paragraph(strays, page.number))
            paragraphs[-1].role = Role.FURNITURE
    return paragraphs


def _mark_crosswise_heads(paragraphs: list[Paragraph]) -> None:
    """Vertical text has horizontal running heads, which look like many tiny lines beyond the others' ends."""
    text = [paragraph for paragraph in paragraphs if paragraph.right - paragraph.left > 8 * paragraph.size]
    if text:
        left, right = min(p.left for p in text), max(p.right for p in text)
        for paragraph in paragraphs:
            tiny = paragraph.right - paragraph.left < 2 * paragraph.size
            if tiny and (paragraph.right < left or paragraph.left > right):
                paragraph.role = Role.FURNITURE


def _with_labels_gathered(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """A map has thousands of labels, too many to compare with one another. They become one table."""
    kept = set(nlargest(_CROWDED // 2, paragraphs, key=lambda paragraph: paragraph.length))
    labels = [paragraph for paragraph in paragraphs if paragraph not in kept]
    lines, pieces = [line for p in labels for line in p.lines], [piece for p in labels for piece in p.pieces]
    table = replace(labels[0], lines=lines, pieces=pieces, role=Role.TABLE)
    return [*(paragraph for paragraph in paragraphs if paragraph in kept), table]


def _stray_line(span: Span) -> Line:
    place = span.left, span.right, span.base, span.size
    return Line(clean_text(span.text), [(span.start, span.end)], *place, span.font, span.font)


def _is_scan(page: PdfPage) -> bool:
    width, height = page.get_size()
    bounds = (image.get_bounds() for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE], max_depth=3))
    return bool(
        sum((right - left) * (top - bottom) for left, bottom, right, top in bounds) > width * height / 2
    )
