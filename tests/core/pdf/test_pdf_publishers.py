"""What publishers and archives add to a paper, and what their typesetting does to its characters."""

import textwrap

import pytest
from pdf_samples import BOLD, ROMAN, Sheet, prose, read, rewritten, texts, with_meanings
from pypdf.generic import NameObject
from reportlab.pdfbase.pdfmetrics import stringWidth

from skimlight.document import Role

TITLE = "Spring floods in a lowland valley"


def paper(sheet, y=220):
    sheet.put(60, y, "1. Introduction", BOLD, 11)
    return sheet.paragraph(60, y + 20, prose(1, 8))


@pytest.mark.parametrize(
    ("banner", "y", "line"),
    [
        ("River Letters and Water Reports", 112, "journal homepage: www.example.org/rivers"),
        ("River Letters and Water Reports", 30, "River Letters and Water Reports 12 (2020) 1–9"),
        ("Original Research Article", 30, "Spring 2020"),
    ],
)
def test_a_banner_in_larger_type_is_not_the_title(tmp_path, banner, y, line):
    sheet = Sheet()
    sheet.put(180, y, line, size=7)
    sheet.put(150, 90, banner, size=22)
    sheet.put(60, 160, TITLE, size=14)
    paper(sheet)
    assert sheet.read(tmp_path).title == TITLE


def test_a_cover_sheet_gives_the_title_and_no_candidates(tmp_path):
    sheet = Sheet()
    sheet.canvas.setTitle(TITLE)
    sheet.put(60, 90, "Accepted Manuscript", size=20)
    sheet.put(60, 130, TITLE)
    sheet.put(60, 300, "This is the accepted version of a paper that a journal will print later in the year.")
    sheet.put(60, 340, "Readers may download one copy of it for their own study, and must not sell it on.")
    sheet.turn_page()
    paper(sheet)
    document = sheet.read(tmp_path)
    assert texts(document, Role.TITLE) == [TITLE]
    assert texts(document) == [prose(1, 8)]


@pytest.mark.parametrize(
    "notice",
    [
        "ada@example.org",
        "* Correspondence: ada@example.org",
        "Tel.: +44 20 7946 0000; fax: +44 20 7946 0001",
        "Present address: the old mill by the lock, on the northern bank of the river.",
        "The authors declare that they have no competing interests.",
        "Ada Miller received the M.Sc. degree in the study of rivers in 1999, and now keeps a lock.",
        "Ada Miller, Keeper of the Upper Lock",
    ],
)
def test_notices_in_the_type_of_the_text_are_no_candidates(tmp_path, notice):
    sheet = Sheet()
    y = paper(sheet)
    sheet.put(60, y + 20, notice)
    sheet.paragraph(60, y + 60, prose(2))
    assert texts(sheet.read(tmp_path)) == [prose(1, 8), prose(2)]


@pytest.mark.parametrize(
    "text",
    [
        "Subjects: Twenty keepers of locks took part, and each of them read one gauge.",
        "Anyone who saw the flood may write to ada@example.org before the end of May.",
    ],
)
def test_prose_that_resembles_a_notice_stays(tmp_path, text):
    sheet = Sheet()
    sheet.put(60, paper(sheet) + 20, text)
    assert texts(sheet.read(tmp_path)) == [prose(1, 8), text]


def test_line_numbers_go_where_paragraphs_space_them_unevenly(tmp_path):
    sheet, y, number = Sheet(), 150, 40
    for seed in range(5):
        for line in textwrap.wrap(prose(seed, 2), 100):
            sheet.put(30, y, str(number))
            sheet.put(60, y, line)
            y, number = y + 20, number + 1
        y += 10 + 3 * seed
    assert texts(sheet.read(tmp_path)) == [prose(seed, 2) for seed in range(5)]


def test_a_space_that_is_taken_back_splits_no_word(tmp_path):
    sheet = Sheet()
    back = round(stringWidth(" ", ROMAN, 1000))
    sheet.canvas.setFont(ROMAN, 10)
    sheet.canvas.addLiteral(f"BT 60 600 Td [(The fi )  {back} (rst flood of the year came early.)] TJ ET")
    assert texts(sheet.read(tmp_path)) == ["The first flood of the year came early."]


def test_a_plus_over_a_minus_is_one_sign(tmp_path):
    sheet = Sheet()
    x = sheet.put(60, 200, "The water of the great river rose by 12 ")
    sheet.put(x, 199, "+")
    sheet.put(sheet.put(x, 203, "="), 200, " 3 inches in the night.")
    path = with_meanings(sheet.save(tmp_path), {"=": "−"})
    assert texts(read(path)) == ["The water of the great river rose by 12 ± 3 inches in the night."]


