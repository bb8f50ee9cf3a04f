"""What the worker has drawn and located for the pages in view, kept within a bound."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QImage

from skimlight.errors import SkimlightError
from skimlight.progress import Progress
from skimlight_desktop.views.matches import Matches
from skimlight_desktop.views.pages import sheets
from skimlight_desktop.views.pages.sheets import Pile, Placed
from skimlight_desktop.worker import Job, Worker

MAX_BYTES = 96 * 2**20
_MAX_SHEETS = 60
_MAX_MATCHES = 300


class Supplied:
    """What is known of one sheet so far."""

    def __init__(self) -> None:
        self.image, self.scale = QImage(), 0.0
        self.placed: Placed | None = None
        self.matches: Matches | None = None
        self.found: dict[int, list[QRectF]] = {}
        self.fault = ""


class _Task(NamedTuple):
    key: Hashable
    work: Callable[[Progress], Any]
    keep: Callable[[Any], None]


class Supply(QObject):
    arrived = Signal()

    def __init__(self, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = worker
        self._sheets: OrderedDict[int, Supplied] = OrderedDict()
        self._jobs: dict[Hashable, Job] = {}
        self._wanted = 0

    def __getitem__(self, row: int) -> Supplied:
        return self._sheets.get(row) or Supplied()

    @property
    def bytes_held(self) -> int:
        return sum(sheet.image.sizeInBytes() for sheet in self._sheets.values())

    def clear(self) -> None:
        self._cancel(list(self._jobs))
        self._sheets.clear()

    def want(self, pile: Pile, scales: dict[int, float], matches: Matches) -> None:
        """Work on these sheets at these scales, the first first, and on no others."""
        self._wanted, stale = len(scales), set(self._jobs)
        for urgency, (row, scale) in zip(count(-1, -1), scales.items(), strict=False):
            sheet = self._sheets.setdefault(row, Supplied())
            self._sheets.move_to_end(row)
            for key, work, keep in () if sheet.fault else _tasks(pile, row, sheet, scale, matches):
                stale.discard(key)
                if key not in self._jobs:
                    done, failed = partial(self._keep, key, keep), partial(self._fail, key, sheet)
                    self._jobs[key] = self._worker.submit(work, done=done, failed=failed, priority=urgency)
                self._jobs[key].priority = urgency
        self._cancel(stale)
        self._trim()

    def _keep(self, key: Hashable, keep: Callable[[Any], None], result: object) -> None:
        del self._jobs[key]
        keep(result)
        self._trim()
        self.arrived.emit()

    def _fail(self, key: Hashable, sheet: Supplied, error: SkimlightError) -> None:
        self._keep(key, partial(setattr, sheet, "fault"), str(error))

    def _cancel(self, keys: Iterable[Hashable]) -> None:
        for key in keys:
            self._jobs.pop(key).cancel()

    def _trim(self) -> None:
        while len(self._sheets) > self._wanted and (
            len(self._sheets) > _MAX_SHEETS or self.bytes_held > MAX_BYTES
        ):
            self._sheets.popitem(last=False)


def _tasks(pile: Pile, row: int, sheet: Supplied, scale: float, matches: Matches) -> Iterable[_Task]:
    def keep_image(image: QImage) -> None:
        sheet.image, sheet.scale = image, scale

    def keep_placed(placed: Placed) -> None:
        sheet.placed = placed
        for number in placed.bars:
            pile.shares[number] = min(1, max(0, placed.rects[number][0].top() / pile.sizes[row, 1]))

    def keep_found(found: dict[int, list[QRectF]]) -> None:
        sheet.found, sheet.matches = found, matches

    if sheet.scale != scale:
        yield _Task((row, scale), lambda _: sheets.draw(pile.sheets[row], scale), keep_image)
    if sheet.placed is None:
        yield _Task(row, partial(sheets.place, pile, row), keep_placed)
    if matches and sheet.matches is not matches:
        yield _Task((row, matches), partial(_find, pile, row, matches), keep_found)


def _find(pile: Pile, row: int, matches: Matches, progress: Progress) -> dict[int, list[QRectF]]:
    numbers = ((pile.first <= row) & (pile.last >= row)).nonzero()[0].tolist()
    indices = [index for number in numbers for index in matches.within(number, number + 1)][:_MAX_MATCHES]
    stretches = [
        pile.analysis.sentences[matches.numbers[index]]._replace(
            start=matches.starts[index], end=matches.ends[index]
        )
        for index in indices
    ]
    return dict(zip(indices, sheets.rects_of(pile.sheets[row], stretches, progress), strict=True))
