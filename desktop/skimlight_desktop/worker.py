"""A thread that runs jobs one at a time, and reports on the window's thread."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QThread, Signal

from skimlight.errors import SkimlightError
from skimlight.log import explain_failure
from skimlight.progress import Cancelled, Progress, Stage, no_progress

T = TypeVar("T")
_SECONDS_BETWEEN_REPORTS = 0.05


@dataclass(eq=False)
class Job:
    work: Callable[[Progress], Any]
    done: Callable[[Any], None]
    failed: Callable[[SkimlightError], None]
    progress: Progress
    priority: int
    """The waiting job with the highest priority runs next. It may be changed at any time."""
    cancelled: bool = False

    def cancel(self) -> None:
        """From now on, none of the job's callbacks is called."""
        self.cancelled = True


class Worker(QThread):
    _reported = Signal(object, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._waiting: list[Job] = []
        self._changed = threading.Condition()
        self._stopping = False
        self._reported.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def submit(
        self,
        work: Callable[[Progress], T],
        *,
        done: Callable[[T], None],
        failed: Callable[[SkimlightError], None],
        progress: Progress = no_progress,
        priority: int = 0,
    ) -> Job:
        job = Job(work, done, failed, progress, priority)
        with self._changed:
            self._waiting.append(job)
            self._changed.notify()
        if not self._stopping:
            self.start()
        return job

    def dismiss(self) -> None:
        """Drop all jobs, and take no more."""
        with self._changed:
            self._stopping = True
            self._changed.notify()

    def stop(self) -> None:
        """Drop all jobs, and wait for the running one to notice."""
        self.dismiss()
        self.wait()

    def run(self) -> None:
        while job := self._next():
            self._perform(job)
            del job  # or an idle thread would keep the last job's document alive

    def _next(self) -> Job | None:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._stopping)
            if self._stopping:
                return None
            job = max(self._waiting, key=lambda job: job.priority)
            self._waiting.remove(job)
            return job

    def _perform(self, job: Job) -> None:
        reported = 0.0

        def progress(stage: Stage, done: int, total: int) -> None:
            nonlocal reported
            if job.cancelled or self._stopping:
                raise Cancelled
            if (now := time.monotonic()) - reported > _SECONDS_BETWEEN_REPORTS:
                reported = now
                self._reported.emit(job, partial(job.progress, stage, done, total))

        try:
            if not job.cancelled:
                self._reported.emit(job, partial(job.done, job.work(progress)))
        except Cancelled:
            pass
        except SkimlightError as error:
            self._reported.emit(job, partial(job.failed, error))
        except Exception as error:
            self._reported.emit(job, partial(job.failed, SkimlightError(explain_failure(error))))

    def _deliver(self, job: Job, callback: Callable[[], None]) -> None:
        if not (job.cancelled or self._stopping):
            callback()


class Latest:
    """Runs one kind of job on a worker. Each request cancels the one before, so no stale result arrives."""

    def __init__(self, worker: Worker, priority: int = 0) -> None:
        self._worker, self._priority = worker, priority
        self._job: Job | None = None

    def submit(
        self,
        work: Callable[[Progress], T],
        *,
        done: Callable[[T], None],
        failed: Callable[[SkimlightError], None],
        progress: Progress = no_progress,
    ) -> None:
        self.cancel()
        self._job = self._worker.submit(
            work, done=done, failed=failed, progress=progress, priority=self._priority
        )

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
