"""The keyboard, screen readers, small screens, and users' text staying text."""

import sys
from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QTextDocumentFragment
from PySide6.QtWidgets import QLabel, QWidget


@pytest.fixture
def busy_window(ui, write):
    ui.drop(write("otter"), write("wren"))
    ui.window.show_advanced.trigger()
    return ui.window


def commands(menu):
    for item in menu.actions():
        yield from commands(item.menu()) if item.menu() else [item]


def test_tab_reaches_every_control_and_each_has_a_name(ui, busy_window):
    reached = []
    busy_window.toolbar.focus.setFocus()
    while (widget := busy_window.focusWidget()) not in reached:
        reached.append(widget)
        ui.qtbot.keyClick(widget, Qt.Key.Key_Tab)
    toolbar, advanced = busy_window.toolbar, busy_window.advanced
    assert {toolbar.length.slider, toolbar.method, advanced.language, busy_window.sidebar.filter, ui.list} < {
        *reached
    }
    assert [
        w for w in reached if not QAccessible.queryAccessibleInterface(w).text(QAccessible.Text.Name)
    ] == []


def test_f6_goes_round_the_panes(ui, busy_window):
    ui.list.setFocus()
    for pane in (busy_window.workspace.reader, busy_window.workspace.summary, busy_window.sidebar):
        ui.press("F6")
        assert pane.isAncestorOf(busy_window.focusWidget())


def test_a_new_document_can_be_read_from_the_keyboard_at_once(ui, write):
    ui.drop(write("otter"))
    assert ui.window.workspace.reader.isAncestorOf(ui.window.focusWidget())
    ui.press("J")
    assert ui.desk.current == ui.desk.summary.numbers[0]


def test_no_two_commands_share_a_shortcut_or_a_menu_letter(busy_window):
    keys = Counter(
        key.toString() for item in set(commands(busy_window.menuBar())) for key in item.shortcuts()
    )
    assert len(keys) > 30
    assert [key for key, count in keys.items() if count > 1] == []
    for title in busy_window.menuBar().actions():
        letters = Counter(item.text().partition("&")[2][:1].lower() for item in title.menu().actions())
        assert [letter for letter, count in letters.items() if letter and count > 1] == [], title.text()


def test_it_fits_a_small_screen(ui, busy_window):
    least = busy_window.minimumSizeHint()
    assert least.width() <= 1000
    assert least.height() <= 640
    for width in (1260, 1000):
        busy_window.resize(width, 680)
        ui.wait(lambda width=width: ui.toolbar.width() == width)
        ui.wait(ui.toolbar.last_stop.isVisible)


@pytest.mark.skipif(sys.platform == "win32", reason="no such file name can exist")
def test_markup_in_a_name_stays_text(ui, tmp_path):
    name = "<h1>R&D [*] <img src=x>.txt"
    (tmp_path / name).touch()
    [entry] = ui.drop(tmp_path / name)
    assert ui.window.windowHandle().title() == f"{name} — Skimlight"
    tip = ui.list.tooltip_at(ui.list.visualRect(ui.list.rows.index_of(entry)).center())
    assert name in QTextDocumentFragment.fromHtml(tip).toPlainText()
    showing = [label for label in ui.window.findChildren(QLabel) if name in label.text()]
    ui.window.rows.remove.trigger()
    assert name in ui.toast.message.text()
    assert {label.textFormat() for label in [*showing, ui.toast.message]} == {Qt.TextFormat.PlainText}


def test_the_about_box_names_the_version(ui):
    next(item for item in commands(ui.window.menuBar()) if "About" in item.text()).trigger()
    [box] = [each for each in ui.window.findChildren(QWidget) if each.isWindow() and each.isVisible()]
    assert box.text().startswith("Skimlight 1.")
    box.close()
