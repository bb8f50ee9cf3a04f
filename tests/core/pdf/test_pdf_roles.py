"""What each block is, and what the document says of itself."""

import pytest
from pdf_samples import BOLD, ITALIC, Sheet, book, prose, read, rewritten, texts
from pypdf.generic import NameObject

from skimlight.document import Role

CITATIONS = [
    f"[{n}] A. Miller and B. Weir, Notes on the spring floods, River Letters 4, 10–1{n} (199{n})."
    for n in range(1, 6)
]


@pytest.fixture(scope="module")
def paper(tmp_path_factory):
    sheet = Sheet()
    sheet.put(120, 90, "Spring Floods in a Lowland Valley", BOLD, 18)
    sheet.put(200, 120, "Ada Miller, Ben Weir", size=12)
    sheet.put(170, 136, "Department of Rivers, Lowland University", ITALIC, 9)
    sheet.put(sheet.put(90, 170, "Abstract—", BOLD, 9), 170, prose(20, 1), size=9)
    y = sheet.paragraph(90, 181, prose(21) + " © 2020 Lowland Press.", 92, size=9)
    sheet.put(
        sheet.put(90, y, "Keywords: ", BOLD, 9),
        y,
        "floods, rivers, meadows and how they are drained.",
        size=9,
    )
    sheet.put(60, 280, "1 Introduction", BOLD, 12)
    y = sheet.paragraph(60, 300, prose(1, 8))
    sheet.put(60, y, "1.1 The gauges", BOLD)
    y = sheet.lines(
        60, y + 20, ["• The first gauge stands by the mill.", "• The second stands by the bridge."]
    )
    sheet.put(60, y + 10, "Table 1: Depths at the two gauges.", size=9)
    for row, cells in enumerate(
        [("Gauge", "March", "April"), ("Mill", "1.2", "1.9"), ("Bridge", "2.4", "3.1")]
    ):
        for column, cell in enumerate(cells):
            sheet.put(60 + 90 * column, y + 30 + 11 * row, cell, size=9)
    y = sheet.lines(80, y + 90, ["for gauge in gauges:", "report(gauge)"], "Courier")
    sheet.put(sheet.put(60, y, "Later readings. ", BOLD), y, prose(2, 1))
    sheet.turn_page()
    y = sheet.paragraph(60, 150, prose(3, 8))
    sheet.put(60, y, "Acknowledgements", BOLD, 12)
    sheet.put(60, y + 20, "We thank the keeper of the lock for letting us read the gauges.")
    sheet.put(60, y + 50, "References", BOLD, 12)
    y = sheet.lines(60, y + 70, CITATIONS)
    sheet.put(60, y + 10, "Appendix", BOLD, 12)
    sheet.paragraph(60, y + 30, prose(4))
    return sheet.read(tmp_path_factory.mktemp("paper"))


def test_only_a_papers_prose_and_lists_are_candidates(paper):
    items = ["The first gauge stands by the mill.", "The second stands by the bridge."]
    expected = [prose(20, 1), prose(21), prose(1, 8), *items, prose(2, 1), prose(3, 8), prose(4)]
    assert " ".join(texts(paper)) == " ".join(expected)
    assert [block.marker for block in paper.blocks if block.role is Role.LIST_ITEM] == ["•", "•"]


def test_the_rest_of_a_paper_is_kept_under_its_role(paper):
    assert texts(paper, Role.TITLE) == [paper.title] == ["Spring Floods in a Lowland Valley"]
    assert texts(paper, Role.AUTHORS) == ["Ada Miller, Ben Weir", "Department of Rivers, Lowland University"]
    assert texts(paper, Role.CAPTION) == ["Table 1: Depths at the two gauges."]
    assert texts(paper, Role.TABLE) == ["Gauge March April", "Mill 1.2 1.9", "Bridge 2.4 3.1"]
    assert texts(paper, Role.CODE) == ["for gauge in gauges:", "report(gauge)"]
    assert texts(paper, Role.REFERENCE) == CITATIONS
    assert [text[:8] for text in texts(paper, Role.FOOTNOTE)] == ["© 2020 L", "Keywords", "We thank"]


def test_headings_have_levels(paper):
    assert [(block.text, block.level) for block in paper.blocks if block.role is Role.HEADING] == [
        ("Abstract", 1),
        ("1 Introduction", 1),
        ("1.1 The gauges", 2),
        ("Later readings.", 3),
        ("Acknowledgements", 1),
        ("References", 1),
        ("Appendix", 1),
    ]


def test_references_need_no_heading(tmp_path):
    sheet = Sheet()
    sheet.lines(60, sheet.paragraph(60, 150, prose(1, 8)), CITATIONS)
    assert texts(sheet.read(tmp_path), Role.REFERENCE) == CITATIONS


def test_a_section_about_references_is_text(tmp_path):
    sheet = Sheet()
    sheet.put(60, sheet.paragraph(60, 150, prose(1)), "References", BOLD, 12)
    sheet.paragraph(60, 230, prose(2, 2))
    assert texts(sheet.read(tmp_path)) == [prose(1), prose(2, 2)]


def test_contents_are_not_text(tmp_path):
    entries = [
        f"{name} {'. ' * 30}{page}" for page, name in enumerate(["The mill", "The weir", "The lock"], 2)
    ]
    sheet = Sheet()
    sheet.paragraph(60, sheet.lines(60, 150, entries), prose(1))
    assert texts(sheet.read(tmp_path), Role.CONTENTS) == entries