def test_a_raised_sign_without_a_name_is_a_minus(tmp_path):
    sheet = Sheet()
    x = sheet.put(60, 200, "The water of the great river held 10")
    sheet.put(sheet.put(x, 196, "=3", size=7), 200, " parts of salt.")
    path = with_meanings(sheet.save(tmp_path), {"=": "\x02"})
    assert texts(read(path)) == ["The water of the great river held 10⁻³ parts of salt."]


def test_fonts_of_signs_with_the_codes_of_letters_are_read_as_they_look(tmp_path):
    sheet, x = Sheet(), 60
    for index, text in enumerate(["The water in the pond froze at T ", "¼", " 0 ", "1", "C, said Þór."]):
        x = sheet.put(x, 200, text, "Helvetica" if index % 2 else ROMAN)

    def rename(writer):
        writer.pages[0]["/Resources"]["/Font"]["/F1"][NameObject("/BaseFont")] = NameObject("/AdvMacMthSyN")

    path = rewritten(sheet.save(tmp_path), rename)
    assert texts(read(path)) == ["The water in the pond froze at T = 0 °C, said Þór."]


def test_a_bare_table_offers_its_note_and_not_its_heads(tmp_path):
    sheet = Sheet()
    rows = [("Gauge Name", "Early March", "Late April"), *[("Mill", "1.2", f"1.{n}") for n in range(9)]]
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            sheet.put(60 + 40 * column * (column + 2), 200 + 12 * row, cell)
    sheet.put(60, 400, "depths are given in yards", size=7)
    assert texts(sheet.read(tmp_path)) == ["depths are given in yards"]


def test_a_tight_line_of_words_drawn_one_by_one_keeps_its_spaces(tmp_path):
    sheet, x, text = Sheet(), 60, "Water stood over most of the lower meadows until the middle of April."
    for word in text.split():
        x = sheet.put(x, 200, word) + (1.2 if word == "the" else 2)
    assert texts(sheet.read(tmp_path)) == [text]


def test_a_sign_without_a_name_before_a_unit_is_micro(tmp_path):
    sheet = Sheet()
    sheet.put(60, 200, "A litre of the water of the great river held 12 =g of lead.")
    path = with_meanings(sheet.save(tmp_path), {"=": "\x02"})
    assert texts(read(path)) == ["A litre of the water of the great river held 12 μg of lead."]


def two_columns(sheet, last_line, opening):
    """The second column starts below a picture, lower than the paragraph that it carries on."""
    first = [*textwrap.wrap(prose(1, 6), 55)[:8], last_line]
    sheet.lines(50, 200, first)
    sheet.put(320, 230, "Fig. 3. The gauge by the mill.", size=8)
    sheet.lines(320, 260, opening)
    return " ".join(first + opening)


@pytest.mark.parametrize(
    ("last_line", "opening"),
    [
        (
            "and the depths that we measured there are all shown in",
            ["Fig. 4. The water fell again after a week, and the roads", "were opened."],
        ),
        (
            "and all of the readings that we took by the old bridge",
            ["were approved by the River Board, Faculty of Science,", "Lowland University, North Fenland."],
        ),
    ],
)
def test_the_end_of_a_sentence_is_no_caption_or_address(tmp_path, last_line, opening):
    sheet = Sheet()
    whole = two_columns(sheet, last_line, opening)
    assert texts(sheet.read(tmp_path)) == [whole]


def test_a_heading_may_differ_only_in_its_font_and_fill_its_line(tmp_path):
    sheet, heading = Sheet(), "Readings from the gauges along the northern bank"
    y = sheet.paragraph(60, 200, prose(1, 6), 55)
    sheet.put(60, y + 10, "METHODS", "Helvetica")
    sheet.put(60, y + 27, heading, "Helvetica")
    sheet.paragraph(60, y + 44, prose(2, 6), 55)
    document = sheet.read(tmp_path)
    assert heading in texts(document, Role.HEADING)
    assert texts(document) == [prose(1, 6), prose(2, 6)]


def test_the_bold_label_of_a_chart_is_no_heading(tmp_path):
    sheet = Sheet()
    sheet.put(60, 160, TITLE, size=16)
    y = paper(sheet)
    sheet.put(200, y + 150, "Days after the storm", "Helvetica-Bold")
    sheet.put(60, y + 180, "Figure 1: The depth of the river at the mill.", size=9)
    sheet.paragraph(60, y + 220, prose(2))
    assert texts(sheet.read(tmp_path), Role.HEADING) == ["1. Introduction"]


def test_an_archives_note_on_the_papers_own_page_spares_the_text(tmp_path):
    sheet, text = Sheet(), "The first version of the gauge was too short for the floods of spring."
    y = paper(sheet)
    sheet.put(60, y + 10, text)
    sheet.put(60, y + 50, "This is the accepted version of a paper that a journal will print.")
    assert texts(sheet.read(tmp_path)) == [prose(1, 8), text]
