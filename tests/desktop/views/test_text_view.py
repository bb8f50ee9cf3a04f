import gc
import random
import weakref
from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QGuiApplication

from skimlight import Block, Document, Role, analyze
from skimlight_desktop import theme
from skimlight_desktop.typography import serif
from skimlight_desktop.views.ink import Mode
from skimlight_desktop.views.lines import Lines
from skimlight_desktop.views.strip import Strip
from skimlight_desktop.views.text.paragraph import Paragraph
from skimlight_desktop.views.text.rows import Rows

CONTROL, LEFT = Qt.KeyboardModifier.ControlModifier, Qt.MouseButton.LeftButton


def copied_whole(panes):
    panes.reader.setFocus()
    panes.press("a", "c", modifier=CONTROL)
    return QGuiApplication.clipboard().text()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_only_chosen_sentences_are_highlighted(panes, prose, scheme):
    panes.open(prose(2), sentences=2)
    theme.set_scheme(scheme)
    wash = theme.colors().highlight.name()
    lit = [
        n
        for n in panes.analysis.candidates
        if wash in panes.colors_in(panes.rects(n)[0].adjusted(6, 6, -6, -6))
    ]
    assert set(lit) <= set(panes.chosen)
    assert all(any(wash in panes.colors_in(rect) for rect in panes.rects(n)) for n in panes.chosen)


def test_the_heat_map_tints_the_rest_and_skimming_fades_it(panes, prose):
    panes.open(prose(2), sentences=1)
    chosen, other = panes.ranking.order[:2]
    ink, paper = theme.colors().text.name(), theme.colors().paper.name()

    def colors(number):
        return panes.colors_in(max(panes.rects(number), key=lambda rect: rect.width()).adjusted(6, 5, -6, -5))

    assert paper in colors(other)
    panes.reader.set_mode(Mode.HEAT_MAP)
    assert paper not in colors(other)
    panes.reader.set_mode(Mode.SKIM)
    assert ink in colors(chosen)
    assert ink not in colors(other)


def test_sentences_on_one_line_have_bars_of_their_own_in_reading_order(panes):
    panes.open(
        [Block("Rivers flood. Farms suffer. Prices rise. Markets in the cities feel the flood for months.")]
    )
    bars = [panes.rects(number)[-1] for number in range(4)]
    assert [bar.top() for bar in bars] == sorted(bar.top() for bar in bars)
    assert not any(a.intersects(b) for a, b in combinations(bars, 2))
    for number, bar in enumerate(bars):
        panes.click(bar)
        assert panes.desk.current == number


def test_right_to_left_text_starts_at_the_right_with_its_bar_beside_it(panes):
    panes.open([Block("PDF هو تنسيق ملفات واسع الانتشار. يستخدمه الناس كل يوم.")])
    first, second = panes.rects(0), panes.rects(1)
    assert min(rect.left() for rect in first[:-1]) > second[0].center().x()
    assert 0 < first[-1].left() - max(rect.right() for rect in first[:-1]) < 20
    assert len(panes.colors_in(first[0].adjusted(4, 4, -4, -4))) > 10


def test_characters_outside_the_basic_plane_do_not_shift_a_sentence(qapp):
    font = serif(16)
    lines = Lines("😀😀😀😀 𝛼𝛽 word", font, 500)
    (rect,), (alone,) = lines.rects(8, 12), Lines("word", font, 500).rects(0, 4)
    assert rect.width() == pytest.approx(alone.width(), abs=1)
    assert lines.offset_at(rect.topLeft()) == 8
    assert lines.word_at(9) == (8, 12)


def test_furniture_is_hidden_and_markup_stays_text(panes):
    body = "Use <b>bold</b> & <img src=x> tags with care."
    panes.open([Block("Running head", Role.FURNITURE), Block(body), Block("Figure 1: A tag.", Role.CAPTION)])
    assert copied_whole(panes) == f"{body}\nFigure 1: A tag."


def test_dragging_selects_and_a_double_click_takes_a_word(panes, qtbot):
    panes.open([Block("Lanterns burn all night."), Block("Harbours freeze in winter.")])
    port, first, last = panes.view.viewport(), panes.rects(0)[0], panes.rects(1)[0]
    start, end = (
        QPoint(int(first.left()), int(first.center().y())),
        QPoint(int(last.right()), int(last.center().y())),
    )
    qtbot.mousePress(port, LEFT, pos=start)
    qtbot.mouseMove(port, end)
    qtbot.mouseRelease(port, LEFT, pos=end)
    panes.view.copy_selection()
    assert QGuiApplication.clipboard().text() == "Lanterns burn all night.\nHarbours freeze in winter."
    qtbot.mouseDClick(port, LEFT, pos=start + QPoint(20, 0))
    panes.view.copy_selection()
    assert QGuiApplication.clipboard().text() == "Lanterns"


