from dataclasses import replace

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QDrag
from PySide6.QtWidgets import QLabel

from skimlight import Block, Document, Role
from skimlight_desktop.views import summary_list

LEFT = Qt.MouseButton.LeftButton


def test_the_headline_and_the_list_follow_the_length(panes, prose):
    panes.open(prose(100), sentences=8)
    assert panes.summary.headline.text() == f"8 sentences · 1 of {round(panes.analysis.words / 230)} min"
    assert [panes.summary.list.entry(row).text.text for row in range(8)] == panes.desk.summary.text.split(
        "\n"
    )
    panes.select(sentences=1)
    assert panes.summary.headline.text().startswith("1 sentence ·")
    assert len(list(panes.summary.list.visible_rows())) == 1


def test_a_click_or_an_arrow_key_jumps_to_the_sentence(panes, prose, qtbot):
    panes.open(prose())
    _, y = list(panes.summary.list.visible_rows())[2]
    qtbot.mouseClick(panes.summary.list.viewport(), LEFT, pos=QPoint(60, y + 20))
    assert panes.desk.current == panes.chosen[2]
    assert panes.rects(panes.chosen[2])
    panes.summary.setFocus()
    panes.press(Qt.Key.Key_Down)
    assert panes.rects(panes.chosen[3])
    assert panes.desk.current == panes.chosen[3]


def test_each_sentence_is_credited_and_can_be_grouped_under_its_heading(panes):
    def paper(name, *texts):
        blocks = [Block("Results", Role.HEADING, 1, page=1), *(Block(text, page=2) for text in texts)]
        return Document(tuple(blocks), name=name, page_labels=("i", "ii"))

    panes.open(paper("a.pdf", "Bees make honey.", "Wasps build nests."), paper("b.pdf", "Ships carry cargo."))
    entry = panes.summary.list.entry
    assert [entry(row).citation for row in (0, 2)] == [
        ("a.pdf", "Results", "p. ii"),
        ("b.pdf", "Results", "p. ii"),
    ]
    panes.summary.restore({"grouped": True})
    headings = [entry(row).heading and entry(row).heading.text for row in range(3)]
    assert headings == ["a.pdf › Results", None, "b.pdf › Results"]
    assert panes.summary.state() == {"grouped": True}


def test_notes_tell_of_missing_pages_a_missed_focus_and_an_empty_summary(panes, prose):
    document = Document(tuple(prose(2)), page_labels=("1", "2", "3"))
    panes.open(document)
    assert not panes.summary.note.isVisible()
    panes.open(replace(document, pages_without_text=(2,)), focus="<i>zebra</i>")
    assert panes.summary.note.isVisible()
    assert "Page 2" in panes.summary.note.text()
    assert "<i>zebra</i>" in panes.summary.note.text()
    assert all(each.textFormat() == Qt.TextFormat.PlainText for each in panes.findChildren(QLabel))
    panes.select(excluded=set(panes.analysis.candidates.tolist()))
    assert "Every sentence is excluded" in panes.summary.note.text()


def test_a_key_phrase_sets_the_focus_and_then_clears_it(panes, prose, qtbot):
    panes.open(prose())
    wishes = []
    panes.desk.focus_requested.connect(wishes.append)
    qtbot.mouseClick(panes.summary.phrases.chips[0], LEFT)
    assert wishes == [panes.ranking.keyphrases[0]]
    panes.open(prose(), focus=wishes[0])
    (active,) = (chip for chip in panes.summary.phrases.chips if chip.isChecked())
    qtbot.mouseClick(active, LEFT)
    assert wishes[1:] == [""]


def test_the_summary_can_be_dragged_out(panes, prose, qtbot, monkeypatch):
    dragged = []
    monkeypatch.setattr(QDrag, "exec", lambda drag, _: dragged.append(drag.mimeData().text()))
    panes.open(prose())
    port = panes.summary.list.viewport()
    qtbot.mousePress(port, LEFT, pos=QPoint(60, 30))
    qtbot.mouseMove(port, QPoint(60, 90))
    qtbot.mouseRelease(port, LEFT, pos=QPoint(60, 90))
    assert all(sentence.text in dragged[0] for sentence in panes.desk.summary.sentences)
    assert panes.desk.current is None


def test_a_long_summary_sets_few_rows_and_keeps_its_place_as_it_grows(panes, prose, monkeypatch):
    made, lines = [], summary_list.Lines
    monkeypatch.setattr(summary_list, "Lines", lambda *args: made.append(args) or lines(*args))
    panes.open(prose(500), sentences=300)
    rows = panes.summary.list
    rows.verticalScrollBar().setValue(rows.verticalScrollBar().maximum() // 2)
    top = panes.chosen[rows.top_row]
    panes.select(sentences=400)
    assert rows.top_row > 50
    assert panes.chosen[rows.top_row] == top
    assert len(made) < 80
