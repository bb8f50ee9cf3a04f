"""Length, focus, method, language, background, several documents together, and the way out."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QDrag, QGuiApplication

from skimlight import Length, Method, Unit, api, summarize


def test_the_slider_selects_at_once_without_ranking_again(ui, write):
    ui.drop(write("otter"))
    length, ranking, before = ui.toolbar.length, ui.desk.summary.ranking, ui.chosen()
    assert length.button.text() == f"{len(before)} sentences (auto)"
    ui.qtbot.keyClick(length.slider, Qt.Key.Key_Right)
    assert len(ui.chosen()) == len(before) + 1
    assert set(before) < set(ui.chosen())
    assert ui.desk.summary.ranking is ranking
    assert length.button.text() == f"{len(before) + 1} sentences"
    ui.press("[")
    ui.press("[")
    assert len(ui.chosen()) == len(before) - 1
    length.units[None].trigger()
    assert ui.chosen() == before


@pytest.mark.parametrize(
    ("unit", "amount", "text"), [(Unit.WORDS, 150, "150 words"), (Unit.PERCENT, 25, "25% of the text")]
)
def test_another_unit_keeps_about_the_same_length(ui, write, unit, amount, text):
    ui.drop(write("otter"))
    ui.session.set_length(Length(10))
    ui.toolbar.length.units[unit].trigger()
    assert ui.session.length == Length(amount, unit)
    assert ui.toolbar.length.button.text() == text
    assert len(ui.chosen()) in (10, 11)


def test_each_method_gives_what_the_api_gives(ui, write):
    ui.drop(path := write("otter"))
    for method in list(Method)[1:]:
        ui.qtbot.keyClick(ui.toolbar.method, Qt.Key.Key_Down)
        ui.settle()
        assert ui.desk.summary.ranking.settings.method is method
        assert ui.desk.summary.text == summarize(path, method=method).text


def test_the_summary_follows_the_focus_as_one_types(ui, write):
    ui.drop(path := write("otter", 100))
    before = ui.chosen()
    ui.press("Ctrl+L")
    ui.qtbot.keyClicks(ui.window.focusWidget(), "napkin")
    ui.wait(lambda: ui.desk.summary.ranking.settings.focus == "napkin")
    assert ui.desk.summary.text == summarize(path, focus="napkin").text
    assert "napkin" in ui.desk.summary.text
    assert not ui.desk.summary.pins  # the P went into the box
    ui.press("Esc")
    ui.wait(lambda: ui.chosen() == before)


def test_a_key_phrase_fills_the_focus_box(ui, write):
    ui.drop(write("otter"))
    ui.desk.focus_requested.emit("violin")
    ui.settle()
    assert ui.toolbar.focus.text() == ui.desk.summary.ranking.settings.focus == "violin"


def test_the_advanced_pane_sets_and_resets(ui, write):
    ui.drop(write("otter"))
    ui.press("Ctrl+,")
    pane = ui.window.advanced
    assert not pane.threshold.isEnabled()
    ui.session.choose(method=Method.LEXRANK)
    pane.threshold.stepUp()
    pane.damping.stepDown()
    pane.precision.stepDown()
    ui.settle()
    assert ui.desk.summary.ranking.settings == api.Settings(Method.LEXRANK, 0.15, 0.8, 1e-5)
    pane.reset.click()
    ui.settle()
    assert ui.desk.summary.ranking.settings == api.Settings(Method.LEXRANK)
    assert pane.damping.value() == 0.85


def test_a_language_is_chosen_for_one_document(ui, write):
    otter, wren = ui.drop(write("otter"), write("wren"))
    ui.press("Ctrl+,")
    picker = ui.window.advanced.language
    assert picker.currentText() == "Detected: English"
    picker.setCurrentText("German")
    picker.activated.emit(picker.currentIndex())
    ui.settle()
    assert ui.desk.summary.analysis.languages == ("de",)
    ui.open(otter, wren)
    assert ui.desk.summary.analysis.languages == ("de", "en")


def test_a_background_folder_is_used_and_dropped(ui, write, tmp_path):
    for topic in ("wren", "stoat", "heron"):
        write(topic, name=f"mine/{topic}.md")
    ui.drop(write("otter"))
    ui.press("Ctrl+,")
    ui.window.advanced.choose_folder.click()
    ui.choose_file(tmp_path / "mine")
    ui.wait(lambda: ui.desk.summary.ranking.settings.background)
    assert "3 documents" in ui.window.advanced.folder_note.text()
    ui.window.advanced.drop_folder.click()
    ui.settle()
    assert ui.desk.summary.ranking.settings.background is None


def test_selected_rows_are_summarized_together_without_those_that_fail(ui, write, tmp_path):
    (tmp_path / "empty.txt").touch()
    otter, _, wren, empty = ui.drop(write("otter"), write("stoat"), write("wren"), tmp_path / "empty.txt")
    ui.open(wren, otter, empty)
    assert ui.desk.summary.text == summarize([otter.path, wren.path]).text
    assert ui.window.windowTitle() == "3 documents together — Skimlight"
    assert "empty.txt" in ui.window.workspace.left_out.text()
    assert ui.window.workspace.left_out.isVisible()


def test_a_pin_reaches_the_clipboard_and_the_export(ui, qapp, write, tmp_path):
    ui.drop(write("otter"))
    ui.desk.pin_toggled.emit(ui.unchosen()[0])
    ui.press("Ctrl+C")
    assert all(sentence in qapp.clipboard().text() for sentence in ui.chosen())
    ui.press("Ctrl+E")
    ui.choose_file(out := tmp_path / "out.txt")
    ui.wait(lambda: ui.toast.message.text() == "Saved out.txt.")
    assert ui.pinned()[0] in out.read_text("utf-8")
    assert ui.toast.button.text() == "Open"


def test_export_all_honours_the_length_and_the_pins_of_rows_out_of_memory(launch, write):
    ui = launch()
    ui.drop(write("otter"))
    ui.session.set_length(Length(2))
    ui.desk.pin_toggled.emit(ui.unchosen()[0])
    expected = ui.desk.summary.text
    ui.drop(write("wren"))
    ui = launch()
    items = []
    ui.window.share.exporter.export_all = items.extend
    ui.press("Ctrl+Shift+E")
    assert [item.name for item in items] == ["wren.md", "otter.md"]
    assert items[1].summarize(api.no_progress).text == expected


def test_shorter_is_shorter_also_with_a_pin(ui, write):
    ui.drop(write("otter"))
    ui.desk.pin_toggled.emit(ui.unchosen()[0])
    before = len(ui.chosen())
    ui.press("[")
    assert len(ui.chosen()) == before - 1


def test_a_dragged_summary_is_laid_out_like_a_copied_one(ui, write, qtbot, monkeypatch):
    dragged = []
    monkeypatch.setattr(QDrag, "exec", lambda drag, _: dragged.append(drag.mimeData().text()))
    ui.drop(write("otter"))
    ui.window.share.exporter.paragraphs_action.toggle()
    ui.window.share.copy.trigger()
    port = ui.window.workspace.summary.list.viewport()
    qtbot.mousePress(port, Qt.MouseButton.LeftButton, pos=QPoint(60, 30))
    qtbot.mouseMove(port, QPoint(60, 90))
    qtbot.mouseRelease(port, Qt.MouseButton.LeftButton, pos=QPoint(60, 90))
    assert dragged == [QGuiApplication.clipboard().text()]


def test_a_locked_pdf_takes_the_keyboard_from_the_focus_box(ui, write):
    ui.toolbar.focus.setFocus()
    ui.drop(write("otter", name="otter.pdf", password="sesame"))
    assert ui.notice.password.hasFocus()