def test_several_documents_follow_one_another(panes, prose):
    documents = [Document(tuple(prose(3, seed)), name=f"{seed}.txt") for seed in range(3)]
    panes.open(*documents)
    assert copied_whole(panes) == "\n".join(block.text for each in documents for block in each.blocks)


@pytest.mark.parametrize("seed", range(4))
def test_rows_cover_any_text_once_and_stay_short(seed):
    rng = random.Random(seed)
    pieces = ["A short sentence here. ", "word ", "字", "x" * 500]
    blocks = [Block("It starts here.")] + [
        Block(
            (rng.choice(pieces) * rng.choice((1, 40, 2000)))[:40_000].strip(),
            rng.choice((Role.BODY, Role.TABLE)),
        )
        for _ in range(12)
    ]
    rows = Rows(analyze(Document(tuple(blocks))))
    shown = [rows.block(row).text[slice(*rows.stretch(row))] for row in range(len(rows))]
    assert "".join(shown).replace(" ", "") == "".join(block.text for block in blocks).replace(" ", "")
    assert max(map(len, shown)) < 6100


def test_only_what_is_in_view_is_typeset(panes, prose, monkeypatch):
    made, typeset = [], Paragraph.__init__
    monkeypatch.setattr(Paragraph, "__init__", lambda *args: made.append(args) or typeset(*args))
    panes.open(prose(1500), sentences=3000)
    panes.desk.jump(panes.chosen[-1])
    assert panes.rects(panes.chosen[-1])
    assert len(made) < 60


def test_scrolling_moves_the_text_by_the_pixel_and_reaches_both_ends(panes, prose):
    panes.open(prose(200), place=400)
    bar = panes.view.verticalScrollBar()
    for step in (-90, -90, -90, -200, 35):
        number = panes.desk.place + 3
        before = panes.rects(number)[0].top()
        bar.setValue(bar.value() + step)
        assert panes.rects(number)[0].top() == before - step
    panes.reader.setFocus()
    panes.press(Qt.Key.Key_End)
    assert panes.rects(len(panes.analysis.sentences) - 1)
    panes.press(Qt.Key.Key_Home)
    assert panes.desk.place == 0
    assert panes.rects(1)


def test_the_place_outlasts_a_new_size_of_text_or_window(panes, prose):
    panes.open(prose(), place=122)
    assert abs(panes.rects(122)[0].top()) < 30
    height = panes.rects(122)[0].height()
    for _ in range(4):
        panes.reader.commands.zoom_in.trigger()
    panes.resize(800, 600)
    assert panes.rects(122)[0].height() > height
    assert abs(panes.rects(122)[0].top()) < 60
    assert panes.desk.place == 122


def test_a_click_on_the_strip_goes_to_its_highlight(panes, prose, qtbot):
    panes.open(prose(100), sentences=1)
    panes.select(pins={300})
    strip = panes.view.findChild(Strip)
    image = strip.grab().toImage()
    ticks = [y for y in range(image.height()) if image.pixelColor(8, y) == theme.colors().bar]
    y = min(ticks, key=lambda y: abs(y / strip.height() - 300 / 410))
    qtbot.mouseClick(strip, LEFT, pos=QPoint(8, y))
    assert panes.desk.current == 300
    assert panes.rects(300)


def test_a_closed_document_is_let_go(panes, prose):
    panes.open(prose())
    panes.desk.jump(5)
    panes.reader.commands.why.trigger()
    panes.reader.show_view("graph")
    panes.qtbot.waitUntil(lambda: panes.reader.graph.network.nodes is not None)
    sentences = weakref.ref(panes.analysis.sentences)
    panes.open(prose(seed=1))
    panes.qtbot.waitUntil(lambda: gc.collect() is None or sentences() is None)


def test_the_first_page_is_named_beside_the_title(panes):
    def is_named(row):
        y = dict(panes.view.visible_rows())[row]
        margin = QRectF(panes.view.viewport().width() - 45, y, 45, panes.view.measure(row))
        return len(panes.colors_in(margin)) > 1

    body = "The ferry leaves the harbour at dawn."
    blocks = (Block("Ferries", Role.TITLE, page=1), Block(body, page=1), Block(body, page=2))
    panes.open(Document(blocks, page_labels=("1", "2")))
    assert [is_named(row) for row in range(3)] == [True, False, True]
