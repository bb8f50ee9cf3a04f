"""Small PDFs, set line by line. Heights count down from the top of the page."""

import textwrap
from io import BytesIO

from pypdf import PdfReader, PdfWriter
from pypdf.generic import DecodedStreamObject, NameObject
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from skimlight.document import CANDIDATE_ROLES
from skimlight.progress import no_progress
from skimlight.reading.pdf import read_pdf

WIDTH, HEIGHT = 600, 800
ROMAN, BOLD, ITALIC = "Times-Roman", "Times-Bold", "Times-Italic"
_PLACES = ["northern", "southern", "eastern", "western", "upper", "lower", "middle"]
_THINGS = ["meadow", "harbour", "orchard", "quarry", "village", "forest", "marsh", "bridge", "valley"]


def prose(seed, sentences=3):
    """Sentences that differ from seed to seed."""
    return " ".join(
        f"The {_PLACES[(seed + n) % 7]} {_THINGS[(seed + 2 * n) % 9]} was flooded again when the river rose "
        f"above the old {_THINGS[(seed // 9 + n) % 9]} in spring."
        for n in range(sentences)
    )


class Sheet:
    def __init__(self, size=(WIDTH, HEIGHT), **options):
        self.file = BytesIO()
        self.height = size[1]
        self.canvas = Canvas(self.file, size, **options)

    def put(self, x, y, text, font=ROMAN, size=10):
        """Returns where the text ends."""
        self.canvas.setFont(font, size)
        self.canvas.drawString(x, self.height - y, text)
        return x + stringWidth(text, font, size)

    def lines(self, x, y, lines, font=ROMAN, size=10, pitch=1.2):
        """Returns the height at which a next paragraph would start."""
        for number, line in enumerate(lines):
            self.put(x, y + number * pitch * size, line, font, size)
        return y + (len(lines) + 1) * pitch * size

    def paragraph(self, x, y, text, characters=100, **style):
        return self.lines(x, y, textwrap.wrap(text, characters), **style)

    def turn_page(self):
        self.canvas.showPage()

    def save(self, folder, name="sample.pdf"):
        self.canvas.save()
        path = folder / name
        path.write_bytes(self.file.getvalue())
        return path

    def read(self, folder):
        return read(self.save(folder))


def read(path, password=None, progress=no_progress):
    return read_pdf(path, password, progress)


def book(folder, pages, name="book.pdf"):
    sheet = Sheet()
    for page in range(pages):
        sheet.paragraph(60, 150 + page % 50 * 5, prose(page, 6))
        sheet.turn_page()
    return sheet.save(folder, name)


def rewritten(path, change):
    writer = PdfWriter(clone_from=PdfReader(path))
    change(writer)
    writer.write(path)
    return path


def with_meanings(path, meanings):
    """Say that the codes of the file's fonts stand for other characters than they show."""
    pairs = "".join(
        f"<{ord(code):02x}> <{text.encode('utf-16-be').hex()}>\n" for code, text in meanings.items()
    )
    table = DecodedStreamObject()
    table.set_data(
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
        f"1 begincodespacerange <00> <ff> endcodespacerange\n{len(meanings)} beginbfchar\n{pairs}"
        "endbfchar endcmap end end".encode()
    )

    def change(writer):
        for font in writer.pages[0]["/Resources"]["/Font"].values():
            font.get_object()[NameObject("/ToUnicode")] = writer._add_object(table)

    return rewritten(path, change)


def texts(document, *roles):
    return [block.text for block in document.blocks if block.role in (roles or CANDIDATE_ROLES)]
