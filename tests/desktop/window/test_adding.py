"""The ways into the list."""

import os
import sys

import pytest
from PySide6.QtCore import QMimeData, Qt, QUrl

from skimlight_desktop.jobs import finder
from skimlight_desktop.library.entry import State


def test_the_empty_window_invites_a_drop_and_offers_the_sample(ui):
    assert ui.notice.isVisible()
    assert ui.notice.title.text() == "Drop documents here"
    assert not ui.window.share.copy.isEnabled()
    ui.press_button("Try the Sample")
    ui.settle()
    assert ui.window.workspace.isVisible()
    assert len(ui.chosen()) >= 3
    assert ui.window.windowTitle() == "How Trees Cool a City — Skimlight"


def test_a_dropped_file_is_summarized(ui, write):
    path = write("otter")
    [entry] = ui.drop(path)
    assert ui.window.windowTitle() == "On the otter — Skimlight"
    assert all(sentence in path.read_text() for sentence in ui.chosen())
    assert entry.overview.top_sentence in ui.chosen()
    assert entry.overview.words == 40 * 14


def test_a_dropped_pdf_has_pages(ui, write):
    [entry] = ui.drop(write("otter", 200, name="otter.pdf"))
    assert entry.overview.pages > 1
    assert all(sentence.page for sentence in ui.desk.summary.sentences)


def test_a_folder_adds_its_documents_and_opens_the_first(ui, write, tmp_path):
    for topic in ("wren", "otter", "stoat"):
        write(topic)
    (tmp_path / "picture.png").write_bytes(b"")
    ui.drop(tmp_path)
    assert ui.names() == ["otter.md", "stoat.md", "wren.md"]
    assert [entry.name for entry in ui.session.entries] == ["otter.md"]
    assert {entry.state for entry in ui.library} == {State.READY}


def test_dropped_text_is_a_document_and_is_copied_not_moved(ui, write):
    mime = QMimeData()
    mime.setText(write("otter").read_text())
    assert ui.drop_mime(mime).dropAction() == Qt.DropAction.CopyAction
    ui.settle()
    assert ui.chosen()


def test_the_same_text_pasted_twice_is_one_row(ui, qapp, write):
    qapp.clipboard().setText(write("otter").read_text())
    ui.press("Ctrl+V")
    ui.press("Ctrl+V")
    ui.settle()
    assert len(ui.library) == 1
    assert ui.chosen()


@pytest.mark.parametrize(
    ("text", "cause"), [(" \n", "nothing to add"), ("https://example.org/a.pdf", "offline")]
)
def test_what_is_no_document_is_turned_down(ui, qapp, text, cause):
    qapp.clipboard().setText(text)
    ui.press("Ctrl+V")
    assert cause in ui.toast.message.text()
    assert len(ui.library) == 0


@pytest.mark.skipif(sys.platform == "win32", reason="links need privileges")
def test_the_same_file_by_another_path_is_one_row(ui, write, tmp_path):
    [entry] = ui.drop(write("otter"))
    ui.drop(write("wren"))
    (tmp_path / "link.md").symlink_to(entry.path)
    ui.drop(tmp_path / "link.md")
    assert ui.names() == ["wren.md", "otter.md"]
    assert ui.session.entries == [entry]


def test_the_open_dialog_and_the_recent_files(ui, write):
    ui.press("Ctrl+O")
    ui.choose_file(write("otter", name="R&D.md"))
    ui.wait(lambda: ui.desk.summary)
    ui.window.rows.remove.trigger()
    menu = ui.window.intake.recent_menu
    menu.aboutToShow.emit()
    assert [item.text() for item in menu.actions()] == ["R&&D.md"]
    menu.actions()[0].trigger()
    ui.wait(lambda: ui.names() == ["R&D.md"])


@pytest.mark.parametrize(("count", "cause"), [(0, "no documents"), (3, "limit is 2")])
def test_an_empty_or_vast_folder_is_turned_down(ui, write, tmp_path, monkeypatch, count, cause):
    monkeypatch.setattr(finder, "MAX_DOCUMENTS_AT_ONCE", 2)
    for number in range(count):
        write(f"otter{number}")
    mime = QMimeData()
    mime.setUrls([QUrl.fromLocalFile(tmp_path)])
    ui.drop_mime(mime)
    ui.wait(ui.toast.isVisible)
    assert cause in ui.toast.message.text()
    assert len(ui.library) == 0


@pytest.mark.skipif(sys.platform != "linux", reason="other systems insist on Unicode names")
def test_a_file_name_in_another_encoding_is_read_and_remembered(launch, write, tmp_path):
    write("otter", name=os.fsdecode(b"caf\xe9.md"))
    launch().drop(tmp_path)
    ui = launch()
    ui.settle()
    assert ui.chosen()
    assert ui.names() == ["caf?.md"]
