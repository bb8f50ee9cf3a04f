import re
import subprocess
import sys
import threading
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pypdfium2
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QPageSize, QTextDocument
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QComboBox, QDialog, QLineEdit, QListView, QMessageBox, QPushButton, QWidget
from reportlab.pdfgen.canvas import Canvas

import skimlight
from skimlight import Block, Document, ReadError, Role, Stage
from skimlight.exporting.request import Request
from skimlight_desktop.desk import Desk
from skimlight_desktop.sharing.bulk import Item
from skimlight_desktop.sharing.clipboard import summary_mime_data
from skimlight_desktop.sharing.dialogs import ExportAllDialog, FolderDialog, ProgressDialog, SaveDialog
from skimlight_desktop.sharing.exporter import Exporter
from skimlight_desktop.sharing.typesetting import write_pdf
from skimlight_desktop.worker import Worker

SENTENCES = ("The kiln fires <b>pots</b> at dawn.", "Cooled pots leave the kiln by barge.")


def summary(name="kiln.txt", sentences=SENTENCES):
    blocks = (Block("Firing", Role.HEADING, 1), *map(Block, sentences))
    ranking = skimlight.summarize(Document(blocks, name=name, path=Path(name)), language="en").ranking
    return skimlight.select(ranking, pins=ranking.analysis.candidates.tolist())


def long_summary(count):
    return summary(sentences=[f"Batch {n} of the pots came out whole." for n in range(count)])


def item(name):
    return Item(name, Path(name), None, lambda progress: summary(name))


def page_texts(source):
    with closing(pypdfium2.PdfDocument(source)) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


class Bench:
    def __init__(self, qtbot, folder):
        self.qtbot, self.window, self.desk, self.worker = qtbot, QWidget(), Desk(), Worker()
        self.preferences, self.sources = {"folder": str(folder)}, []
        self.exporter = Exporter(self.window, self.desk, self.worker, self.preferences, lambda: self.sources)
        qtbot.addWidget(self.window)
        self.desk.show(summary())

    def dialog(self, kind):
        def shown():
            return [dialog for dialog in self.window.findChildren(kind) if dialog.isVisible()]

        self.qtbot.waitUntil(lambda: bool(shown()))
        return shown()[0]

    def answer(self, kind, name=None):
        dialog = self.dialog(kind)
        if name:
            dialog.setOption(SaveDialog.Option.DontConfirmOverwrite)  # Qt's question would block the test
            dialog.findChild(QListView, "listView").clearSelection()
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(name))
        dialog.accept()

    def announcement(self, kind, name=None):
        with self.qtbot.waitSignal(self.exporter.announced, timeout=10_000) as caught:
            self.answer(kind, name)
        return tuple(caught.args)

    def pick_filter(self, label):
        box = self.dialog(SaveDialog).findChild(QComboBox, "fileTypeCombo")
        box.setCurrentIndex(box.findText(label, Qt.MatchFlag.MatchStartsWith))
        box.activated.emit(box.currentIndex())


@pytest.fixture
def bench(qtbot, tmp_path):
    bench = Bench(qtbot, tmp_path)
    yield bench
    bench.worker.stop()
    QGuiApplication.clipboard().clear()


def test_sharing_does_not_hold_up_the_first_paint():
    script = "import sys, skimlight_desktop.sharing.exporter; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_rich_text_is_a_list_in_which_markup_stays_text(qapp):
    data, pasted = summary_mime_data(summary()), QTextDocument()
    pasted.setHtml(data.html())
    assert f"• {SENTENCES[0]} (Firing)" in data.text()
    assert pasted.find(SENTENCES[0]).block().textList().count() == 2


@pytest.mark.parametrize("count", [2, 400])
def test_copy_follows_the_chosen_layout(bench, qtbot, count):
    bench.desk.show(long_summary(count))
    bench.preferences["grouped"] = "1"
    bench.exporter.paragraphs_action.trigger()
    with qtbot.waitSignal(bench.exporter.announced):
        bench.exporter.copy()
    data = QGuiApplication.clipboard().mimeData()
    assert "\nFiring\n\nBatch 0 of the pots came out whole. Batch 1" in data.text()
    assert data.html().count("whole.") == count


def test_export_proposes_a_name_and_remembers_folder_and_format(bench, tmp_path):
    (tmp_path / "notes").mkdir()
    bench.exporter.export()
    bench.pick_filter("Markdown")
    assert bench.announcement(SaveDialog) == ("Saved kiln-summary.md.", tmp_path / "kiln-summary.md")
    bench.exporter.export()
    bench.announcement(SaveDialog, "notes/first.html")
    bench.exporter.export()
    path = bench.announcement(SaveDialog)[1]
    assert path == tmp_path / "notes" / "kiln-summary.html"
    assert path.read_bytes() == skimlight.render(bench.desk.summary, "html")


def test_a_completed_name_replaces_no_file_unasked(bench, tmp_path):
    (tmp_path / "draft.v2.md").write_text("mine")
    bench.exporter.export("markdown")
    assert bench.announcement(SaveDialog, "draft.v2")[1].name == "draft.v2-2.md"
    assert (tmp_path / "draft.v2.md").read_text() == "mine"


def test_no_document_of_the_list_is_overwritten(bench, tmp_path):
    bench.sources.append(tmp_path / "other.txt")
    bench.sources[0].write_text("mine")
    bench.exporter.export("text")
    bench.answer(SaveDialog, "other.txt")
    warning = bench.dialog(QMessageBox)
    assert "never overwritten" in warning.text()
    assert warning.textFormat() is Qt.TextFormat.PlainText
    assert bench.sources[0].read_text() == "mine"


