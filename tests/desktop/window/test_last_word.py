"""Pins and exclusions, with undo and redo."""

from skimlight import Length, Method


def test_a_pin_by_key_survives_length_method_and_focus(ui, write):
    ui.drop(write("otter"))
    ui.desk.jump(number := ui.unchosen()[-1])
    ui.press("P")
    ui.session.set_length(Length(1))
    ui.session.choose(method=Method.TEXTRANK, focus="violin")
    ui.settle()
    assert ui.desk.summary.pins == {number}
    assert number in ui.desk.summary.numbers


def test_an_excluded_sentence_gives_way_and_undo_brings_it_back(ui, write):
    ui.drop(write("otter"))
    before = ui.chosen()
    ui.desk.jump(ui.desk.summary.sentences[0].number)
    ui.press("X")
    after = ui.chosen()
    assert before[0] not in after
    assert len(after) == len(before)
    ui.press("Ctrl+Z")
    assert ui.chosen() == before
    ui.press("Ctrl+Shift+Z")
    assert ui.chosen() == after


def test_a_section_is_excluded(ui, write):
    ui.drop(write("otter"))
    ui.desk.jump(int(ui.desk.summary.analysis.candidates[3]))
    ui.press("Shift+X")
    assert {sentence.section for sentence in ui.desk.summary.sentences} == {"Later years"}


def test_undo_shows_the_document_that_it_changes(ui, write):
    otter, wren = ui.drop(write("otter"), write("wren"))
    ui.desk.pin_toggled.emit(ui.unchosen()[0])
    ui.open(wren)
    ui.press("Ctrl+Z")
    ui.settle()
    assert (ui.session.entries, ui.pinned()) == ([otter], [])
    assert ui.list.currentIndex() == ui.list.rows.index_of(otter)


def test_a_pin_made_together_belongs_to_its_document(ui, write):
    otter, wren = ui.drop(write("otter"), write("wren"))
    ui.open(otter, wren)
    ui.desk.pin_toggled.emit(ui.unchosen()[-1])
    pinned = ui.pinned()
    ui.open(otter)
    assert ui.pinned() == []
    ui.open(wren)
    assert ui.pinned() == pinned != []


def test_a_pin_outlasts_an_edit_of_the_file(ui, write):
    [entry] = ui.drop(write("otter"))
    ui.desk.pin_toggled.emit(ui.unchosen()[-1])
    pinned, analysis = ui.pinned(), ui.desk.summary.analysis
    entry.path.write_text("A new opening was added. It has two sentences.\n\n" + entry.path.read_text())
    ui.press("F5")
    ui.settle()
    assert ui.desk.summary.analysis is not analysis
    assert ui.pinned() == pinned
