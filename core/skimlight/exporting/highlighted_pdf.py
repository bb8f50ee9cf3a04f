"""A copy of the source PDF, with a standard Highlight annotation on each chosen sentence."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from skimlight.exporting.request import Request

if TYPE_CHECKING:
    from skimlight.ranking.selection import Summary


def write(summaries: Iterable[Summary], request: Request) -> Iterator[bytes]:
    raise NotImplementedError
