import json

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QContextMenuEvent, QGuiApplication
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from skimlight import Block, Role, Signal
from skimlight_desktop.views.ink import Mode

CONTROL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def reading(panes, prose):
    panes.open(prose())
    panes.reader.setFocus()
    return panes


def find(panes, words):
    panes.press("f", modifier=CONTROL)
    panes.reader.find_bar.count.clear()
    panes.reader.find_bar.field.setText(words)
    panes.qtbot.waitUntil(lambda: bool(panes.reader.find_bar.count.text()))
    return panes.reader.find_bar


def test_keys_step_through_the_highlights_and_around(reading):
    visited = []
    for key in "jjjjjjk":
        reading.press(key)
        visited.append(reading.desk.current)
        assert reading.rects(reading.desk.current)
    assert visited == [*reading.chosen, reading.chosen[0], reading.chosen[-1]]


def test_after_scrolling_away_the_next_sentence_is_one_in_view(reading):
    reading.press(Qt.Key.Key_Right, Qt.Key.Key_Right)
    assert reading.desk.current == 2
    reading.press(Qt.Key.Key_PageDown, Qt.Key.Key_PageDown)
    place = reading.desk.place
    reading.press("j", modifier=SHIFT)
    assert 10 < place <= reading.desk.current <= place + 1


def test_keys_pin_exclude_and_copy_the_current_sentence(reading, qtbot):
    commands = reading.reader.commands
    assert not commands.pin.isEnabled()
    reading.click(reading.rects(3)[0])
    reading.press("p", "c")
    assert 3 in reading.desk.summary.pins
    assert commands.pin.iconText() == "Unpin"
    assert QGuiApplication.clipboard().text() == reading.analysis.sentences[3].text
    reading.press("p", "x")
    assert reading.desk.excluded == {3}
    assert commands.exclude.iconText() == "Include Sentence"
    with qtbot.waitSignal(reading.desk.section_exclusion_toggled) as wish:
        reading.press("x", modifier=SHIFT)
    assert wish.args == [3]
    reading.select(excluded=set(reading.analysis.sentences.section_of(3)))
    assert commands.exclude_section.iconText() == "Include Section"


def test_pins_and_exclusions_show_as_shapes_in_the_margin(reading):
    number = next(n for n in (2, 3, 4, 5, 6, 7) if n not in reading.chosen)
    margin = reading.rects(number)[-1].adjusted(-20, 0, 0, 0)

    def shape():
        image = reading.view.viewport().grab(margin.toRect()).toImage()
        return tuple(
            any(image.pixel(x, y) != image.pixel(0, 0) for x in range(image.width()))
            for y in range(image.height())
        )

    plain = shape()
    reading.select(pins={number})
    pinned = shape()
    reading.select(pins=set(), excluded={number})
    assert sum(plain) < min(sum(pinned), sum(shape()))


def test_the_context_menu_acts_on_the_sentence_under_the_pointer(reading, qtbot):
    port, point = reading.view.viewport(), reading.rects(4)[0].center().toPoint()
    qtbot.mouseClick(port, Qt.MouseButton.RightButton, pos=point)
    QApplication.sendEvent(
        port, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, port.mapToGlobal(point))
    )
    menu = QApplication.activePopupWidget()
    assert isinstance(menu, QMenu)
    qtbot.mouseClick(
        menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(reading.reader.commands.pin).center()
    )
    assert reading.desk.summary.pins == {4}


def test_find_steps_through_matches_in_any_case_and_with_any_quote(panes, prose):
    extra = [Block("The Keeper’s lamp (new) went out."), Block("Keeper’s lamp (new)", Role.FURNITURE)]
    panes.open(prose(20) + extra + prose(20) + extra)
    panes.reader.setFocus()
    bar = find(panes, "keeper's LAMP (new)")
    first = panes.desk.current
    assert bar.count.text() == "1 of 2"
    assert panes.rects(first)
    panes.press(Qt.Key.Key_Return)
    assert bar.count.text() == "2 of 2"
    assert panes.desk.current > first
    assert panes.rects(panes.desk.current)
    assert find(panes, "zebra").count.text() == "Not found"
    panes.press(Qt.Key.Key_Escape)
    assert bar.isHidden()
    assert panes.view.hasFocus()


