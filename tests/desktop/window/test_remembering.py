"""What comes back at the next start, and what doesn't once it is cleared."""

import sqlite3
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QEvent, QSettings
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QMessageBox

from skimlight import Length, Method, Settings, Unit
from skimlight_desktop import theme
from skimlight_desktop.library.store import FILE_NAME
from skimlight_desktop.window.sidebar.model import Order


def test_everything_comes_back(launch, write):
    ui = launch()
    ui.drop(write("wren"))
    ui.window.intake.add_text(write("otter", 400).read_text())
    ui.session.choose(method=Method.TEXTRANK, damping=0.7, focus="violin")
    ui.session.set_length(Length(100, Unit.WORDS))
    ui.settle()
    ui.desk.pin_toggled.emit(ui.unchosen()[0])
    ui.desk.exclusion_toggled.emit(ui.desk.summary.sentences[-1].number)
    ui.window.sidebar.set_order(Order.TITLE)
    ui.window.show_advanced.trigger()
    ui.window.workspace.summary.group_action.toggle()
    theme.set_scheme("dark")
    ui.desk.jump(300)
    ui.wait(lambda: ui.desk.place > 200)

    def seen():
        window = ui.window
        return (
            (ui.names(), ui.desk.summary.text, ui.pinned(), ui.desk.excluded, ui.desk.place),
            (ui.session.settings, ui.toolbar.focus.text(), ui.toolbar.length.button.text(), theme.scheme()),
            (ui.list.rows.order, window.advanced.isVisible(), window.workspace.summary.state()),
        )

    before = seen()
    ui.quit()
    theme.set_scheme("system")
    ui = launch()
    ui.settle()
    assert seen() == before


def test_the_layout_comes_back(launch, write):
    ui = launch()
    ui.drop(write("wren"))
    ui.window.resize(ui.window.width(), 555)
    ui.window.splitter.setSizes([222, ui.window.splitter.width() - 223])
    ui = launch()
    assert (ui.window.height(), ui.window.sidebar.width()) == (555, 222)


def test_each_document_keeps_its_reading_position(ui, write):
    otter, wren = ui.drop(write("otter", 400), write("wren", 400))
    ui.desk.jump(300)
    ui.wait(lambda: ui.desk.place > 200)
    place = ui.desk.place
    ui.open(wren)
    assert ui.desk.place == 0
    ui.open(otter)
    assert ui.desk.place == place


def test_a_restart_lists_and_filters_without_reading_all_again(launch, write, reads):
    overviews = [
        entry.overview for entry in launch().drop(*(write(topic) for topic in ("otter", "stoat", "wren")))
    ]
    reads.names.clear()
    ui = launch()
    assert [entry.overview for entry in ui.list.rows.entries()] == overviews
    ui.settle()
    ui.window.sidebar.filter.setText("wren early")
    ui.wait(lambda: ui.names() == ["wren.md"])
    assert reads.names == ["otter.md"]


def test_a_file_that_changed_meanwhile_is_read_again(launch, write):
    launch().drop(write("otter"), write("wren"))
    write("heron", 45, "wren.md")
    ui = launch()
    ui.wait(lambda: [entry.title for entry in ui.list.rows.entries()] == ["On the otter", "On the heron"])


def test_a_damaged_store_is_reported(launch, store_folder):
    store_folder.mkdir()
    (store_folder / FILE_NAME).write_bytes(b"scrambled" * 100)
    ui = launch()
    assert ui.toast.isVisible()
    assert "damaged" in ui.toast.message.text()


def test_clear_history_asks_and_then_leaves_nothing(launch, write, home):
    ui = launch()
    ui.window.intake.add_text(write("zanzibar").read_text())
    ui.drop(write("madagascar"), write("mauritius"))
    ui.desk.pin_toggled.emit(ui.unchosen()[0])
    ui.desk.focus_requested.emit("seychelles")
    ui.window.rows.remove.trigger()
    ui.window.memory.save()

    def traces():
        ui.services.store.flush()
        on_disk = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
        return [word for word in (b"zanzibar", b"madagascar", b"mauritius", b"seychelles") if word in on_disk]

    def answer(text):
        [command] = [each for each in ui.window.findChildren(QAction) if "History" in each.text()]
        command.trigger()
        [box] = [each for each in ui.window.findChildren(QMessageBox) if each.isVisible()]
        next(button for button in box.buttons() if text in button.text()).click()

    answer("Cancel")
    assert len(traces()) == 4
    answer("Clear")
    assert traces() == []
    assert not ui.session.history.canUndo()
    ui = launch()
    assert (ui.names(), ui.window.intake.recent, traces()) == ([], [], [])


def test_a_store_of_format_version_1_opens_whole(launch, store_folder):
    store_folder.mkdir()
    with closing(sqlite3.connect(store_folder / FILE_NAME)) as database:
        database.executescript(Path(__file__).with_name("store_version_1.sql").read_text())
    ui = launch()
    ui.settle()
    paper, _ = ui.list.rows.entries()
    assert (paper.path, paper.language, paper.place) == (Path("/papers/dams.pdf"), "de", 44)
    assert paper.overview == ("Beaver Dams", 12, 5400, "Dams slow the spring flood.", "en")
    assert paper.marks == (("exclude", True, "Methods", 30), ("restore", False, "We walked each stream.", 31))
    assert ui.services.store.containing("flood") == {paper.id}
    assert ui.pinned() == ["The meadow stays green.", "Trout shelter in the ponds."]
    assert ui.session.settings == Settings(Method.TEXTRANK, 0.2, 0.8, 1e-6, "willows")
    assert (ui.session.length, ui.list.rows.order, theme.scheme()) == (Length(1), Order.TITLE, "dark")
    assert ui.window.intake.recent == ["/papers/dams.pdf"]
    assert ui.window.share.exporter.paragraphs_action.isChecked()
    assert ui.window.advanced.isVisible()
    assert not ui.toast.isVisible()


def test_clear_history_also_clears_the_folders_that_the_file_dialog_noted(ui, write):
    def noted():
        settings = QSettings("QtProject")
        return str([settings.value(key) for key in settings.allKeys()])

    ui.drop(path := write("otter", name="zanzibar/otter.md"))
    ui.window.intake.open.trigger()
    ui.choose_file(path)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert "zanzibar" in noted()
    ui.window.clear_history()
    assert "zanzibar" not in noted()


def test_a_pdf_that_is_locked_later_keeps_its_pins_but_not_their_text(launch, write, store_folder):
    ui = launch()
    ui.drop(write("otter", name="otter.pdf"))
    ui.desk.pin_toggled.emit(ui.unchosen()[0])
    [pinned] = ui.pinned()
    write("otter", name="otter.pdf", password="sesame")
    ui.press("F5")
    ui.settle()
    ui.quit()
    assert pinned.encode() not in (store_folder / FILE_NAME).read_bytes()
    ui = launch()
    ui.settle()
    ui.window.rows.unlock("sesame")
    ui.settle()
    assert ui.pinned() == [pinned]


def test_a_moved_file_that_is_added_anew_has_its_pins(ui, write):
    [entry] = ui.drop(write("otter"))
    ui.desk.pin_toggled.emit(ui.unchosen()[0])
    pinned, moved = ui.pinned(), entry.path.rename(entry.path.with_name("moved.md"))
    ui.press("F5")
    ui.settle()
    ui.drop(write("wren"))
    assert ui.pinned() == []
    ui.drop(moved)
    assert ui.pinned() == pinned != []
