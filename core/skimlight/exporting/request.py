"""What every format is given beside the summaries."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from skimlight.progress import Progress, Stage, no_progress

T = TypeVar("T")
Passwords = str | Mapping[int, str] | None
"""One for all sources, or each source's own."""
_BATCH = 200  # few enough that no single call holds up another thread


@dataclass(frozen=True)
class Request:
    digest: bool = False
    """Whether the file may hold several summaries."""
    grouped: bool = False
    paragraphs: bool = False
    source: int = 0
    """Which document a highlighted PDF copies."""
    password: Passwords = field(default=None, repr=False)
    progress: Progress = no_progress

    def batches(self, items: Sequence[T]) -> Iterator[Sequence[T]]:
        """The items, a few at a time, with progress and so a chance to cancel in between."""
        for start in range(0, len(items), _BATCH):
            self.progress(Stage.EXPORTING, start, len(items))
            yield items[start : start + _BATCH]

    def each(self, items: Sequence[T]) -> Iterator[T]:
        for batch in self.batches(items):
            yield from batch
