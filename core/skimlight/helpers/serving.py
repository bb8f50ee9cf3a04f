"""The helper's side: run the jobs that come on standard input, and end when it closes."""

import gc
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterable
from enum import Enum, auto
from queue import SimpleQueue
from typing import BinaryIO, NoReturn

from skimlight.errors import ReadError, SkimlightError

HELPER_FLAG = "--helper"
_MOST_MEMORY = 4 << 30  # a small file can unpack to more than the machine has


class Reply(Enum):
    RESULT = auto()
    DONE = auto()
    FAILED = auto()


def serve_if_helper() -> None:
    """A frozen program calls this first. If it was started as a helper, the call never returns."""
    if sys.argv[1:] == [HELPER_FLAG]:
        serve()


def serve() -> NoReturn:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's business
    _cap_memory()
    gc.set_threshold(50_000)  # a page makes many small objects, and no cycles
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in 0, 1:  # so that no library's printing gets among the replies
        os.dup2(nowhere, stream)
    jobs: SimpleQueue[Callable[[], Iterable[object]]] = SimpleQueue()
    threading.Thread(target=_receive, args=(requests, jobs), daemon=True).start()

    def send(reply: Reply, value: object = None) -> None:
        replies.write(pickle.dumps((reply, value)))
        replies.flush()

    while True:
        job = jobs.get()
        try:
            for result in job():
                send(Reply.RESULT, result)
        except SkimlightError as error:
            send(Reply.FAILED, error)
        except MemoryError:
            send(Reply.FAILED, ReadError("It is damaged or too complex: reading it takes too much memory."))
        except Exception as error:
            send(Reply.FAILED, _without_text(error))
        else:
            send(Reply.DONE)


def _receive(requests: BinaryIO, jobs: "SimpleQueue[Callable[[], Iterable[object]]]") -> None:
    """The pipe closes however the parent ends, and this thread sees it even while PDFium hangs."""
    try:
        while True:
            jobs.put(pickle.loads(pickle.load(requests)))
    finally:
        os._exit(0)


def _cap_memory() -> None:
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if soft == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, hard))


def _without_text(error: Exception) -> RuntimeError:
    """The kind and place of a fault. Its own message may quote the document."""
    from traceback import format_tb

    return RuntimeError(f"{type(error).__name__} in a helper:\n{''.join(format_tb(error.__traceback__))}")
