"""Sentences' boxes, and pages for the screen."""

import pytest
from pdf_samples import HEIGHT, WIDTH, Sheet, book, prose, read, rewritten
from pypdf.generic import RectangleObject

from skimlight.analysis import analyze
from skimlight.errors import ReadError
from skimlight.reading.pdf import PageFrame, locate, page_frames, render_page


@pytest.mark.parametrize("rotation", [0, 90])
def test_boxes_follow_a_sentence_past_a_mark_a_hyphen_and_a_page_break(tmp_path, rotation):
    sheet = Sheet()
    x = sheet.put(60, 700, "The embankment held through the winter.")
    start = sheet.put(sheet.put(x, 696, "12", size=7), 700, " ")
    first_end = sheet.put(start, 700, "Then the water rose and broke through the old em-")
    sheet.turn_page()
    second_end = sheet.put(60, 100, "bankment by the mill.")
    sheet.put(second_end, 100, " Nobody who lived in the village was hurt that night.")
    document = read(rewritten(sheet.save(tmp_path), lambda writer: writer.pages[0].rotate(rotation)))
    sentences = list(analyze(document).sentences)
    assert sentences[1].text == "Then the water rose and broke through the old embankment by the mill."
    (first, second), (other,) = locate(document, [sentences[1], sentences[0]])
    assert (first.page, first.left, first.right) == pytest.approx((1, start, first_end), abs=0.5)
    assert (second.page, second.left, second.right) == pytest.approx((2, 60, second_end), abs=0.5)
    assert (other.left, other.right) == pytest.approx((60, x), abs=0.5)
    assert first.bottom < HEIGHT - 700 < first.top < first.bottom + 14


def test_a_list_items_box_leaves_out_its_bullet(tmp_path):
    sheet = Sheet()
    start = sheet.put(60, 200, "• ")
    end = sheet.put(start, 200, prose(1, 1))
    document = sheet.read(tmp_path)
    ((box,),) = locate(document, list(analyze(document).sentences))
    assert (box.left, box.right) == pytest.approx((start, end), abs=0.5)


def test_a_page_is_drawn_cropped_and_turned(tmp_path):
    sheet = Sheet()
    sheet.paragraph(60, 200, prose(1))
    sheet.canvas.setFillColorRGB(1, 0, 0)
    sheet.canvas.rect(0, 0, 100, 100, fill=1)

    def crop_and_turn(writer):
        writer.pages[0].cropbox = RectangleObject((20, 30, WIDTH, 730))
        writer.pages[0].rotate(90)

    document = read(rewritten(sheet.save(tmp_path), crop_and_turn))
    assert page_frames(document) == [PageFrame(20, 30, WIDTH, 730, 90)]
    image = render_page(document, 1, 0.5)
    assert (image.width, image.height, len(image.pixels)) == (350, 290, 350 * 290 * 4)
    assert (image.pixels[:3], image.pixels[-4:-1]) == (b"\0\0\xff", b"\xff\xff\xff")


@pytest.mark.parametrize(
    "ask", [page_frames, lambda document: locate(document, []), lambda document: render_page(document, 1, 1)]
)
def test_a_file_that_has_changed_or_gone_is_refused(tmp_path, ask):
    path = book(tmp_path, 1)
    document = read(path)
    path.write_bytes(path.read_bytes())
    ask(document)
    book(tmp_path, 2)
    with pytest.raises(ReadError, match="changed"):
        ask(document)
    path.unlink()
    with pytest.raises(ReadError, match="moved or deleted"):
        ask(document)
