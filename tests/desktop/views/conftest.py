"""The two panes on a desk, with just enough around them to grant their wishes."""

import random

import pytest
from pypdf import PdfWriter
from pypdf.generic import RectangleObject
from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QApplication, QHBoxLayout, QWidget
from reportlab.pdfgen.canvas import Canvas

import skimlight
from skimlight import Block, Document, Length, Role
from skimlight_desktop import theme
from skimlight_desktop.desk import Desk
from skimlight_desktop.views.reader import ReaderPane
from skimlight_desktop.views.summary_pane import SummaryPane
from skimlight_desktop.worker import Worker

MARKED = "The red lantern hangs above the harbour gate all night."
WORDS = """river harbour lantern orchard granite meadow signal compass timber barley furnace glacier
saddle quarry beacon thistle anchor bridge cellar falcon ledger marble needle pasture""".split()  # noqa: SIM905


class Panes(QWidget):
    def __init__(self, qtbot):
        super().__init__()
        self.qtbot, self.desk, self.worker = qtbot, Desk(self), Worker(self)
        self.reader, self.summary = ReaderPane(self.desk, self.worker), SummaryPane(self.desk)
        layout = QHBoxLayout(self)
        layout.addWidget(self.reader, 2)
        layout.addWidget(self.summary, 1)
        self.resize(1040, 640)
        self.desk.pin_toggled.connect(lambda number: self.select(pins=self.pins ^ {number}))
        self.desk.exclusion_toggled.connect(lambda number: self.select(excluded=self.excluded ^ {number}))

    def open(self, *documents, sentences=5, place=0, **settings):
        self.analysis = skimlight.analyze(
            [each if isinstance(each, Document) else Document(tuple(each)) for each in documents]
        )
        self.ranking = skimlight.rank(self.analysis, skimlight.Settings(**settings))
        self.select(sentences=sentences, pins=frozenset(), excluded=frozenset(), place=place)

    def select(self, place=0, **changes):
        vars(self).update(changes)
        summary = skimlight.select(
            self.ranking, Length(self.sentences), pins=self.pins, excluded=self.excluded
        )
        self.desk.show(summary, frozenset(self.excluded), place)
        self.settle()

    def settle(self):
        QApplication.processEvents()
        self.grab()

    @property
    def view(self):
        return self.reader.readers[self.reader.view]

    @property
    def chosen(self):
        return self.desk.summary.numbers.tolist()

    def press(self, *keys, modifier=Qt.KeyboardModifier.NoModifier):
        for key in keys:
            self.qtbot.keyClick(QApplication.focusWidget(), key, modifier)
            self.settle()

    def rects(self, number):
        """A sentence's lines as painted, and then its bar."""
        self.settle()
        return [rect for rect, each in self.view.targets if each == number]

    def click(self, rect):
        self.qtbot.mouseClick(self.view.viewport(), Qt.MouseButton.LeftButton, pos=rect.center().toPoint())
        self.settle()

    def colors_in(self, rect):
        image = self.view.viewport().grab(QRectF(rect).toRect()).toImage()
        return {image.pixelColor(x, y).name() for x in range(image.width()) for y in range(image.height())}


@pytest.fixture
def panes(qtbot, qapp):
    theme.install(qapp)
    widget = Panes(qtbot)
    qtbot.addWidget(widget, before_close_func=lambda each: each.worker.stop())
    with qtbot.waitActive(widget):
        widget.show()
        widget.activateWindow()
    yield widget
    theme.set_scheme("system")


@pytest.fixture
def prose():
    def make(paragraphs=60, seed=0):
        """A heading, then ten paragraphs of four sentences, and so on."""
        rng, blocks = random.Random(seed), []
        for index in range(paragraphs):
            if index % 10 == 0:
                blocks.append(Block(f"Part {index // 10 + 1}", Role.HEADING, 1))
            clauses = (" and the ".join(rng.sample(WORDS, rng.randint(3, 7))) for _ in range(4))
            blocks.append(Block(" ".join(f"We saw the {clause} there." for clause in clauses)))
        return blocks

    return make


@pytest.fixture
def pdf(tmp_path, prose):
    def make(pages=1, rotation=0, crop=None, password=None, name="paper.pdf", sideways=False):
        """Upright once turned, with one sentence in red on the last page."""
        path = tmp_path / name
        canvas = Canvas(str(path), pagesize=(700, 700))
        for page in range(pages):
            canvas.translate(350, 350)
            canvas.rotate(rotation + 90 * sideways)
            canvas.setFont("Times-Roman", 11)
            lines = [
                f"{each.strip()}." for block in prose(4, page)[1:] for each in block.text.split(".")[:-1]
            ]
            for index, line in enumerate(lines):
                marked = page == pages - 1 and index == 5
                canvas.setFillColorRGB(int(marked), 0, 0)
                canvas.drawString(-230, 200 - 15 * index, MARKED if marked else line)
            canvas.showPage()
        canvas.save()
        writer = PdfWriter(clone_from=path)
        for page in writer.pages:
            page.rotation = rotation
            if crop:
                page.cropbox = RectangleObject(crop)
        if password:
            writer.encrypt(password, algorithm="AES-128")
        writer.write(path)
        return skimlight.read(path, password=password)

    return make
