"""Keeps Python's own machinery from stalling or breaking the window."""

import gc
import sys

from PySide6.QtCore import QObject, QTimer

_SWITCH_SECONDS = 0.001  # how long a busy worker may keep the window's thread waiting, each time
_COLLECT_MILLISECONDS = 250


def keep_responsive(parent: QObject) -> None:
    sys.setswitchinterval(_SWITCH_SECONDS)
    # Left alone, the collector runs on whichever thread allocates, and would destroy widgets there.
    gc.disable()
    timer = QTimer(parent, interval=_COLLECT_MILLISECONDS)
    timer.timeout.connect(_collect)
    timer.start()


def _collect() -> None:
    """The oldest generation that is due, as Python itself would choose it."""
    due = [count > limit for count, limit in zip(gc.get_count(), gc.get_threshold(), strict=True)]
    if due[0]:
        gc.collect(max(generation for generation, is_due in enumerate(due) if is_due))
