"""How long the frozen app takes to start, against the same code unfrozen.

Run `python packaging/build.py` first, then this on an X11 screen with a window manager and xprop.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from skimlight_resources import SAMPLE

FROZEN = Path(__file__).resolve().parents[2] / "dist" / "Skimlight"
UNFROZEN = Path(sys.executable).parent
ROUNDS = 15


def until_window_shows(programs):
    spy = subprocess.Popen(["xprop", "-root", "-spy", "_NET_CLIENT_LIST"], stdout=subprocess.PIPE)
    with spy, tempfile.TemporaryDirectory() as home:
        windows = spy.stdout.readline().count(b"0x")
        start = time.perf_counter()
        with subprocess.Popen([programs / "skimlight"], env=os.environ | {"XDG_DATA_HOME": home}) as app:
            while spy.stdout.readline().count(b"0x") <= windows:
                pass
            seconds = time.perf_counter() - start
            app.kill()
        while spy.stdout.readline().count(b"0x") > windows:
            pass
        spy.kill()
    return seconds


def until_summary_prints(programs):
    start = time.perf_counter()
    subprocess.run([programs / "skimlight-cli", SAMPLE], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


if __name__ == "__main__":
    for measure in (until_window_shows, until_summary_prints):
        rounds = [(measure(FROZEN), measure(UNFROZEN)) for _ in range(ROUNDS)]
        frozen, unfrozen = map(statistics.median, zip(*rounds, strict=True))
        print(
            f"{measure.__name__}: {frozen:.2f} s frozen, {unfrozen:.2f} s unfrozen: {frozen / unfrozen:.2f}×"
        )
