"""One short article, saved in each format that Skimlight reads."""

import zipfile

import docx
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph, SimpleDocTemplate

TITLE = "Keeping Bees on a Roof"
SENTENCES = [
    "Bees on a city roof need shelter from the wind and a steady supply of water.",
    "A low wall on the windy side of the hive gives the bees enough shelter.",
    "The caretaker carried every board up six flights of stairs.",
    "Water in a shallow dish keeps the bees away from the neighbours' gutters.",
    "Lime trees along the avenue flower for about three weeks in June.",
    "A hive on a hot roof uses more water than a hive in a garden.",
    "The first harvest filled nineteen jars and tasted faintly of mint.",
    "With shelter and water, city bees come through the winter as well as any.",
]
PARAGRAPHS = [" ".join(SENTENCES[:4]), " ".join(SENTENCES[4:])]
MENU = '<div><a href="/">Front page</a> <a href="/shop">Buy our honey and candles today.</a></div>'
ARTICLE = f"<h1>{TITLE}</h1>" + "".join(f"<p>{paragraph}</p>" for paragraph in PARAGRAPHS)


def write_pdf(path):
    styles = getSampleStyleSheet()
    story = [Paragraph(TITLE, styles["Title"]), *(Paragraph(text, styles["BodyText"]) for text in PARAGRAPHS)]
    SimpleDocTemplate(str(path), title=TITLE).build(story)


def write_docx(path):
    document = docx.Document()
    document.add_heading(TITLE, 0)
    for paragraph in PARAGRAPHS:
        document.add_paragraph(paragraph)
    document.save(path)


def write_epub(path):
    with zipfile.ZipFile(path, "w") as book:
        book.writestr("mimetype", "application/epub+zip")
        book.writestr(
            "META-INF/container.xml",
            '<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container" version="1.0"><rootfiles>'
            '<rootfile full-path="book.opf" media-type="application/oebps-package+xml"/>'
            "</rootfiles></container>",
        )
        book.writestr(
            "book.opf",
            '<package xmlns="http://www.idpf.org/2007/opf" version="3.0"><metadata/><manifest>'
            '<item id="one" href="one.xhtml" media-type="application/xhtml+xml"/></manifest>'
            '<spine><itemref idref="one"/></spine></package>',
        )
        chapter = f'<html xmlns="http://www.w3.org/1999/xhtml"><body>{ARTICLE}</body></html>'
        book.writestr("one.xhtml", chapter)


def write_html(path):
    path.write_text(f"<!doctype html><html><body>{MENU}<article>{ARTICLE}</article></body></html>")


def write_markdown(path):
    path.write_text("\n\n".join([f"# {TITLE}", *PARAGRAPHS]))


def write_text(path):
    path.write_text("\n\n".join([TITLE, *PARAGRAPHS]))


WRITERS = {
    "pdf": write_pdf,
    "docx": write_docx,
    "epub": write_epub,
    "html": write_html,
    "markdown": write_markdown,
    "text": write_text,
}
