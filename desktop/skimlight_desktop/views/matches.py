"""Finding typed words in an analysis."""

import re
import unicodedata
from array import array
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain
from typing import TYPE_CHECKING

from skimlight.document import Role
from skimlight.progress import Progress, Stage

if TYPE_CHECKING:
    from skimlight.analysis import Sentences

# What is typed with the keyboard's marks also finds the printer's.
_ALIKE = ("'’‘", '"“”„«»', "-‐‑–—")
_ACCENTED = (range(0xC0, 0x500), range(0x1E00, 0x2000))  # Latin, Greek and Cyrillic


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
    """Search past case and accents, and leave out the furniture, which the reader hides."""
    query = re.sub(r"\s+", " ", query)
    pattern = re.compile("".join(map(_pattern_for, query)), re.IGNORECASE)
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


@cache
def _pattern_for(typed: str) -> str:
    letters = map(chr, chain(*_ACCENTED))
    accented = "".join(each for each in letters if unicodedata.normalize("NFD", each)[0] == typed.lower())
    alike = next((marks for marks in _ALIKE if typed in marks), typed + accented)
    return f"[{re.escape(alike)}]"
