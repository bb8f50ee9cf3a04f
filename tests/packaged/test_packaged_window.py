"""The real `skimlight` process opens a PDF. What it stores shows that it summarized."""

import json
import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pytest
from packaged_samples import SENTENCES, TITLE

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="drives an X11 window")


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture(autouse=True)
def screen(monkeypatch, tmp_path):
    if sys.platform != "linux":
        yield
        return
    xvfb = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24"]
    with running(*xvfb, stdout=subprocess.PIPE, text=True) as server:
        monkeypatch.setenv("DISPLAY", f":{int(server.stdout.readline())}")
        with running("openbox", "--startup", f"touch '{tmp_path}/managed'"):
            wait_for((tmp_path / "managed").exists)
            yield


def wait_for(find):
    deadline = time.monotonic() + 60
    while not (found := find()):
        assert time.monotonic() < deadline, "It didn't happen within a minute."
        time.sleep(0.1)
    return found


def output(*command):
    return subprocess.run(command, capture_output=True, text=True, timeout=30).stdout


def top_sentence():
    store = Path(os.environ["XDG_DATA_HOME"], "Skimlight", "library.sqlite")
    with (
        suppress(sqlite3.OperationalError),
        closing(sqlite3.connect(f"{store.as_uri()}?mode=ro", uri=True)) as db,
    ):
        for (record,) in db.execute("SELECT record FROM entries"):
            return (json.loads(record).get("overview") or {}).get("top_sentence")
    return None


def test_it_summarizes_a_pdf(programs, pdf):
    with running(programs / "skimlight", pdf):
        assert wait_for(top_sentence) in SENTENCES


@on_linux
def test_the_summary_is_on_screen_and_the_window_quits_cleanly(frozen, pdf):
    def copied():
        output("xdotool", "key", "ctrl+c")
        text = output("xclip", "-out", "-selection", "clipboard")
        return [sentence for sentence in SENTENCES if sentence in text]

    with running(frozen / "skimlight", pdf, stderr=subprocess.PIPE, text=True) as app:
        window = wait_for(lambda: output("xdotool", "search", "--onlyvisible", "--name", TITLE))
        output("xdotool", "windowactivate", "--sync", window.strip())
        assert len(wait_for(copied)) < len(SENTENCES)
        output("xdotool", "key", "ctrl+q")
        assert app.communicate(timeout=30)[1] == ""
        assert app.returncode == 0


@pytest.mark.skipif(sys.platform != "darwin", reason="only macOS passes files as events")
def test_finder_can_hand_it_a_pdf(frozen, pdf):
    bundle = frozen.parents[1]
    if bundle.suffix != ".app":
        pytest.skip("SKIMLIGHT_PROGRAMS is not inside Skimlight.app")
    with running(frozen / "skimlight"):
        wait_for(lambda: output("lsappinfo", "find", f"bundlepath={bundle}"))
        subprocess.run(["open", "-a", bundle, pdf], check=True)
        assert wait_for(top_sentence) in SENTENCES
