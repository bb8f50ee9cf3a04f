"""Progress, cancelling, the order of work, and failures."""

import sys
import threading

import pytest
from PySide6.QtCore import Qt

from skimlight import LimitError, Method, api
from skimlight.log import log_path
from skimlight_desktop.jobs import loader
from skimlight_desktop.library.entry import State
from skimlight_desktop.window.sidebar.row_painter import button_rect


def click_row_button(ui, entry):
    point = button_rect(ui.list.visualRect(ui.list.rows.index_of(entry))).center()
    ui.qtbot.mouseClick(ui.list.viewport(), Qt.MouseButton.LeftButton, pos=point)


def test_progress_shows_and_a_row_can_be_stopped_and_resumed(ui, write, reads):
    [entry] = ui.start_drop(write("otter", name="slow.md"))
    ui.wait(lambda: ui.notice.message.text() == "Reading page 3 of 10…")
    assert ui.notice.bar.isVisible()
    assert ui.notice.bar.value() == ui.notice.bar.maximum() // 5
    click_row_button(ui, entry)
    assert entry.state is State.STOPPED
    assert "stopped" in ui.notice.message.text()
    reads.release.set()
    ui.press_button("Read Again")
    ui.settle()
    assert ui.chosen()
    assert threading.main_thread() not in reads.threads


def test_the_open_document_does_not_wait_for_the_others(ui, write, reads):
    entries = ui.start_drop(*(write("wren", name=f"slow{number}.md") for number in range(5)), write("otter"))
    ui.wait(lambda: len(reads.names) >= 2)
    ui.click_row(entries[-1])
    ui.wait(lambda: ui.desk.summary)
    assert ui.desk.summary.analysis.documents[0].name == "otter.md"
    assert all(entry.state is State.WAITING for entry in entries[:-1])
    reads.release.set()
    ui.settle()
    assert {entry.state for entry in entries} == {State.READY}
    assert ui.desk.summary.analysis.documents[0].name == "otter.md"


def test_stopping_another_row_keeps_the_open_one(ui, write, reads):
    first, second, third = ui.start_drop(
        write("otter"), write("a", name="slow1.md"), write("b", name="slow2.md")
    )
    ui.wait(lambda: ui.desk.summary)
    click_row_button(ui, second)
    assert (second.state, third.state, ui.session.entries) == (State.STOPPED, State.WAITING, [first])
    ui.wait(ui.window.sidebar.stop_button.isVisible)
    ui.window.sidebar.stop_button.click()
    assert (first.state, third.state) == (State.READY, State.STOPPED)
    assert ui.chosen()


def test_a_ranking_that_was_overtaken_never_arrives(ui, write, monkeypatch):
    ui.drop(write("otter"))
    rank, started, go = api.rank, threading.Event(), threading.Event()

    def deaf_to_cancelling(analysis, settings, progress):
        started.set()
        go.wait()
        return rank(analysis, settings)

    monkeypatch.setattr(api, "rank", deaf_to_cancelling)
    shown = []
    ui.desk.ranking_changed.connect(lambda: shown.append(ui.desk.summary.ranking.settings.method))
    ui.session.choose(method=Method.DEGREE)
    ui.wait(started.is_set)
    ui.session.choose(method=Method.TEXTRANK)
    go.set()
    ui.settle()
    assert shown == [Method.TEXTRANK]


def test_closing_in_mid_job_ends_the_threads_and_the_next_start_goes_on(launch, write, reads):
    ui = launch()
    ui.start_drop(*(write("wren", name=f"slow{number}.md") for number in range(5)))
    ui.wait(lambda: len(reads.names) >= 2)
    ui.quit()  # this would never return if it waited for the reading
    assert len(reads.names) <= 3
    reads.release.set()
    ui = launch()
    ui.settle()
    assert [entry.state for entry in ui.library] == [State.READY] * 5


