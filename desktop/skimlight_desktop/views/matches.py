"""Finding typed words in an analysis."""

import re
from array import array
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from skimlight.document import Role
from skimlight.progress import Progress, Stage

if TYPE_CHECKING:
    from skimlight.analysis import Sentences

# What is typed with the keyboard's marks also finds the printer's.
_ALIKE = ("'’‘", '"“”„«»', "-‐‑–—")


@dataclass(frozen=True, eq=False)
class Matches:
    """Each match's sentence, and its offsets in that sentence's block."""

    numbers: Sequence[int] = ()
    starts: Sequence[int] = ()
    ends: Sequence[int] = ()

    def __len__(self) -> int:
        return len(self.numbers)

    def within(self, first: int, stop: int) -> range:
        """The indices of the matches in some consecutive sentences."""
        return range(bisect_left(self.numbers, first), bisect_left(self.numbers, stop))


def find_matches(sentences: "Sentences", query: str, progress: Progress) -> Matches:
    """Search in any letter case, and leave out the furniture, which the reader hides."""
    query = re.sub(r"\s+", " ", query)
    parts = (next((f"[{alike}]" for alike in _ALIKE if mark in alike), re.escape(mark)) for mark in query)
    pattern = re.compile("".join(parts), re.IGNORECASE)
    numbers, starts, ends = array("i"), array("i"), array("i")
    columns = (sentences.source, sentences.block, sentences.start, sentences.end)
    for number, (source, index, start, end) in enumerate(zip(*(each.data for each in columns), strict=True)):
        if number % 500 == 0:
            progress(Stage.READING, number, len(sentences))
        block = sentences.documents[source].blocks[index]
        if block.role is not Role.FURNITURE:
            for match in pattern.finditer(block.text, start, end + len(query)):
                if match.start() < end:
                    numbers.append(number)
                    starts.append(match.start())
                    ends.append(match.end())
    return Matches(numbers, starts, ends)
