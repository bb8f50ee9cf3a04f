"""The pools of helper processes.

PDFium is native code that is not thread-safe, and a bad file can hang or crash it. In a process of its own
that costs one file, and several such processes use several cores. Nobody ever waits for a helper: if none
is idle another starts, so a page for the screen never queues behind a long read.
"""

import atexit
import math
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple, Self, TypeVar

from skimlight.errors import ReadError
from skimlight.helpers.serving import HELPER_FLAG, Reply

PATIENCE = 30.0
"""The seconds that a helper may spend on one result, such as one page."""
LONG_TEXT = 1_000_000
"""From this size on, a text repays the start of a helper."""
CORES = min(4, len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1)
"""As many as one piece of work may use."""
_TICK = 0.05
# On Linux, a helper takes memory in large pages and keeps what it frees: page faults cost it a tenth.
_MALLOC = ("hugetlb=1", "top_pad=8000000", "mmap_threshold=30000000", "trim_threshold=60000000")
_TUNING = {"GLIBC_TUNABLES": ":".join(f"glibc.malloc.{setting}" for setting in _MALLOC)}
_MOST_IDLE = 2 * CORES

T = TypeVar("T")
Job = Callable[[], Iterable[Any]]
"""It is sent to the helper, so it must be a module's function or a `partial` of one."""


class _Message(NamedTuple):
    helper: "_Helper"
    reply: Reply
    value: Any


class _Helper:
    def __init__(self, *, yielding: bool = False, preload: str = "skimlight") -> None:
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NO_WINDOW | yielding * subprocess.BELOW_NORMAL_PRIORITY_CLASS
        environment = _TUNING | os.environ
        if getattr(sys, "frozen", False):
            command = [sys.executable, HELPER_FLAG]
        else:
            # -P keeps the current folder, which may hold anyone's files, off the import path.
            program = f"import {preload}; from {Reply.__module__} import serve; serve()"
            command = [sys.executable, "-P", "-c", program]
            environment["PYTHONPATH"] = os.pathsep.join(filter(None, map(str, sys.path)))
        self.process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=environment,
            creationflags=flags,
        )
        if sys.platform != "win32" and yielding:
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self.process.pid, os.getpriority(os.PRIO_PROCESS, 0) + 5)
        self.inbox: SimpleQueue[_Message] = SimpleQueue()
        self.listener = threading.Thread(target=self._listen, name="Helper", daemon=True)
        self.listener.start()

    @property
    def is_alive(self) -> bool:
        assert self.process.stdin
        return not self.process.stdin.closed and self.process.poll() is None

    def send(self, job: Job) -> None:
        assert self.process.stdin
        with suppress(OSError):  # the listener reports a helper that has died
            # As bytes, it is off our hands before the helper has unpacked it.
            pickle.dump(pickle.dumps(job), self.process.stdin)
            self.process.stdin.flush()

    def kill(self) -> None:
        assert self.process.stdin
        self.process.kill()
        with suppress(OSError):
            self.process.stdin.close()

    def _listen(self) -> None:
        assert self.process.stdout
        with self.process.stdout as replies, suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                reply, value = pickle.load(replies)
                self.inbox.put(_Message(self, reply, value))
        self.process.kill()
        self.process.wait()
        crash = ReadError("It is damaged: the reader crashed on it.")
        self.inbox.put(_Message(self, Reply.FAILED, crash))


class _Pool:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.idle: list[_Helper] = []
        self.working: set[_Helper] = set()
        self.yielding = False
        """Whether new helpers run below this process's priority."""

    def take(self) -> _Helper:
        helper = self._living_idler() or _spares._living_idler() or _Helper(yielding=self.yielding)
        with self.lock:
            self.working.add(helper)
        return helper

    def _living_idler(self) -> _Helper | None:
        with self.lock:
            while self.idle and not self.idle[-1].is_alive:
                self.idle.pop().kill()
            return self.idle.pop() if self.idle else None

    def give_back(self, helper: _Helper, *, reusable: bool) -> None:
        with self.lock:
            self.working.discard(helper)
            if reusable and len(self.idle) < _MOST_IDLE:
                self.idle.append(helper)
            else:
                helper.kill()

    def dismiss_idle(self) -> None:
        with self.lock:
            for helper in self.idle:
                helper.kill()  # it stays listed, so that `close` sees it out

    def close(self) -> None:
        with self.lock:
            helpers, self.idle = [*self.idle, *self.working], []
        for helper in helpers:
            helper.kill()
        for helper in helpers:
            helper.listener.join(timeout=1)


# Each kind of work has helpers of its own, so that they load only its libraries, and only once.
_POOLS = page_pool, copy_pool, text_pool, _spares = _Pool(), _Pool(), _Pool(), _Pool()


def _leave_helpers_to_parent() -> None:
    """A forked child must neither talk to its parent's helpers nor keep their pipes open."""
    for pool in _POOLS:
        for helper in (*pool.idle, *pool.working):
            if (requests := helper.process.stdin) and not requests.closed:
                with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
                    os.dup2(nowhere.fileno(), requests.fileno())
        pool.lock, pool.idle, pool.working = threading.Lock(), [], set()


for _pool in _POOLS:
    atexit.register(_pool.close)
if sys.platform != "win32":
    os.register_at_fork(after_in_child=_leave_helpers_to_parent)


def start_spare(preload: str) -> None:
    """Start a helper for whichever work comes first, so that it loads a module while the caller does."""
    with suppress(OSError):  # it may never be needed
        _spares.give_back(_Helper(preload=preload), reusable=True)


def spare_cores() -> int:
    return max(1, CORES - len(page_pool.working))


class Work:
    """Jobs that run at once, each in a helper. Leaving the `with` block ends those that are unfinished."""

    def __init__(self, *jobs: Job, pool: _Pool = page_pool) -> None:
        self._jobs, self._pool = jobs, pool
        self._inbox: SimpleQueue[_Message] = SimpleQueue()
        self._last_heard: dict[_Helper, float] = {}

    def __enter__(self) -> Self:
        for job in self._jobs:
            helper = self._pool.take()
            helper.inbox = self._inbox
            self._last_heard[helper] = time.monotonic()
            helper.send(job)
        return self

    def __exit__(self, *exception: object) -> None:
        for helper in self._last_heard:
            self._pool.give_back(helper, reusable=False)

    def results(self, tick: Callable[[], None] = lambda: None, patience: float = 0) -> Iterator[Any]:
        """What the jobs yield, as it comes. `tick` is called often, and may raise to stop them."""
        while self._last_heard:
            tick()
            try:
                helper, reply, value = self._inbox.get(timeout=_TICK)
            except Empty:
                if time.monotonic() - min(self._last_heard.values()) > (patience or PATIENCE):
                    raise ReadError("It is damaged or too complex: the reader got stuck on it.") from None
                continue
            if helper not in self._last_heard:
                continue
            if reply is Reply.RESULT:
                self._last_heard[helper] = time.monotonic()
                yield value
                continue
            del self._last_heard[helper]
            self._pool.give_back(helper, reusable=helper.process.returncode is None)
            if reply is Reply.FAILED:
                raise value


@contextmanager
def work_on_text(
    job: Callable[[], Iterable[T]], size: int, tick: Callable[[], None]
) -> Iterator[Iterable[T]]:
    """What the job yields. For a long text it starts at once in a helper, beside whatever the caller does."""
    if size < LONG_TEXT:
        yield job()
    else:
        with Work(job, pool=text_pool) as work:
            yield work.results(tick, patience=math.inf)
