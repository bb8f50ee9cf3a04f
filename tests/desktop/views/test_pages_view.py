import pytest
from PySide6.QtCore import QRect, Qt

from skimlight import Block
from skimlight_desktop import theme
from skimlight_desktop.views.pages import supply

CONTROL = Qt.KeyboardModifier.ControlModifier


def pages_of(panes, *documents):
    panes.open(*documents)
    panes.reader.show_view("pages")
    return [sentence.number for sentence in panes.analysis.sentences if "red lantern hangs" in sentence.text]


def wait_for(panes, number):
    view = panes.view

    def drawn():
        rows = [view.supply[row] for row, _ in view.visible_rows()]
        return bool(rows and all(each.placed and each.scale for each in rows) and panes.rects(number))

    panes.qtbot.waitUntil(drawn, timeout=20_000)
    return panes.rects(number)


def red_ink(panes):
    image, ink = panes.view.viewport().grab().toImage(), QRect()
    pixels = memoryview(image.constBits()).cast("I")
    for index, pixel in enumerate(pixels):
        if pixel >> 16 & 255 > 220 and pixel >> 8 & 255 < 90:
            ink |= QRect(index % image.width(), index // image.width(), 1, 1)
    return ink.toRectF()


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
@pytest.mark.parametrize("crop", [None, (60, 30, 650, 680)])
def test_a_highlight_lies_on_its_words_with_its_bar_level_beside_them(panes, pdf, rotation, crop):
    (number,) = pages_of(panes, pdf(rotation=rotation, crop=crop))
    panes.select(pins={number})
    line, bar = wait_for(panes, number)
    ink = red_ink(panes)
    assert line.contains(ink)
    assert line.width() < ink.width() + 12
    assert line.height() < ink.height() + 14
    assert theme.LIGHT.highlight.name() in panes.colors_in(ink)
    assert bar.right() < ink.left()
    assert abs(bar.center().y() - ink.center().y()) < 4
    panes.click(ink)
    assert panes.desk.current == number


def test_text_and_pages_keep_the_same_place(panes, pdf):
    pages_of(panes, pdf(pages=6))
    panes.reader.show_view("text")
    panes.view.verticalScrollBar().setValue(panes.view.verticalScrollBar().maximum() // 2)
    place = panes.desk.place
    assert panes.analysis.sentences[place].page > 1
    panes.reader.show_view("pages")
    assert abs(wait_for(panes, place)[0].top()) < 10
    panes.view.verticalScrollBar().setValue(panes.view.verticalScrollBar().value() + 50)
    assert panes.desk.place > place
    place = panes.desk.place
    panes.reader.show_view("text")
    assert abs(panes.rects(place)[0].top()) < 30


def test_zooming_draws_the_page_afresh_and_fit_width_undoes_it(panes, pdf, qtbot):
    (number,) = pages_of(panes, pdf())
    view, width = panes.view, wait_for(panes, number)[0].width()
    assert view.viewport().width() - 40 < view.supply[0].image.width() < view.viewport().width()
    panes.press("=", "=", "=", modifier=CONTROL)
    assert view.horizontalScrollBar().isVisible()
    qtbot.waitUntil(lambda: view.supply[0].image.width() > view.viewport().width())
    panes.desk.jump(number)
    assert panes.rects(number)[0].width() > 1.3 * width
    panes.press("0", modifier=CONTROL)
    assert not view.horizontalScrollBar().isVisible()
    assert panes.rects(number)[0].width() == pytest.approx(width)


def test_a_dense_screen_gets_twice_the_pixels(panes, pdf, qtbot, monkeypatch):
    (number,) = pages_of(panes, pdf())
    wait_for(panes, number)
    view, width = panes.view, panes.view.supply[0].image.width()
    monkeypatch.setattr(view, "devicePixelRatioF", lambda: 2.0)
    view.fit()
    qtbot.waitUntil(lambda: abs(view.supply[0].image.width() - 2 * width) <= 2)


def test_the_cache_stays_within_its_bound(panes, pdf, qtbot, monkeypatch):
    monkeypatch.setattr(supply, "MAX_BYTES", 8 * 2**20)
    pages_of(panes, pdf(pages=14))
    wait_for(panes, 0)
    for page in range(2, 15):
        panes.reader.bar.page.setValue(page)
        qtbot.waitUntil(lambda page=page: not panes.view.supply[page - 1].image.isNull())
        assert panes.view.supply.bytes_held <= supply.MAX_BYTES
    assert panes.view.supply[0].image.isNull()


def test_a_jump_reaches_a_later_pdf_and_leaves_the_pages_for_a_plain_text(panes, pdf):
    note = [Block("A plain note has no pages at all.")]
    _, second = pages_of(panes, pdf(pages=2), note, pdf(pages=3, rotation=90, name="other.pdf"))
    panes.desk.jump(second)
    assert wait_for(panes, second)[0].contains(red_ink(panes))
    assert panes.reader.bar.page.text().endswith("/ 5")
    panes.desk.jump(int(panes.analysis.sentences.source.searchsorted(1)))
    assert panes.reader.view == "text"


def test_find_marks_the_very_words_on_the_page(panes, pdf, qtbot):
    (number,) = pages_of(panes, pdf(pages=3))
    panes.reader.find_bar.open()
    panes.reader.find_bar.field.setText("The red lantern")
    qtbot.waitUntil(lambda: bool(panes.view.supply[2].found), timeout=20_000)
    line, found = wait_for(panes, number)[0], theme.LIGHT.found.name()
    panes.select(excluded={number})
    assert found in panes.colors_in(line.adjusted(0, 0, -0.7 * line.width(), 0))
    assert found not in panes.colors_in(line.adjusted(0.4 * line.width(), 0, 0, 0))


def test_a_locked_pdf_is_drawn_with_the_desks_password(panes, pdf):
    panes.desk.passwords = {0: "sesame"}
    (number,) = pages_of(panes, pdf(password="sesame"))
    assert wait_for(panes, number)[0].contains(red_ink(panes))


def test_a_file_that_has_gone_says_so_on_its_page(panes, pdf, qtbot):
    document = pdf()
    document.path.unlink()
    pages_of(panes, document)
    qtbot.waitUntil(lambda: bool(panes.view.supply[0].fault), timeout=20_000)
    panes.settle()
    assert not panes.view.targets
    assert theme.LIGHT.accent_wash.name() in panes.colors_in(QRect(40, 20, 20, 20))


def test_the_bar_of_a_sideways_line_stands_above_it(panes, pdf):
    (number,) = pages_of(panes, pdf(sideways=True))
    line, bar = wait_for(panes, number)
    assert bar.bottom() < line.top()
    assert abs(bar.center().x() - line.center().x()) < 4
    assert len(panes.colors_in(bar)) > 1
