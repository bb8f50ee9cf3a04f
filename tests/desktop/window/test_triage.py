"""Sorting, filtering, removing and locating."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices

from skimlight_desktop.library.entry import State
from skimlight_desktop.window.sidebar.model import Order


@pytest.fixture
def three(ui, write):
    return ui.drop(write("wren", 20, "b.md"), write("otter", 60, "c.md"), write("Zürich", 40, "a.md"))


def test_the_list_sorts_and_keeps_its_selection(ui, three, tmp_path):
    ui.drop(tmp_path / "gone.md")
    ui.open(three[0])
    for order, names in {
        Order.NAME: "a b c gone",
        Order.TITLE: "gone c b a",
        Order.LENGTH: "c a b gone",
        Order.ADDED: "gone b c a",
    }.items():
        ui.window.sidebar.set_order(order)
        assert ui.names() == [f"{name}.md" for name in names.split()]
        assert [ui.list.rows.entry(index) for index in ui.list.selectedIndexes()] == [three[0]]
    ui.window.sidebar.set_order(Order.STATE)
    assert ui.names()[0] == "gone.md"


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("C.MD otter", ["c.md"]),
        ("zurich", ["a.md"]),
        ("wre years", ["b.md"]),
        ("wren otter", []),
        ("'; %zz", []),
    ],
)
def test_the_filter_looks_at_names_and_content(ui, three, words, names):
    ui.press("Ctrl+Shift+F")
    ui.qtbot.keyClicks(ui.window.focusWidget(), words)
    ui.wait(lambda: ui.names() == names)
    assert ui.window.sidebar.count.text() == f"{len(names)} of 3 documents"
    assert ui.session.entries == [three[0]]
    ui.press("Esc")
    assert len(ui.names()) == 3
    assert ui.list.selectedIndexes() == [ui.list.rows.index_of(three[0])]


def test_the_arrow_keys_go_through_the_documents(ui, three):
    ui.open(three[0])
    ui.press("Down")
    ui.settle()
    assert ui.list.hasFocus()
    ui.press("Ctrl+PgDown")
    ui.press("Ctrl+PgDown")
    assert ui.session.entries == [three[2]]


def test_removing_opens_the_next_row_and_can_be_undone(ui, three):
    ui.open(three[1])
    ui.desk.pin_toggled.emit(ui.unchosen()[0])
    pinned = ui.pinned()
    ui.press("Del")
    assert (ui.names(), ui.session.entries) == (["b.md", "a.md"], [three[2]])
    assert three[1].path.exists()
    ui.qtbot.mouseClick(ui.toast.button, Qt.MouseButton.LeftButton)
    assert ui.names() == ["b.md", "c.md", "a.md"]
    ui.open(three[1])
    assert ui.pinned() == pinned


def test_removing_all_brings_the_invitation_back(ui, three):
    ui.open(*three)
    ui.press("Del")
    assert ui.notice.title.text() == "Drop documents here"
    assert (ui.desk.summary, ui.window.windowTitle()) == (None, "Skimlight")
    ui.press("Ctrl+Z")
    ui.settle()
    assert len(ui.names()) == 3
    assert ui.chosen()


def test_undoing_a_removal_never_doubles_a_row(ui, three):
    ui.window.rows.remove.trigger()
    ui.drop(three[0].path)
    ui.press("Ctrl+Z")
    assert sorted(ui.names()) == ["a.md", "b.md", "c.md"]


def test_show_in_folder(ui, three, monkeypatch, tmp_path):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    ui.window.rows.reveal.trigger()
    assert tmp_path.samefile(opened[0].toLocalFile())


@pytest.mark.parametrize("added_again", [False, True])
def test_a_moved_file_keeps_its_row_and_pins_and_is_located(launch, write, tmp_path, added_again):
    ui = launch()
    ui.drop(path := write("otter"))
    ui.desk.pin_toggled.emit(ui.unchosen()[0])
    pinned = ui.pinned()
    ui.quit()
    moved = path.rename(tmp_path / "moved.md")
    ui = launch()
    [entry] = ui.library
    if added_again:
        ui.drop(moved)
    ui.open(entry)
    assert (entry.state, entry.title) == (State.MISSING, "On the otter")
    ui.press_button("Locate…")
    ui.choose_file(moved)
    ui.settle()
    assert (ui.names(), ui.pinned()) == (["moved.md"], pinned)
