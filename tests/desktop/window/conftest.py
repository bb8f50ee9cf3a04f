"""A real window with its real threads, and documents to drop on it."""

import random
import threading
import time

import pytest
from pypdf import PdfWriter
from PySide6.QtCore import QEvent, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QAbstractItemModelTester
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph, SimpleDocTemplate

from skimlight import Stage, api
from skimlight_desktop import theme
from skimlight_desktop.jobs.session import Phase
from skimlight_desktop.services import Services
from skimlight_desktop.window.main_window import MainWindow

NOUNS = """river harbour meadow engine lantern orchard bridge market valley furnace garden island kitchen
ladder mirror needle ocean pebble quarry ribbon saddle timber village window anchor barrel candle desert
feather glacier hammer jungle kettle lemon magnet napkin oyster pillow rocket shovel tunnel violin walnut
blanket compass"""
VERBS = "feeds shelters follows shapes warms guards carries crosses shades supports"


def prose(topic, sentences):
    """Sentences that all differ, in paragraphs of five. The same topic gives the same text."""
    chance = random.Random(topic)

    def sentence(number):
        a, b, c, d, e = chance.sample(NOUNS.split(), 5)
        subject = topic if number % 2 == 0 else e
        return f"The {subject} {chance.choice(VERBS.split())} the {a} and the {b} near the {c} of the {d}."

    return [" ".join(map(sentence, range(start, start + 5))) for start in range(0, sentences, 5)]


class Driver:
    """Works the window as a user would, and says what it shows."""

    def __init__(self, qtbot, folder):
        self.qtbot = qtbot
        self.services = Services(folder)
        self.window = MainWindow(self.services)
        self.session, self.desk, self.library = (
            self.services.session,
            self.services.desk,
            self.services.library,
        )
        self.running = True
        self.window.resize(1280, self.window.height())  # wider than the offscreen platform's screen
        with qtbot.waitSignal(self.window.ready, timeout=30_000):
            self.window.show()
        self.list, self.notice = self.window.sidebar.list, self.window.main_area.notice
        self.toolbar, self.toast = self.window.toolbar, self.window.toast
        QAbstractItemModelTester(
            self.list.rows, QAbstractItemModelTester.FailureReportingMode.Warning, self.list
        )
        self.activate()

    def activate(self):
        self.window.activateWindow()
        self.wait(self.window.isActiveWindow)

    def wait(self, condition):
        """Unlike qtbot's, this wait lets other threads run."""
        deadline = time.monotonic() + 20
        while QApplication.processEvents() or not condition():
            assert time.monotonic() < deadline
            time.sleep(0.002)

    def settle(self):
        self.wait(
            lambda: (
                self.session.phase not in (Phase.READING, Phase.RANKING)
                and not any(entry.busy for entry in self.library)
            )
        )

    def drop_mime(self, mime, action=Qt.DropAction.MoveAction):
        details = (
            action | Qt.DropAction.CopyAction,
            mime,
            Qt.MouseButton.LeftButton,
            Qt.KeyboardModifier.ShiftModifier,
        )
        middle = QPointF(self.window.rect().center())
        QApplication.sendEvent(self.window, QDragEnterEvent(middle, *details))
        assert self.window.drop_hint.isVisible()
        QApplication.sendEvent(self.window, event := QDropEvent(middle, *details))
        assert not self.window.drop_hint.isVisible()
        return event

    def start_drop(self, *paths):
        mime = QMimeData()
        mime.setUrls([QUrl.fromLocalFile(path) for path in paths])
        found = []
        self.services.finder.found.connect(found.append, Qt.ConnectionType.SingleShotConnection)
        self.drop_mime(mime)
        self.wait(lambda: found)
        return found[0]

    def drop(self, *paths):
        entries = self.start_drop(*paths)
        self.settle()
        return entries

    def click_row(self, entry, modifier=Qt.KeyboardModifier.NoModifier):
        self.list.scrollTo(self.list.rows.index_of(entry))
        point = self.list.visualRect(self.list.rows.index_of(entry)).center()
        self.qtbot.mouseClick(self.list.viewport(), Qt.MouseButton.LeftButton, modifier, point)

    def open(self, first, *more):
        self.click_row(first)
        for entry in more:
            self.click_row(entry, Qt.KeyboardModifier.ControlModifier)
        self.settle()

    def press(self, keys):
        self.qtbot.keySequence(self.window.focusWidget() or self.window, keys)

    def press_button(self, text):
        [button] = [each for each in self.notice.buttons if each.isVisible() and each.text() == text]
        self.qtbot.mouseClick(button, Qt.MouseButton.LeftButton)

    def choose_file(self, path):
        [dialog] = [each for each in self.window.findChildren(QFileDialog) if each.isVisible()]
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.activate()

    def names(self):
        return [entry.name for entry in self.list.rows.entries()]

    def chosen(self):
        return [sentence.text for sentence in self.desk.summary.sentences]

    def pinned(self):
        return sorted(self.desk.summary.analysis.sentences[number].text for number in self.desk.summary.pins)

    def unchosen(self):
        summary = self.desk.summary
        return [number for number in summary.analysis.candidates.tolist() if number not in summary.numbers]

    def quit(self):
        if self.running:
            self.running = False
            self.window.close()
            self.services.stop()
            self.window.deleteLater()
            self.services.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def store_folder(home):
    return home / "store"


@pytest.fixture
def launch(qapp, qtbot, store_folder):
    """Starts the window, after quitting the one before."""
    theme.install(qapp)
    drivers = []

    def start():
        if drivers:
            drivers.pop().quit()
        drivers.append(Driver(qtbot, store_folder))
        return drivers[0]

    yield start
    for driver in drivers:
        driver.quit()
    theme.set_scheme("system")
    qapp.clipboard().clear()


@pytest.fixture
def ui(launch):
    return launch()


@pytest.fixture
def write(tmp_path):
    """Makes a document about a topic, which is also its name unless one is given."""

    def make(topic, sentences=40, name=None, password=None):
        path = tmp_path / (name or f"{topic}.md")
        path.parent.mkdir(exist_ok=True)
        paragraphs = prose(topic, sentences)
        if path.suffix == ".pdf":
            style = getSampleStyleSheet()["BodyText"]
            SimpleDocTemplate(str(path)).build([Paragraph(text, style) for text in paragraphs])
            if password:
                writer = PdfWriter(clone_from=path)
                writer.encrypt(password, algorithm="AES-128")
                writer.write(path)
        else:
            half = len(paragraphs) // 2
            blocks = [
                f"# On the {topic}",
                "## Early days",
                *paragraphs[:half],
                "## Later years",
                *paragraphs[half:],
            ]
            path.write_text("\n\n".join(blocks), "utf-8")
        return path

    return make


class Reads:
    """Notes each file that is read. One named "slow…" takes until `release` is set."""

    def __init__(self, read):
        self.names, self.threads = [], set()
        self.release = threading.Event()
        self._read = read

    def __call__(self, path, *, password, progress):
        self.names.append(path.name)
        self.threads.add(threading.current_thread())
        while path.name.startswith("slow") and not self.release.wait(0.005):
            progress(Stage.PAGES, 2, 10)
        return self._read(path, password=password, progress=progress)


@pytest.fixture
def reads(monkeypatch):
    monkeypatch.setattr(api, "read", spy := Reads(api.read))
    return spy
