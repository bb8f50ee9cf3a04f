"""Opening, measuring and drawing with PDFium. This runs only in helpers."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from pypdfium2 import PdfDocument, PdfiumError, raw

from skimlight.errors import LimitError, PasswordError, ReadError
from skimlight.limits import MAX_PDF_PAGES
from skimlight.reading.pdf.source import Source

_MOST_PIXELS = 200_000_000
_LETTER = 0.0, 0.0, 612.0, 792.0, 0


@contextmanager
def open_pdf(source: Source) -> Iterator[PdfDocument]:
    with closing(_open(source)) as pdf:
        if len(pdf) > MAX_PDF_PAGES:
            raise LimitError(f"It has {len(pdf):,} pages, and the limit for a PDF is {MAX_PDF_PAGES:,}.")
        yield pdf


def _open(source: Source) -> PdfDocument:
    # One password may be given for a whole batch, so a file that needs none must open in spite of it.
    for password in dict.fromkeys((None, source.password or None)):
        try:
            return PdfDocument(source.path, password)
        except OSError:
            raise ReadError("It has been moved or deleted.") from None
        except PdfiumError as error:
            if error.err_code == raw.FPDF_ERR_SECURITY:
                raise ReadError("It is locked by a certificate or rights management.") from None
            if error.err_code != raw.FPDF_ERR_PASSWORD:
                raise ReadError("It is damaged or incomplete, and can't be opened as a PDF.") from None
    raise PasswordError(
        "The password is wrong." if source.password else "It is locked, and needs a password."
    )


def frame(pdf: PdfDocument, number: int) -> tuple[float, float, float, float, int]:
    try:
        with closing(pdf[number - 1]) as page:
            left, bottom, right, top = page.get_bbox()
            return left, bottom, right, top, page.get_rotation()
    except PdfiumError:
        return _LETTER  # one damaged page keeps its place among the others


def draw(pdf: PdfDocument, number: int, scale: float) -> tuple[int, int, bytes]:
    pdf.init_forms()
    try:
        page = pdf[number - 1]
    except PdfiumError:
        raise ReadError(f"Page {number} is damaged.") from None
    width, height = page.get_size()
    if width * height * scale * scale > _MOST_PIXELS:
        raise LimitError(f"The page is too large to draw: the limit is {_MOST_PIXELS:,} pixels.")
    bitmap = page.render(scale, force_bitmap_format=raw.FPDFBitmap_BGRx)
    return bitmap.width, bitmap.height, bytes(bitmap.buffer)
