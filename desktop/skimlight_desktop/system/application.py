"""The application's life, from the claim to be the only one to the last write."""

import gc
import os
import signal
import sys
import threading
from pathlib import Path

from platformdirs import user_data_path
from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from skimlight.log import explain_failure
from skimlight_desktop import theme
from skimlight_desktop.services import Services
from skimlight_desktop.system.responsiveness import keep_responsive
from skimlight_desktop.system.single_instance import SingleInstance
from skimlight_desktop.system.translation import translate
from skimlight_desktop.window.main_window import MainWindow

_SECONDS_TO_EXIT = 3


class Application(QApplication):
    files_opened = Signal(object)
    faulted = Signal(str)

    def __init__(self) -> None:
        super().__init__(["skimlight", "-style", "Fusion"])  # `setStyle` would have PySide load QStyle
        self.setApplicationName("Skimlight")
        self.setDesktopFileName("zz.skimlight.Skimlight")

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():  # macOS passes files so, not as arguments
            self.files_opened.emit([Path(event.file())])
            return True
        return super().event(event)


def run(paths: list[Path]) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C in a terminal ends it; the store can bear that
    app = Application()
    translate(app)
    folder = user_data_path("Skimlight", appauthor=False)
    instance = SingleInstance(folder, app)
    try:
        if not instance.claim(paths):
            return 0
    except TimeoutError:
        from PySide6.QtWidgets import QMessageBox

        QMessageBox.warning(None, "Skimlight", app.tr("Skimlight is running already, but doesn’t answer."))
        return 1

    keep_responsive(app)
    theme.install(app)
    services = Services(folder, app)
    window = MainWindow(services)
    window.ready.connect(gc.freeze)  # the libraries stay for good, so no collection need look at them again
    window.painted.connect(instance.listen)
    window.painted.connect(lambda: window.intake.add_paths(paths))
    window.painted.connect(services.warm_up_pdf)
    instance.received.connect(window.present)
    app.files_opened.connect(window.present)
    app.faulted.connect(window.toast.warn)
    sys.excepthook = lambda kind, error, traceback: app.faulted.emit(explain_failure(error))
    window.show()
    status = app.exec()

    instance.stop_listening()
    _exit_soon(status)
    services.stop()
    instance.release()
    return status


def _exit_soon(status: int) -> None:
    """A worker that is stuck in a system call must not keep an invisible process alive."""
    timer = threading.Timer(_SECONDS_TO_EXIT, os._exit, [status])
    timer.daemon = True
    timer.start()