def test_a_bad_file_says_why_and_the_others_carry_on(ui, write, tmp_path):
    (tmp_path / "empty.txt").touch()
    (tmp_path / "broken.pdf").write_bytes(b"%PDF-1.7 and no more")
    empty, broken, gone, good = ui.drop(
        *(tmp_path / name for name in ("empty.txt", "broken.pdf", "gone.txt")), write("otter")
    )
    assert [entry.state for entry in (empty, broken, gone, good)] == [
        State.FAILED,
        State.FAILED,
        State.MISSING,
        State.READY,
    ]
    assert "empty" in ui.notice.message.text()
    assert "damaged" in ui.list.rows.index_of(broken).data(Qt.ItemDataRole.AccessibleDescriptionRole)
    ui.press_button("Remove from List")
    assert ui.session.entries == [broken]


def test_an_unexpected_fault_is_a_short_message_and_a_log_without_text(ui, write, monkeypatch):
    def fail(document, **_):
        raise RuntimeError(document.blocks[-1].text)

    monkeypatch.setattr(api, "analyze", fail)
    ui.drop(write("otter"))
    assert ui.notice.message.text().startswith("Something went wrong")
    assert "RuntimeError" in log_path().read_text()
    assert "otter" not in log_path().read_text() + ui.notice.message.text()


def test_a_method_past_its_limit_offers_one_that_works(ui, write, monkeypatch):
    ui.drop(write("otter"))

    def refuse(*_, **__):
        raise LimitError("Too many links.")

    monkeypatch.setattr(api, "rank", refuse)
    ui.session.choose(method=Method.LEXRANK)
    ui.settle()
    assert (ui.desk.summary, ui.notice.message.text()) == (None, "Too many links.")
    ui.press_button("Use the Auto Method")
    ui.settle()
    assert ui.chosen()
    assert ui.toolbar.method.currentText() == "Auto"


def test_a_changed_file_is_read_again(ui, write):
    [entry] = ui.drop(write("otter"))
    write("heron", name="otter.md", sentences=45)
    ui.wait(lambda: entry.title == "On the heron" and ui.desk.summary)
    assert "otter" not in ui.desk.summary.text


def test_only_so_many_documents_stay_in_memory(ui, write, monkeypatch, reads):
    monkeypatch.setattr(loader, "_CACHED_CHARACTERS", 50_000)
    entries = ui.drop(*(write(f"otter{number}") for number in range(8)))
    for entry in entries:
        ui.open(entry)
        assert ui.desk.summary.analysis.documents[0].name == entry.name
    assert [entry for entry in entries if ui.services.loader.get(entry)] == entries[-3:]
    reads.names.clear()
    ui.open(entries[-2])
    assert reads.names == []


def test_a_locked_pdf_asks_for_its_password_and_leaves_no_trace(launch, write, home):
    ui = launch()
    [entry] = ui.drop(write("zanzibar", name="locked.pdf", password="sesame42"))
    assert entry.state is State.LOCKED

    def enter(password):
        ui.qtbot.keyClicks(ui.notice.password, password)
        ui.qtbot.keyClick(ui.notice.password, Qt.Key.Key_Return)
        ui.settle()

    ui.click_row(entry)
    assert ui.notice.password.hasFocus()
    enter("guess")
    assert "doesn’t open" in ui.notice.message.text()
    assert ui.notice.password.hasFocus()
    enter("sesame42")
    assert ui.desk.passwords == {0: "sesame42"}
    sentences = ui.desk.summary.analysis.sentences
    ui.desk.pin_toggled.emit(next(n for n in ui.unchosen() if "zanzibar" in sentences[n].text))
    ui.desk.focus_requested.emit("zanzibar")
    pinned = ui.pinned()
    ui.drop(write("otter"))
    ui.window.sidebar.filter.setText("zanzibar")
    ui.wait(lambda: ui.names() == ["locked.pdf"])
    ui.open(entry)

    ui = launch()
    ui.settle()
    on_disk = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert b"locked.pdf" in on_disk
    assert b"sesame42" not in on_disk
    assert b"zanzibar" not in on_disk
    enter("sesame42")
    assert ui.pinned() == pinned


@pytest.mark.skipif(sys.platform == "win32", reason="links need privileges")
def test_a_file_out_of_reach_is_not_called_moved(ui, tmp_path):
    (tmp_path / "loop.txt").symlink_to("loop.txt")
    [entry] = ui.drop(tmp_path / "loop.txt")
    assert entry.state is State.FAILED
    assert "went wrong" not in entry.problem