def test_highlighting_is_offered_for_pdfs_and_takes_their_password(bench, tmp_path):
    (action,) = (action for action in bench.exporter.format_actions if "Highlighted" in action.text())
    assert not action.isEnabled()
    canvas = Canvas(str(tmp_path / "kiln.pdf"), encrypt="sesame")
    canvas.drawString(72, 400, SENTENCES[1])
    canvas.save()
    document = skimlight.read(tmp_path / "kiln.pdf", password="sesame")
    bench.desk.passwords = {0: "sesame", 1: "sesame"}
    bench.desk.show(skimlight.summarize(document))
    action.trigger()
    path = bench.announcement(SaveDialog)[1]
    assert (path.name, b"/Highlight" in path.read_bytes()) == ("kiln-highlighted.pdf", True)

    bench.desk.show(skimlight.summarize([document, replace(document)]))
    action.trigger()
    (tmp_path / "both").mkdir()
    assert len(list(bench.announcement(FolderDialog, tmp_path / "both")[1].iterdir())) == 2


def test_the_typeset_pdf_holds_every_sentence_on_numbered_pages(bench):
    bench.desk.show(long_summary(60))
    bench.exporter.export("pdf")
    pages = page_texts(bench.announcement(SaveDialog)[1])
    assert len(pages) > 1
    assert re.findall(r"Batch (\d+) of", " ".join(pages)) == [str(n) for n in range(60)]
    for number, page in enumerate(pages, 1):
        assert page.startswith(f"{number} ")
        assert page.count("whole.") == page.count("Firing")  # no citation is parted from its sentence


def test_a_passage_longer_than_a_page_runs_on(qapp, monkeypatch):
    tall = summary()
    monkeypatch.setattr(type(tall.ranking), "keyphrases", tuple(f"phrase{n}x" for n in range(900)))
    pages = page_texts(b"".join(write_pdf([tall], Request())))
    assert len(pages) > 1
    assert len(re.findall(r"phrase\d+x", " ".join(pages))) == 900


def test_a_printer_gets_the_same_pages(bench, qtbot, tmp_path):
    class PaperPrinter(QPrinter):
        def outputFileName(self):
            return ""

    printer = PaperPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    with qtbot.waitSignal(bench.exporter.announced, check_params_cb=lambda text, path: "printer" in text):
        bench.exporter._print(summary(), printer)
    (page,) = page_texts(tmp_path / "printed.pdf")
    assert SENTENCES[0] in page


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the print dialog is the system's own")
def test_printing_to_a_file_is_an_export_on_the_chosen_paper(bench, qtbot, tmp_path):
    bench.exporter.print_summary()
    dialog = bench.dialog(QPrintDialog)
    dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
    dialog.printer().setPageSize(QPageSize(QPageSize.PageSizeId.A5))
    with qtbot.waitSignal(bench.exporter.announced) as caught:
        QDialog.accept(dialog)
    with closing(pypdfium2.PdfDocument(caught.args[1])) as pdf:
        assert pdf.get_page_size(0) == (420, 595)
    assert SENTENCES[1] in page_texts(caught.args[1])[0]


def test_export_all_writes_a_file_each_and_lists_failures(bench, tmp_path):
    def fail(progress):
        raise ReadError("It is empty.")

    bench.preferences["format"] = "text"
    bench.exporter.export_all([item("a/kiln.txt"), Item("<i>.txt", None, None, fail), item("b/kiln.txt")])
    bench.answer(ExportAllDialog)
    message, folder = bench.announcement(FolderDialog, tmp_path)
    assert (message.startswith("Exported 2 of 3"), folder) == (True, tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"kiln-summary.txt", "kiln-summary-2.txt"}
    assert "<i>.txt: It is empty." in bench.dialog(QMessageBox).text()


def test_export_all_writes_a_digest(bench):
    bench.exporter.export_all([item("one.txt"), item("two.txt")])
    bench.dialog(ExportAllDialog).digest.click()
    bench.answer(ExportAllDialog)
    first, second = page_texts(bench.announcement(SaveDialog)[1])
    assert ("one.txt" in first, "two.txt" in second) == (True, True)


def test_highlighted_copies_cannot_be_a_digest(bench):
    bench.preferences.update(digest="1", format="highlighted-pdf")
    bench.exporter.export_all([item("one.txt")])
    dialog = bench.dialog(ExportAllDialog)
    assert (dialog.each.isChecked(), dialog.digest.isEnabled()) == (True, False)


@pytest.mark.parametrize("format", ["pdf", "markdown"])
def test_export_all_shows_progress_and_can_be_cancelled(bench, qtbot, tmp_path, format):
    def endless(progress):
        while not threading.Event().wait(0.01):
            progress(Stage.READING, 0, 0)

    bench.preferences.update(digest="1", format=format)
    bench.exporter.export_all([item("one.txt"), Item("slow.txt", None, None, endless)])
    bench.answer(ExportAllDialog)
    bench.answer(SaveDialog)
    dialog = bench.dialog(ProgressDialog)
    qtbot.waitUntil(lambda: (dialog.value(), dialog.maximum()) == (1, 2))
    assert list(tmp_path.iterdir())
    dialog.findChild(QPushButton).click()
    qtbot.waitUntil(lambda: not list(tmp_path.iterdir()))
    qtbot.waitUntil(lambda: not bench.window.findChildren(QDialog))
