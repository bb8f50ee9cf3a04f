"""Exporting a whole list. This runs on the worker; a document that fails is noted, and the rest go on."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from skimlight.errors import ExportError
from skimlight.exporting import Options, export, export_into
from skimlight.exporting.formats import Format
from skimlight.exporting.wording import plain
from skimlight.log import explain_failure
from skimlight.progress import Cancelled, Progress, Stage

if TYPE_CHECKING:
    from skimlight import Summary


@dataclass(frozen=True)
class Item:
    name: str
    path: Path | None
    password: str | None = field(repr=False)
    summarize: Callable[[Progress], Summary]


class BulkExport:
    def __init__(self, items: Sequence[Item], format: Format, options: Options) -> None:
        self._items, self._format, self._options = items, format, options
        self._done = 0
        self.failures: list[str] = []

    def write_each(self, folder: Path, progress: Progress) -> None:
        written: set[Path] = set()
        report = self._by_document(progress)
        for item, summary in self._summaries(report):
            options = self._options | Options(password=item.password, progress=report)
            with self._noting_failure(item):
                written.update(export_into(summary, folder, self._format, taken=written, **options))

    def write_digest(self, path: Path, spare: Sequence[Path], progress: Progress) -> None:
        report = self._by_document(progress)
        summaries = (summary for _, summary in self._summaries(report))
        spare = [*spare, *(item.path for item in self._items if item.path)]
        try:
            export(summaries, path, self._format, spare=spare, **self._options | Options(progress=report))
        except ExportError:
            if len(self.failures) < len(self._items):  # otherwise the documents' own causes say more
                raise

    def _by_document(self, progress: Progress) -> Progress:
        return lambda *_: progress(Stage.EXPORTING, self._done, len(self._items))

    def _summaries(self, report: Progress) -> Iterator[tuple[Item, Summary]]:
        for item in self._items:
            report(Stage.EXPORTING, 0, 0)
            with self._noting_failure(item):
                yield item, item.summarize(report)
            self._done += 1

    @contextmanager
    def _noting_failure(self, item: Item) -> Iterator[None]:
        try:
            yield
        except Cancelled:
            raise
        except Exception as error:
            self.failures.append(f"{plain(item.name)}: {explain_failure(error)}")
