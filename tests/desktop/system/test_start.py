"""The application as `main` starts it, in a process of its own."""

import subprocess
import sys

from skimlight.log import log_path

PRELUDE = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from skimlight_desktop.app import main
from skimlight_desktop.system import application as app

class Window(app.MainWindow):
    def show(self):
        watch(self, app.QApplication.instance())
        super().show()

app.MainWindow = Window
"""


def run(watch, *arguments):
    """Returns what `watch(window, application)` prints. It must close the window."""
    command = [sys.executable, "-c", f"{PRELUDE}\n{watch}\nsys.exit(main())", *arguments]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, timeout=60).stdout.strip()


def test_the_first_paint_comes_before_the_heavy_libraries():
    watch = """
def watch(window, application):
    window.painted.connect(lambda: print(sorted({"numpy", "scipy", "pypdf"} & set(sys.modules))))
    window.ready.connect(window.close)
"""
    assert run(watch) == "[]"


def test_files_come_from_the_arguments_and_from_file_open_events(tmp_path):
    for name in ("argument.txt", "event.txt"):
        (tmp_path / name).write_text("Beavers build dams. The ponds fill.")
    watch = f"""
def watch(window, application):
    def added(entries):
        print(entries[0].name)
        if len(window.services.library) == 2:
            window.close()
    window.services.library.added.connect(added)
    event = QFileOpenEvent({str(tmp_path / "event.txt")!r})
    window.ready.connect(lambda: application.sendEvent(application, event))
"""
    assert run(watch, tmp_path / "argument.txt").split() == ["argument.txt", "event.txt"]


def test_an_unexpected_exception_is_shown_briefly_and_logged_without_its_message():
    watch = """
def watch(window, application):
    window.ready.connect(lambda: QTimer.singleShot(0, lambda: int("CONFIDENTIAL".lower())))
    application.faulted.connect(lambda: (print(window.toast.message.text()), window.close()))
"""
    assert run(watch).startswith("Something went wrong (ValueError)")
    assert "ValueError" in log_path().read_text()
    assert "confidential" not in log_path().read_text()


def test_a_stuck_worker_does_not_keep_the_process_alive():
    watch = """
import threading
app._SECONDS_TO_EXIT = 0.2
def watch(window, application):
    def stuck(progress):
        print("stuck", flush=True)
        application.faulted.emit("")
        threading.Event().wait()
    application.faulted.connect(window.close)
    window.ready.connect(lambda: window.services.new_worker().submit(stuck, done=print, failed=print))
"""
    assert run(watch) == "stuck"