def test_numbered_headings_at_the_top_of_pages_are_no_running_heads(tmp_path):
    headings = ["1. The mill", "2. The weir", "3. The lock"]
    sheet = Sheet()
    for page, heading in enumerate(headings):
        sheet.put(60, 80, heading, BOLD, 11)
        sheet.paragraph(60, 100, prose(page))
        sheet.turn_page()
    assert texts(sheet.read(tmp_path), Role.TITLE, Role.HEADING) == headings


def test_a_running_foot_that_touches_the_text_is_taken_out_of_it(tmp_path):
    sheet = Sheet()
    for page in range(4):
        y = sheet.paragraph(60, 660, prose(page, 4))
        sheet.put(60, y - 12 if page == 2 else 760, f"Report of the River Board, sheet {page + 1}")
        sheet.turn_page()
    assert texts(sheet.read(tmp_path)) == [prose(page, 4) for page in range(4)]


def test_slides_give_their_points(tmp_path):
    points = ["Water rises every spring", "The old weir no longer holds", "A new one costs less than a flood"]
    sheet = Sheet((800, 600))
    for heading, point in zip(["Why a new weir", "The weir", "The weir"], points, strict=True):
        sheet.put(60, 80, heading, "Helvetica-Bold", 36)
        sheet.put(sheet.put(60, 200, "• ", "Helvetica", 18), 200, point, "Helvetica", 28)
        sheet.turn_page()
    document = sheet.read(tmp_path)
    assert texts(document) == points
    assert texts(document, Role.HEADING) == ["The weir", "The weir"]


def test_a_form_gives_its_questions(tmp_path):
    questions = [
        "Name of the flooded street",
        "Depth of water in the cellar",
        "Days until the water had gone",
    ]
    sheet = Sheet()
    for row, question in enumerate(questions):
        sheet.put(60, 200 + 30 * row, question)
        sheet.put(400, 200 + 30 * row, "Box")
    assert " ".join(texts(sheet.read(tmp_path))) == " ".join(f"{question} Box" for question in questions)


def test_bookmarks_make_headings_and_the_file_gives_labels(tmp_path):
    sheet = Sheet()
    sheet.put(60, sheet.paragraph(60, 150, prose(1)), "What the miller saw")
    sheet.paragraph(60, 230, prose(2))

    def describe(writer):
        writer.add_outline_item(
            title="What the miller saw",
            page_number=0,
            parent=writer.add_outline_item(title="Part", page_number=0),
        )
        writer.set_page_label(0, 0, "/r", start=4)

    document = read(rewritten(sheet.save(tmp_path), describe))
    assert document.blocks[1][:3] == ("What the miller saw", Role.HEADING, 2)
    assert document.page_labels == ("iv",)


def test_a_bookmark_into_another_file_makes_no_heading(tmp_path):
    sheet = Sheet()
    sheet.put(60, sheet.paragraph(60, 150, prose(1)), "What the miller saw")
    sheet.paragraph(60, 230, prose(2))

    def point_elsewhere(writer):
        item = writer.add_outline_item(title="What the miller saw", page_number=0).get_object()
        item["/A"][NameObject("/S")] = NameObject("/GoToR")

    plain = read(path := sheet.save(tmp_path)).blocks
    assert read(rewritten(path, point_elsewhere)).blocks == plain


@pytest.mark.parametrize(
    ("declared", "title"), [("A Year of Floods", "A Year of Floods"), ("draft 3.docx", "")]
)
def test_a_declared_title_is_used_unless_it_is_a_file_name(tmp_path, declared, title):
    path = rewritten(book(tmp_path, 1), lambda writer: writer.add_metadata({"/Title": declared}))
    assert read(path).title == title


def test_a_small_abstract_beside_its_keywords_is_text(tmp_path):
    sheet = Sheet()
    sheet.put(40, 120, "Spring Floods in a Lowland Valley", size=14)
    sheet.put(40, 200, "a r t i c l e   i n f o", size=9)
    sheet.put(200, 200, "a b s t r a c t", size=9)
    sheet.lines(40, 220, ["Article history:", "Received 3 May 2020", "Keywords:", "Floods", "Rivers"], size=7)
    sheet.paragraph(200, 220, prose(1, 6), 105, size=8)
    sheet.paragraph(40, 400, prose(2, 12), 55)
    sheet.paragraph(310, 400, prose(3, 12), 55)
    document = sheet.read(tmp_path)
    assert " ".join(texts(document)) == " ".join([prose(1, 6), prose(2, 12), prose(3, 12)])
    assert texts(document, Role.HEADING, Role.BODY)[:2] == ["ABSTRACT", prose(1, 6)]


def test_a_list_in_smaller_type_at_the_foot_is_no_footnote(tmp_path):
    sheet = Sheet()
    sheet.put(80, sheet.paragraph(60, 600, prose(1, 8), 90, size=12), f"• {prose(2, 1)}", size=11)
    assert texts(sheet.read(tmp_path), Role.LIST_ITEM) == [prose(2, 1)]


def test_a_legend_that_is_continued_overleaf_is_a_caption(tmp_path):
    sheet = Sheet()
    sheet.put(60, 150, "Figure 2 (continued)", BOLD, 8)
    sheet.paragraph(60, sheet.paragraph(60, 162, prose(1), 120, size=8) + 20, prose(2, 9))
    assert texts(sheet.read(tmp_path)) == [prose(2, 9)]
