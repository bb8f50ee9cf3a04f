"""Time each export of half of a document, against summarizing it, and the window's delay meanwhile.

python tests/benchmarks/exports.py FILE...
"""

import os
import statistics
import sys
import threading
import time
from functools import partial
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtGui import QGuiApplication

import skimlight
from skimlight_desktop.sharing.formats import FORMATS

TICK = 0.002


def timed(work):
    """Seconds that the work takes on another thread, and how late this one wakes meanwhile."""
    thread, delays, start = threading.Thread(target=work), [0.0, 0.0], time.perf_counter()
    thread.start()
    while thread.is_alive():
        before = time.perf_counter()
        time.sleep(TICK)
        delays.append(time.perf_counter() - before - TICK)
    return (
        time.perf_counter() - start,
        statistics.quantiles(delays, n=100, method="inclusive")[-1],
        max(delays),
    )


def main():
    app = QGuiApplication([])
    sys.setswitchinterval(0.001)
    skimlight.summarize("Loading the libraries is no part of the measure.")
    for path in map(Path, sys.argv[1:]):
        start = time.perf_counter()
        summary = skimlight.summarize(path, percent=50)
        base = time.perf_counter() - start
        print(f"{path.name}: {len(summary.numbers):,} sentences chosen in {base:.2f} s")
        for format in FORMATS.values():
            if path.suffix.lower() == ".pdf" or not format.copies_source:
                seconds, usual, worst = timed(partial(skimlight.render, summary, format))
                delay = f"delay p99 {usual * 1000:3.0f} ms, worst {worst * 1000:3.0f} ms"
                print(f"  {format.name:16} {seconds:5.2f} s  x{seconds / base:.2f}  {delay}")
    app.shutdown()


if __name__ == "__main__":
    main()
