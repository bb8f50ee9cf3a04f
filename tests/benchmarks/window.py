"""How quickly the window starts and answers.

    python tests/benchmarks/window.py DATA [PART...]

DATA holds books/, with war-and-peace.txt, and pdfs/, with book_619p.pdf. Run it on a quiet machine with a
display (xvfb-run will do). "CPU" is the window thread's own time, which a busy machine distorts less.
"""

import argparse
import gc
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QFileDialog, QLineEdit

from skimlight.options import Length, Method, Unit
from skimlight_desktop import theme
from skimlight_desktop.jobs.session import Phase
from skimlight_desktop.services import Services
from skimlight_desktop.system.responsiveness import keep_responsive
from skimlight_desktop.window.main_window import MainWindow
from skimlight_desktop.window.sidebar.model import Order

TICK = 2  # milliseconds
PAINTED = "lambda *_: (print(time.time(), flush=True), os._exit(0))"
EMPTY_WINDOW = f"""
import os, time
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
class Window(QMainWindow):
    def paintEvent(self, event):
        QTimer.singleShot(0, {PAINTED})
app = QApplication()
window = Window()
window.resize(1264, 680)
window.show()
app.exec()
"""
OUR_WINDOW = f"""
import os, time
from skimlight_desktop.app import load_qt, main
load_qt()
from skimlight_desktop.system import application as app
class Window(app.MainWindow):
    def __init__(self, services):
        super().__init__(services)
        self.painted.connect({PAINTED})
app.MainWindow = Window
main()
"""


def first_paint(home, name):
    def once(program):
        start = time.time()
        # Both run from compiled files, as installed programs do.
        env = {"PYTHONPYCACHEPREFIX": str(home / "compiled")} | dict(os.environ)
        env |= {"XDG_DATA_HOME": str(home), "PYTHONDONTWRITEBYTECODE": ""}
        return float(subprocess.check_output([sys.executable, "-c", program], env=env)) - start

    empty, ours = map(
        statistics.median, zip(*[(once(EMPTY_WINDOW), once(OUR_WINDOW)) for _ in range(9)], strict=True)
    )
    print(
        f"{name:44} {ours * 1000:6.0f} ms, {ours / empty:.2f} times an empty window's {empty * 1000:.0f} ms"
    )


class Bench:
    def __init__(self, home):
        self.home = home
        self.services = Services(home / "Skimlight")
        self.session, self.desk, self.library = (
            self.services.session,
            self.services.desk,
            self.services.library,
        )
        self.window = MainWindow(self.services)
        self.window.ready.connect(gc.freeze)
        self.window.painted.connect(self.services.warm_up_pdf)
        self.window.show()
        self.wait(lambda: self.window.workspace)
        self.idle(1.5)

    def wait(self, condition):
        """Run the event loop until the condition holds, and return how late each tick came, and its CPU."""
        loop, delays, last = QEventLoop(), [], [time.perf_counter(), time.thread_time()]

        def tick():
            now = [time.perf_counter(), time.thread_time()]
            delays.append((max(0, now[0] - last[0] - TICK / 1000), now[1] - last[1]))
            if condition():
                loop.quit()
            last[:] = now

        timer = QTimer(timerType=Qt.TimerType.PreciseTimer, interval=TICK)
        timer.timeout.connect(tick)
        timer.start()
        loop.exec()
        timer.stop()
        return delays

    def idle(self, seconds):
        end = time.perf_counter() + seconds
        self.wait(lambda: time.perf_counter() > end)

    def shown(self):
        return self.session.phase is Phase.SHOWN

    def shows(self, path):
        return self.shown() and self.desk.summary.analysis.documents[0].path == path

    def all_read(self):
        return (
            self.shown()
            and not self.window.sidebar.stop_button.isVisible()
            and not any(e.busy for e in self.library)
        )

    def job(self, name, start, finished):
        began = time.perf_counter()
        QTimer.singleShot(0, start)
        wall, cpu = map(sorted, zip(*self.wait(finished), strict=True))
        print(
            f"{name:44} {(time.perf_counter() - began) * 1000:6.0f} ms, event loop late by "
            f"p99 {wall[len(wall) * 99 // 100] * 1000:.0f}, at most {wall[-1] * 1000:.0f} "
            f"(CPU {cpu[-1] * 1000:.0f})"
        )

    def steps(self, name, step, count=40):
        """Each includes the painting that follows."""
        wall, cpu = [], []
        for number in range(count):
            began, used = time.perf_counter(), time.thread_time()
            step(number)
            QApplication.processEvents()
            wall.append((time.perf_counter() - began) * 1000)
            cpu.append((time.thread_time() - used) * 1000)
            self.idle(0.02)
        print(
            f"{name:44} {statistics.median(wall):6.1f} ms, at most {max(wall):.0f} "
            f"(CPU {statistics.median(cpu):.1f})"
        )

    def add(self, name, path, finished):
        count = len(self.library)
        self.job(
            name,
            lambda: self.window.intake.add_paths([path]),
            lambda: len(self.library) > count and finished(),
        )
        self.idle(0.3)

    def export(self, name, file):
        self.window.share.export.trigger()
        [dialog] = [each for each in self.window.findChildren(QFileDialog) if each.isVisible()]
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(self.home / file))
        self.idle(0.3)
        self.job(name, dialog.accept, (self.home / file).exists)
        self.idle(0.3)


@contextmanager
def bench(home):
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    if not QApplication.instance():
        app = QApplication()
        keep_responsive(app)
        theme.install(app)
    running = Bench(home)
    yield running
    running.window.close()
    running.services.stop()


def megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // (
        2**20 if sys.platform == "darwin" else 2**10
    )


def start(data, home):
    first_paint(home, "First paint")


def novel(data, home):
    with bench(home) as b:
        b.add("War and Peace: load", data / "books/war-and-peace.txt", b.shown)
        [reader] = [
            each for each in b.window.workspace.reader.findChildren(QAbstractScrollArea) if each.isVisible()
        ]
        bar, candidates = reader.verticalScrollBar(), b.desk.summary.analysis.candidates
        b.steps("  slider step", lambda n: b.window.toolbar.length.slider.setValue(n + 5))
        b.steps("  scroll step", lambda n: bar.triggerAction(bar.SliderAction.SliderPageStepAdd))
        b.steps("  scroll jump", lambda n: bar.setValue(bar.maximum() * n // 40))
        b.steps("  pin", lambda n: b.desk.pin_toggled.emit(int(candidates[n * 500])))
        for focus in ("Moscow burning", "Natasha's first ball", ""):
            b.job(f"  focus {focus!r}", lambda focus=focus: b.session.choose(focus=focus), b.shown)
        for method in (Method.CONTINUOUS, Method.TEXTRANK, Method.LEXRANK, Method.AUTO):
            b.job(f"  method {method}", lambda method=method: b.session.choose(method=method), b.shown)
        b.session.choose(method=Method.DEGREE, threshold=0.15)
        b.idle(0.2)
        b.job(
            "  cancel a ranking, and rank anew",
            lambda: b.session.choose(method=Method.AUTO, threshold=0.1),
            b.shown,
        )
        b.session.set_length(Length(50, Unit.PERCENT))
        b.steps("  slider step near 50%", lambda n: b.session.set_length(Length(45 + n % 10, Unit.PERCENT)))
        for suffix in ("html", "docx", "csv", "pdf"):
            b.export(f"  export half of it as {suffix}", f"summary.{suffix}")


def all_books(data, home):
    text = "\n\n".join(path.read_text("utf-8") for path in sorted(data.glob("books/*.txt")))
    sentence = "The same old barge went down the same old river. "
    shapes = {
        "All the books": text,
        "As one line": " ".join(text.split()),
        "Without full stops": text.translate(dict.fromkeys(map(ord, ".!?"))),
        "One sentence repeated": sentence * (len(text) // len(sentence)),
    }
    with bench(home) as b:
        for name, whole in shapes.items():
            (path := home / f"{name}.txt").write_text(whole, "utf-8")
            b.add(f"{name}: load", path, lambda path=path: b.shows(path))
            b.job("  focus", lambda: b.session.choose(focus="river"), b.shown)
            b.job("  textrank", lambda: b.session.choose(focus="", method=Method.TEXTRANK), b.shown)
            b.job("  auto", lambda: b.session.choose(method=Method.AUTO), b.shown)
            for suffix in ("html", "docx", "csv", "json"):
                b.export(f"  export as {suffix}", f"{name}.{suffix}")


def book(data, home):
    with bench(home) as b:
        b.add("619-page PDF: load", data / "pdfs/book_619p.pdf", b.shown)
        b.window.rows.retry.trigger()
        b.idle(0.7)
        began = time.perf_counter()
        b.services.stop()
        print(f"{'  cancel it, until all threads end':44} {(time.perf_counter() - began) * 1000:6.0f} ms")
        b.services.stop = lambda: None


def folder(data, home):
    with bench(home) as b:
        began, first = time.perf_counter(), []
        b.desk.summary_changed.connect(lambda: first.append(time.perf_counter() - began))
        b.add("Folder of PDFs: load", data / "pdfs", b.all_read)
        print(f"{'  first summary':44} {first[0] * 1000:6.0f} ms")
        b.steps("  next document", lambda n: b.window.sidebar.list.step(1), 25)
        b.job("  all together", b.window.sidebar.list.selectAll, b.shown)


def thousand(data, home):
    text, chance = (data / "books/war-and-peace.txt").read_text("utf-8"), random.Random(0)
    (many := home / "many").mkdir()
    for number in range(1000):
        offset = chance.randrange(len(text) - 30_000)
        (many / f"{number}.txt").write_text(text[offset : offset + 30_000], "utf-8")
    with bench(home) as b:
        before, sidebar = megabytes(), b.window.sidebar
        b.add("1,000 documents of 30 kB: load", many, b.all_read)
        print(f"{'  peak memory':44} {megabytes():6} MB, from {before}")
        bar = sidebar.list.verticalScrollBar()
        b.steps("  scroll the list", lambda n: bar.setValue(n * 997))
        b.steps("  sort", lambda n: sidebar.set_order(list(Order)[n % len(Order)]), 10)
        b.job(
            "  filter by content",
            lambda: sidebar.filter.setText("borodino"),
            lambda: sidebar.list.rows.rowCount() < 1000,
        )
        b.steps("  clear the filter", lambda n: sidebar.filter.clear(), 1)
        b.steps("  select all", lambda n: sidebar.list.selectAll(), 1)
        b.steps("  remove all", lambda n: b.window.rows.remove.trigger(), 1)
        b.steps("  undo that", lambda n: b.session.history.undo(), 1)
    first_paint(home, "  first paint with them")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (start, thousand, novel, all_books, book, folder)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    arguments = parser.parse_args()
    for name in arguments.parts or parts:
        with tempfile.TemporaryDirectory() as scratch:
            parts[name](arguments.data.resolve(), Path(scratch))
