"""Reading order, and sentences that stay whole."""

import textwrap

import pytest
from pdf_samples import BOLD, HEIGHT, ITALIC, Sheet, prose, read, rewritten, texts
from pypdf.generic import RectangleObject
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.pdfmetrics import registerFont

from skimlight.document import Role


@pytest.mark.parametrize("columns", [2, 3])
@pytest.mark.parametrize("drawn", ["down", "across", "backwards"])
def test_columns_are_read_in_turn_however_they_are_drawn(tmp_path, columns, drawn):
    text = prose(1, 14)
    lines = textwrap.wrap(text, 105 // columns)
    depth = -(-len(lines) // columns)
    cells = [(n // depth, n % depth, line) for n, line in enumerate(lines)]
    order = {"down": cells, "across": sorted(cells, key=lambda cell: cell[1]), "backwards": cells[::-1]}
    sheet = Sheet()
    for column, row, line in order[drawn]:
        sheet.put(50 + column * 500 // columns, 200 + 12 * row, line)
    assert texts(sheet.read(tmp_path)) == [text]


def test_headings_go_with_the_columns_below_them(tmp_path):
    sheet = Sheet()
    sheet.put(220, 280, "Figure 1: A view of the weir.", BOLD, 9)
    for x, heading, seed in (50, "Floods", 1), (320, "Droughts", 2):
        sheet.put(x, 300, heading, BOLD, 11)
        sheet.paragraph(x, 320, prose(seed), 50)
    assert texts(sheet.read(tmp_path), Role.HEADING, Role.BODY)[-3:] == [prose(1), "Droughts", prose(2)]


@pytest.mark.parametrize("break_before", ["was", "Thames"])
def test_a_sentence_stays_whole_around_notes_heads_and_figures(tmp_path, break_before):
    text = (
        prose(3, 5) + " The last barge that anyone there had seen on the muddy Thames was sold. " + prose(4)
    )
    cut = text.index("Thames") + (7 if break_before == "was" else 0)
    before = textwrap.wrap(text[:cut][::-1], 100)[::-1]  # so that the last line is full
    sheet = Sheet()
    for page in 1, 2:
        sheet.put(60, 40, "Annals of River Studies", ITALIC, 9)
        sheet.put(300, 770, str(page + 40))
        if page == 1:
            sheet.lines(60, 600, [line[::-1] for line in before])
            sheet.put(60, 720, "1 The gauge was moved in the second winter of the survey.", size=8)
        else:
            sheet.put(200, 150, "depth", size=7)
            sheet.put(60, 300, "Figure 2: The depth of the river in each month.", size=9)
            sheet.paragraph(60, 340, text[cut:])
        sheet.turn_page()
    document = sheet.read(tmp_path)
    (block,) = [block for block in document.blocks if block.role is Role.BODY]
    assert (block.text, block.page, block.page_turns) == (text, 1, ((cut, 2),))
    assert texts(document, Role.FURNITURE) == [
        "Annals of River Studies",
        "41",
        "Annals of River Studies",
        "42",
    ]
    assert len(texts(document, Role.FOOTNOTE)) == len(texts(document, Role.CAPTION)) == 1
    assert document.page_labels == ("41", "42")


def test_a_sentence_is_not_joined_up_around_a_formula(tmp_path):
    sheet = Sheet()
    y = sheet.paragraph(60, 200, prose(1) + " The flow is then")
    sheet.put(250, y, "q = v × (a + b)")
    sheet.put(460, y, "(1)")
    sheet.paragraph(60, y + 24, "where the letters have their usual meaning. " + prose(2))
    assert [block.role for block in sheet.read(tmp_path).blocks] == [Role.BODY, Role.FORMULA, Role.BODY]


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
@pytest.mark.parametrize("angle", [0, 90, 180, 270])
def test_turned_text_on_turned_pages(tmp_path, angle, rotation):
    sheet = Sheet((800, 800))
    sheet.canvas.translate(400, 400)
    sheet.canvas.rotate(angle)
    sheet.canvas.translate(-400, -400)
    sheet.paragraph(60, 200, prose(1), 50)
    sheet.paragraph(400, 200, prose(2), 50)
    path = rewritten(sheet.save(tmp_path), lambda writer: writer.pages[0].rotate(rotation))
    assert texts(read(path)) == [prose(1), prose(2)]


def test_text_outside_the_crop_box_is_not_read(tmp_path):
    sheet = Sheet()
    sheet.put(60, 30, "This proof must go back to the printer by Friday at the latest.")
    sheet.paragraph(60, 200, prose(1))

    def crop(writer):
        writer.pages[0].cropbox = RectangleObject((20, 20, 580, HEIGHT - 60))

    assert texts(read(rewritten(sheet.save(tmp_path), crop)), *Role) == [prose(1)]


@pytest.mark.parametrize("x", [30, 540])
def test_line_numbers_stay_out_of_double_spaced_text(tmp_path, x):
    sheet = Sheet()
    for number, line in enumerate(textwrap.wrap(prose(1, 12), 100)):
        sheet.put(x, 100 + 24 * number, str(number + 5), size=7)
        sheet.put(60, 100 + 24 * number, line)
    assert texts(sheet.read(tmp_path)) == [prose(1, 12)]


def test_a_side_bar_and_a_stamp_stay_out_of_the_text(tmp_path):
    sheet = Sheet()
    sheet.paragraph(30, 300, "Handled by the second desk, and read by two people in March.", 25, size=8)
    sheet.paragraph(180, 280, prose(1, 8), 80)
    sheet.canvas.rotate(90)
    sheet.canvas.drawString(300, -15, "Draft copy, not for sale")
    document = sheet.read(tmp_path)
    assert texts(document) == [prose(1, 8)]
    assert texts(document, Role.FURNITURE) == ["Draft copy, not for sale"]


def test_vertical_japanese_reads_down_and_leftwards(tmp_path):
    registerFont(UnicodeCIDFont("HeiseiMin-W3"))
    text = "春になると川の水が増えて村の畑は水につかる。人々は堤を高くして次の年に備えた。" * 2
    sheet = Sheet()
    for number, character in enumerate(text):
        sheet.put(500 - number // 17 * 16, 200 + number % 17 * 10, character, "HeiseiMin-W3")
    for number, character in enumerate("川の便り。"):  # the running head, which reads across
        sheet.put(430 + number * 14, 170, character, "HeiseiMin-W3")
    document = sheet.read(tmp_path)
    assert texts(document) == [text]
    assert sorted("".join(texts(document, Role.FURNITURE)).replace(" ", "")) == sorted("川の便り。")


def test_a_map_keeps_its_prose_and_all_its_labels(tmp_path):
    sheet = Sheet((3000, 3000))
    for number in range(1000):
        sheet.put(50 + number * 37 % 29 * 100, 50 + number * 2.7, f"Farm{number}", size=4)
    sheet.paragraph(60, 2900, prose(1))
    document = sheet.read(tmp_path)
    assert texts(document) == [prose(1)]
    assert " ".join(texts(document, *Role)).count("Farm") == 1000


def test_a_newspapers_narrow_columns_are_text(tmp_path):
    lines = textwrap.wrap(prose(1, 12), 29)
    sheet = Sheet()
    for column in range(4):
        sheet.lines(30 + 140 * column, 200, lines[column * 11 : column * 11 + 11])
    assert texts(sheet.read(tmp_path)) == [prose(1, 12)]


def test_a_figures_name_after_a_break_is_no_caption(tmp_path):
    sheet = Sheet()
    sheet.put(60, 700, "The water rose faster in the second night than in the first, as can be seen in")
    sheet.turn_page()
    sheet.paragraph(60, 100, "Fig. 2. " + prose(1, 2))
    assert texts(sheet.read(tmp_path))[0].endswith("seen in Fig. 2. " + prose(1, 2))
