"""How long the reader and the summary pane hold up the window, against a plain QPlainTextEdit.

    python tests/benchmarks/views_speed.py FILE...

Several files are opened together. Each figure is the window thread's CPU time, with the repaint.
"""

import gc
import statistics
import sys
import time
from pathlib import Path

from PySide6.QtWidgets import QApplication, QHBoxLayout, QPlainTextEdit, QWidget

import skimlight.api as skimlight
from skimlight_desktop import theme
from skimlight_desktop.desk import Desk
from skimlight_desktop.views.ink import Mode
from skimlight_desktop.views.reader import ReaderPane
from skimlight_desktop.views.summary_pane import SummaryPane
from skimlight_desktop.worker import Worker

STEPS = 60


def milliseconds(action, steps=STEPS, pause=0.0):
    times = []
    for step in range(steps):
        time.sleep(pause)
        start = time.thread_time()
        action(step)
        QApplication.processEvents()
        QApplication.processEvents()
        times.append(1000 * (time.thread_time() - start))
    return times


def plain_scrolling(text):
    editor = QPlainTextEdit(text)
    editor.resize(1000, 680)
    editor.show()
    milliseconds(lambda _: None, 5, pause=0.05)
    bar = editor.verticalScrollBar()
    times = milliseconds(lambda step: bar.setValue(bar.maximum() * step // STEPS))
    editor.close()
    return statistics.median(times)


def main(paths):
    app = QApplication([])
    theme.install(app)
    ranking = skimlight.summarize(paths).ranking
    candidates, blocks = ranking.analysis.candidates, ranking.analysis.documents[0].blocks
    unit = plain_scrolling("\n".join(block.text for block in blocks[:2000]))
    print(f"{len(candidates):,} sentences; a page of QPlainTextEdit takes {unit:.1f} ms")

    window, desk, worker = QWidget(), Desk(), Worker()
    reader, layout = ReaderPane(desk, worker), QHBoxLayout(window)
    layout.addWidget(reader, 2)
    layout.addWidget(SummaryPane(desk), 1)
    window.resize(1000, 680)
    window.show()
    milliseconds(lambda _: None, 5, pause=0.05)
    gc.freeze()

    def report(name, action, steps=STEPS, pause=0.0):
        times = milliseconds(action, steps, pause)
        median = statistics.median(times)
        print(f"{name:34} median {median:5.1f} ms ({median / unit:4.1f}×)  worst {max(times):5.1f} ms")

    def show(count, pins=()):
        desk.show(skimlight.select(ranking, skimlight.Length(count), pins=pins))

    report("first opening", lambda _: show(20), 1)
    report("opening and closing", lambda step: show(20) if step % 2 else desk.show(None), 10)
    half = max(1, len(candidates) // 2)
    for name in (name for name, action in reader.commands.views.items() if action.isEnabled()):
        report(f"{name}: switching", lambda step, name=name: step or reader.show_view(name), 30, 0.03)
        report(f"{name}: slider", lambda step: show(1 + step))
        report(f"{name}: slider at {half:,}", lambda step: show(half + step))
        report(f"{name}: pin", lambda step: show(half, candidates[: step + 1].tolist()))
        if name in reader.readers:
            bar = reader.readers[name].verticalScrollBar()
            for mode in Mode:
                reader.set_mode(mode)
                bar.setValue(0)
                report(
                    f"{name}: wheel, {mode}", lambda _, bar=bar: bar.setValue(bar.value() + 96), pause=0.01
                )
            report(
                f"{name}: jump",
                lambda step: desk.jump(int(candidates[len(candidates) * step // STEPS])),
                pause=0.03,
            )
            reader.set_mode(Mode.HIGHLIGHTS)
    worker.stop()


if __name__ == "__main__":
    main([Path(each) for each in sys.argv[1:]])