def test_matches_never_outlive_their_document(reading, qtbot):
    bar = find(reading, "river")
    reading.open([Block("One river runs here.")])
    qtbot.waitUntil(lambda: bar.count.text() == "1 found")
    assert list(reading.view.matches.numbers) == [0]


def explained(panes, number):
    panes.desk.jump(number)
    panes.reader.commands.why.setChecked(True)
    panes.qtbot.waitUntil(lambda: "Ranks" in panes.reader.why.verdict.text())
    return panes.reader.why


def test_why_gives_the_rank_the_terms_and_links_to_similar_sentences(reading):
    best = int(reading.analysis.candidates[reading.ranking.scores[reading.analysis.candidates].argmax()])
    why = explained(reading, best)
    assert "Ranks 1 of 240" in why.verdict.text()
    assert "Strongest terms" in why.body.toPlainText()
    why.body.setFocus()
    reading.press(Qt.Key.Key_Tab, Qt.Key.Key_Return)
    assert reading.desk.current != best
    assert reading.rects(reading.desk.current)


def test_why_names_the_sentence_that_a_repeat_repeats_as_plain_text(panes, prose):
    twin = Block("The <b>ferry</b> & its <img src=x> crew left port at dawn.")
    panes.open([twin, *prose(3), twin])
    last = len(panes.analysis.sentences) - 1
    text = explained(panes, last if 0 in panes.ranking.order else 0).body.toPlainText()
    assert "Passed over, because it repeats" in text
    assert twin.text in text


def test_every_signal_has_words_for_raising_and_for_lowering(reading):
    why = explained(reading, 1)
    assert len({why.words_for(signal, raised) for signal in Signal for raised in (True, False)}) == 2 * len(
        Signal
    )


def test_a_screen_reader_gets_the_current_sentence_and_a_name_for_each_control(reading):
    reading.press("j", "w")
    reading.press("f", modifier=CONTROL)
    spoken = reading.reader.accessibleDescription()
    assert reading.analysis.sentences[reading.chosen[0]].text in spoken
    assert "In the summary" in spoken
    for widget in reading.findChildren(QWidget):
        if widget.isVisible() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
            assert widget.accessibleName() or widget.property("text"), widget


def test_no_key_has_two_commands(panes):
    keys = [
        key.toString() for action in panes.reader.commands.findChildren(QAction) for key in action.shortcuts()
    ]
    assert len(keys) == len(set(keys)) > 20


def test_settings_come_back_and_nonsense_is_ignored(reading):
    reader = reading.reader
    reading.press("6", "=", "3", modifier=CONTROL)
    state = json.loads(json.dumps(reader.state()))
    reading.press("1", "0", "4", modifier=CONTROL)
    assert reader.state() != state
    reader.restore(state)
    reader.restore({"view": [], "mode": {}, "zoom": {"text": "large", "pages": float("nan")}})
    assert (reader.view, reader.mode, reader.readers["text"].magnification) == ("graph", Mode.SKIM, 17)


def test_without_a_pdf_the_text_stands_in_for_the_pages(reading):
    reading.reader.restore({"view": "pages"})
    assert reading.reader.view == "text"
    assert not reading.reader.commands.views["pages"].isEnabled()
    assert reading.reader.state()["view"] == "pages"


def test_an_empty_desk_disables_the_commands(reading, qtbot):
    reading.press("j", "w")
    reading.desk.show(None)
    reading.settle()
    qtbot.mouseClick(reading.summary.list.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(30, 30))
    assert not any(action.isEnabled() for action in reading.reader.actions())


def test_the_panes_fit_a_small_screen_beside_the_list(reading):
    reading.press("j", "w")
    reading.press("f", "3", modifier=CONTROL)
    assert reading.minimumSizeHint().width() <= 1280 - 400
    assert reading.minimumSizeHint().height() <= 720 - 160


def test_the_tab_key_goes_from_the_text_through_the_explanation_to_the_summary(reading):
    explained(reading, 2)
    reading.reader.setFocus()
    names = []
    for _ in range(6):
        reading.focusNextChild()
        names.append(QApplication.focusWidget().accessibleName())
    assert names[3:] == ["Why This Sentence?", "Group Summary Under Headings", "Summary"]
