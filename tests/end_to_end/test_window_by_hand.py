"""The real process on an X server of its own, worked with a real mouse and keys."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing

import pytest
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph, SimpleDocTemplate

MISSING = [name for name in ("Xvfb", "openbox", "xdotool", "xclip") if not shutil.which(name)]
pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="it needs an X server"),
    pytest.mark.skipif(bool(MISSING) and not os.environ.get("CI"), reason=f"it needs {', '.join(MISSING)}"),
]

SENTENCES = [
    "Beavers build dams across small streams in the northern valleys.",
    "Each dam holds back a pond that lasts through the dry summer.",
    "The ponds raise the water table under the meadows nearby.",
    "Green meadows then stop wildfires from crossing the valley floor.",
    "Young trout shelter in the cool water behind the dams.",
    "Willows take root in the silt that the ponds leave behind.",
    "Farmers downstream see smaller floods in the spring.",
    "A few culverts were blocked and had to be cleared by hand.",
    "The county now pays landowners who keep beavers on their streams.",
    "Surveyors will count the lodges again in five years.",
]

FILE_MANAGER = """
import sys
from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtGui import QDrag
from PySide6.QtWidgets import QApplication, QLabel

class Icon(QLabel):
    def mouseMoveEvent(self, event):
        drag, mime = QDrag(self), QMimeData()
        mime.setUrls([QUrl.fromLocalFile(sys.argv[1])])
        drag.setMimeData(mime)
        drag.exec(Qt.DropAction.CopyAction)

app = QApplication()
icon = Icon("paper", windowTitle="Files")
icon.setWindowFlag(Qt.WindowType.WindowStaysOnTopHint)
icon.setGeometry(10, 800, 100, 80)
icon.show()
app.exec()
"""


def eventually(look):
    deadline = time.monotonic() + 40
    while not (seen := look()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return seen


class Desktop:
    def __init__(self, home, stack):
        self.home, self._stack = home, stack
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "QT_"))}
        self.env |= {"HOME": str(home), "QT_QPA_PLATFORM": "xcb", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        server = self.start(
            "Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1600x900x24", stdout=subprocess.PIPE
        )
        self.env["DISPLAY"] = f":{server.stdout.readline().strip()}"
        self.start("openbox", "--startup", f"touch {home / 'managed'}")
        eventually((home / "managed").exists)

    def start(self, *command, **pipes):
        process = self._stack.enter_context(subprocess.Popen(command, env=self.env, text=True, **pipes))
        self._stack.callback(process.terminate)
        return process

    def skimlight(self, *paths):
        return self.start(sys.executable, "-m", "skimlight_desktop", *paths, stderr=subprocess.PIPE)

    def ask(self, *command):
        return subprocess.run(
            command, env=self.env, capture_output=True, text=True, timeout=20
        ).stdout.strip()

    def do(self, *words):
        return self.ask("xdotool", *map(str, words))

    def window(self, title):
        return eventually(lambda: self.do("search", "--onlyvisible", "--name", title))

    def drag(self, start, end):
        self.do(
            "mousemove",
            "--window",
            *start,
            "mousedown",
            1,
            "sleep",
            0.2,
            "mousemove_relative",
            15,
            0,
            "sleep",
            0.3,
        )
        window, x, y = end
        for offset in (30, 20, 10, 0):
            self.do("mousemove", "--window", window, x + offset, y, "sleep", 0.2)
        self.do("mouseup", 1)

    def summary(self):
        """The sentences that Copy puts on the clipboard."""
        self.do("key", "ctrl+c", "sleep", 0.2)
        copied = self.ask("xclip", "-out", "-selection", "clipboard")
        return [sentence for sentence in SENTENCES if sentence in copied]

    def stored(self, query):
        with closing(sqlite3.connect(self.home / ".local/share/Skimlight/library.sqlite")) as database:
            return [json.loads(value) for (value,) in database.execute(query)]


@pytest.fixture
def desktop(tmp_path):
    with ExitStack() as stack:
        yield Desktop(tmp_path, stack)


def test_drop_steer_copy_hand_over_kill_and_come_back(desktop, tmp_path):
    paper, notes = tmp_path / "beavers.pdf", tmp_path / "notes.txt"
    SimpleDocTemplate(str(paper)).build([Paragraph(" ".join(SENTENCES), getSampleStyleSheet()["BodyText"])])
    notes.write_text("Call the county about the culvert. Bring the long rake.")

    app = desktop.skimlight()
    window = desktop.window("^Skimlight$")
    files = desktop.start(sys.executable, "-c", FILE_MANAGER, paper)
    desktop.drag((desktop.window("^Files$"), 30, 30), (window, 600, 200))
    desktop.window("^beavers.pdf")
    files.terminate()
    desktop.do("windowactivate", "--sync", window)
    first = eventually(desktop.summary)
    assert len(first) == 3

    desktop.do("key", "bracketright")
    longer = eventually(lambda: len(now := desktop.summary()) == 4 and now)
    assert set(first) < set(longer)
    desktop.do("key", "j", "x")
    kept = eventually(lambda: longer[0] not in (now := desktop.summary()) and now)

    second = desktop.skimlight(notes)
    assert second.wait(40) == 0
    assert desktop.window("^notes.txt") == window
    desktop.do("mousemove", "--window", window, 100, 270, "click", 1)  # the second row
    desktop.window("^beavers.pdf")

    query = "SELECT record FROM entries JOIN preferences ON name = 'open' AND instr(value, id)"
    eventually(lambda: [record["name"] for record in desktop.stored(query)] == ["beavers.pdf"])
    eventually(
        lambda: desktop.stored("SELECT value FROM preferences WHERE name = 'length'") == [[4, "sentences"]]
    )
    app.kill()
    assert "Traceback" not in app.stderr.read()  # the read ends only when the helpers have gone too

    app = desktop.skimlight()
    desktop.do("windowactivate", "--sync", desktop.window("^beavers.pdf"))
    assert eventually(desktop.summary) == kept
    desktop.do("key", "ctrl+q")
    assert app.wait(40) == 0
    assert "Traceback" not in app.stderr.read()
    assert not list(tmp_path.rglob("skimlight.log"))
