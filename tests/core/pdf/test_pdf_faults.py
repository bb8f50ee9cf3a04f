"""Locked, damaged, scanned and random files."""

import random
import string

import pytest
from pdf_samples import HEIGHT, WIDTH, Sheet, book, prose, read, rewritten, texts, with_meanings
from pypdf import PdfWriter
from pypdf.generic import ByteStringObject, NameObject

from skimlight.document import Sentence
from skimlight.errors import LimitError, PasswordError, ReadError
from skimlight.limits import MAX_PDF_PAGES
from skimlight.reading.cleaning import clean_text
from skimlight.reading.pdf import locate, render_page


def draw_scan(sheet):
    sheet.canvas.addLiteral(f"q {WIDTH} 0 0 {HEIGHT} 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID c0> EI Q")


def test_a_locked_file_tells_a_missing_password_from_a_wrong_one(tmp_path):
    path = rewritten(book(tmp_path, 1), lambda writer: writer.encrypt("sésame", algorithm="AES-256"))
    with pytest.raises(PasswordError, match="needs a password"):
        read(path)
    with pytest.raises(PasswordError, match="wrong"):
        read(path, "barley")
    document = read(path, "sésame")
    assert texts(document) == [prose(0, 6)]
    assert render_page(document, 1, 0.1, password="sésame").width == 60


def test_a_file_with_only_an_owners_password_opens_whatever_is_given(tmp_path):
    path = rewritten(book(tmp_path, 1), lambda writer: writer.encrypt("", "owner"))
    assert texts(read(path)) == texts(read(path, "another file's")) == [prose(0, 6)]


def test_a_truncated_file_is_damaged(tmp_path):
    path = book(tmp_path, 1)
    path.write_bytes(path.read_bytes()[:300])
    with pytest.raises(ReadError, match="damaged"):
        read(path)


@pytest.mark.parametrize("stamp", ["", "Copied for the reading room of the town library"])
@pytest.mark.parametrize("pages", [1, 3])
def test_a_scan_is_named(tmp_path, stamp, pages):
    sheet = Sheet()
    for _ in range(pages):
        draw_scan(sheet)
        sheet.put(60, 780, stamp)
        sheet.turn_page()
    with pytest.raises(ReadError, match="scan"):
        sheet.read(tmp_path)


def test_scanned_pages_among_others_are_listed_and_blank_ones_are_not(tmp_path):
    sheet = Sheet()
    sheet.paragraph(60, 200, prose(1))
    sheet.turn_page()
    sheet.turn_page()
    draw_scan(sheet)
    assert sheet.read(tmp_path).pages_without_text == (3,)


@pytest.mark.parametrize("first", [0xE000, 0x21])
def test_a_text_layer_of_garbage_is_named(tmp_path, first):
    meanings = {letter: chr(first + n) for n, letter in enumerate(string.ascii_lowercase)}
    with pytest.raises(ReadError, match="garbage"):
        read(with_meanings(book(tmp_path, 1), meanings))


def test_too_many_pages_are_refused(tmp_path):
    writer = PdfWriter()
    writer.add_blank_page(10, 10)
    path = tmp_path / "endless.pdf"
    writer.write(path)
    kids = b"/Count %d /Kids [%s]" % (MAX_PDF_PAGES + 1, b"4 0 R " * (MAX_PDF_PAGES + 1))
    path.write_bytes(path.read_bytes().replace(b"/Count 1\n/Kids [ 4 0 R ]", kids))
    with pytest.raises(LimitError, match=f"{MAX_PDF_PAGES:,}"):
        read(path)


WORDS = [
    *prose(1).split(), "Abstract", "Abstract:", "References", "Contents", "Keywords:", "Figure 1.", "[1]",
    "1.", "2", "3", "•", "-", "em-", "´", "¨", "W", "©", "=", "(4)", "....... 7", "*", "1999", "A. Miller",
    " ", "o",
]  # fmt: skip
FONTS = ["Times-Roman", "Times-Roman", "Times-Bold", "Times-Italic", "Courier", "ZapfDingbats", "Symbol"]


def scatter(chance):
    """Pages of words that are strewn about, but often enough in lines and paragraphs."""
    sheet = Sheet(chance.choice([(WIDTH, HEIGHT), (800, 600)]))
    for _ in range(chance.randint(1, 4)):
        x = left = y = 60
        for _ in range(chance.choice([1, 3, 20, 120])):
            move, size = chance.random(), chance.choice([10] * 12 + [7, 7, 8, 14, 30, 0.5, 0])
            if move < 0.15:
                x = left = chance.choice([60, 320, chance.uniform(-20, 620)])
                y = chance.uniform(-20, 820)
            elif move < 0.6:
                x, y = left, y + 12
            text = " ".join(chance.choices(WORDS, k=chance.choice([1, 1, 2, 9])))
            x = sheet.put(x, y - 4 * (size == 7), text, chance.choice(FONTS), size) + chance.choice(
                [0, 3, 12, 40]
            )
            if move > 0.995:
                sheet.canvas.rotate(chance.choice([90, 30]))
        sheet.turn_page()
    return sheet


def check_blocks(document):
    for block in document.blocks:
        assert block.text == clean_text(block.text) != ""
        assert 1 <= block.page <= document.page_count
        assert all(0 <= offset < len(block.text) and page > block.page for offset, page in block.page_turns)
    whole = [
        Sentence(0, b.text, b.role, 0, n, 0, len(b.text), b.page, "", "")
        for n, b in enumerate(document.blocks)
    ]
    for block, boxes in zip(document.blocks, locate(document, whole), strict=True):
        assert {box.page for box in boxes} <= {block.page, *(page for _, page in block.page_turns)}


@pytest.mark.parametrize("seed", range(25))
def test_any_arrangement_of_words_gives_clean_blocks_or_a_message(tmp_path, seed):
    sheet = scatter(random.Random(seed))
    sheet.paragraph(60, 200, prose(seed))
    document = sheet.read(tmp_path)
    check_blocks(document)
    assert read(document.path).blocks == document.blocks


def test_broken_bookmarks_and_a_broken_title_do_not_cost_the_text(tmp_path):
    half_a_character = ByteStringObject(b"\xfe\xff\xd8\x00\x00A")

    def damage(writer):
        first, last = (
            writer.add_outline_item(title=name, page_number=0).get_object() for name in ("One", "Two")
        )
        first[NameObject("/Title")] = half_a_character
        last[NameObject("/Next")] = first.indirect_reference
        writer.add_metadata({"/Title": "Locks"})
        writer._info[NameObject("/Title")] = half_a_character

    assert texts(read(rewritten(book(tmp_path, 1), damage))) == [prose(0, 6)]
