"""Wrapped lines back into running text."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise

_SOFT_HYPHEN = "\xad"
_HYPHENS = "-\u2010"
_DASHES = "–—"
_LONGEST_WORD = 40
_LINES_PER_CALL = 1000
_STEM_LETTERS = 3  # how far past the break another word must agree, to count as a form of the same word

_PLAIN_ENDS = frozenset(map(chr, range(0xE00))).union("”’…") - {"-", "/", _SOFT_HYPHEN}
# Wide ranges are slow to compile, so that waits for their first use.
_UNSPACED = "[\u0e00-\u0fff\u1000-\u109f\u1780-\u17ff\u2e80-\u312f\u3190-\u9fff\uf900-\ufaff\uff00-\uff9f]"
_UNSPACED_LINE_END = rf"\n(?<={_UNSPACED}\n)[ \t]*+(?={_UNSPACED})"
_WORD = re.compile(r"[^\W\d_]+")
_COMPOUND = re.compile(rf"{_WORD.pattern}(?:[{_HYPHENS}]{_WORD.pattern})*")
_ADDRESS_END = re.compile(r"(?:://|www\.)\S*$")
# What follows the open hyphen in "pre- and post-war" or "Ein- und Ausgang".
_AFTER_OPEN_HYPHEN = re.compile(r"(?:and|und|oder|bzw\.|sowie|och|eller) |(?:or|to|en|of|et|ou) \w+-\w")
_USUAL_HEADS = frozenset(
    ["self", "well", "non", "cross", "half", "quasi", "worst", "best", "high", "low", "large", "small"]
)
_PREFIXES = frozenset(["semi", "multi"])
_USUAL_TAILS = frozenset(
    ["based", "specific", "related", "dependent", "driven", "oriented", "induced", "level", "scale", "term"]
)


def close_unspaced_lines(text: str) -> str:
    """Remove each line end that stands within a script without spaces, as a browser does."""
    return text if text.isascii() else re.sub(_UNSPACED_LINE_END, "", text)


class Joiner:
    """Knows a document's spelling, and so which hyphens at the ends of its lines are real.

    `lines` are the document's lines in reading order, or a fair share of them. They are read only if a
    hyphen has to be judged.
    """

    def __init__(self, lines: Iterable[str]) -> None:
        self._lines = lines

    def join(self, lines: Sequence[str]) -> str:
        """Join lines that are stripped and not empty."""
        if _PLAIN_ENDS.issuperset([line[-1] for line in lines]):
            return " ".join(lines)
        pieces: list[str] = []
        for before, after in pairwise(lines):
            dropped, glue = self.junction(before, after)
            pieces += (before[:-1] if dropped else before, glue)
        return "".join((*pieces, *lines[-1:]))

    def junction(self, before: str, after: str) -> tuple[int, str]:
        """How many characters go from the end of a line (0 or 1), and what comes before the next one."""
        last, first = before[-1:], after[:1]
        if last == _SOFT_HYPHEN:
            return 1, ""
        if last in _HYPHENS:
            return self._at_hyphen(before[-_LONGEST_WORD:-1], after[:_LONGEST_WORD])
        if last in _DASHES:
            return 0, " " if before[-2:-1] == " " else ""
        if last >= "\u0e00" and first >= "\u0e00" and re.search(_UNSPACED, last + first):
            return 0, ""
        if last == "/" and before[-2:-1].isalnum() and not first.isupper():
            return 0, ""
        return 0, " "

    def _at_hyphen(self, before: str, after: str) -> tuple[int, str]:
        if not before.rstrip("-") or before.rstrip("-").endswith(" "):
            return 0, " "
        left, right = _broken_word(before, after)
        if not left or not right or _ADDRESS_END.search(before):
            return 0, " " if _AFTER_OPEN_HYPHEN.match(after) else ""
        spelling = self._spelling
        if _AFTER_OPEN_HYPHEN.match(after) and (left + right).lower() not in spelling.words:
            return 0, " "
        return int(not spelling.has_hyphen(left, right, in_compound=before[: -len(left)].endswith("-"))), ""

    @cached_property
    def _spelling(self) -> "_Spelling":
        return _Spelling(list(self._lines))


def _broken_word(before: str, after: str) -> tuple[str, str]:
    left, right = _WORD.match(before[::-1]), _WORD.match(after)
    return left[0][::-1] if left else "", right[0] if right else ""


class _Spelling:
    """The words and hyphenated pairs that stand whole within a document's lines."""

    def __init__(self, lines: list[str]) -> None:
        chunks: Counter[str] = Counter()
        for start in range(0, len(lines), _LINES_PER_CALL):
            chunks.update(" ".join(lines[start : start + _LINES_PER_CALL]).lower().split())
        breaks = []
        for before, after in pairwise(lines):
            if before.endswith(("-", "\u2010", _SOFT_HYPHEN)) and after.strip():
                tail, head = before.rsplit(maxsplit=1)[-1].lower(), after.split(maxsplit=1)[0].lower()
                chunks.subtract((tail, head))
                breaks.append(_broken_word(tail[:-1], head))
        self.words: Counter[str] = Counter()
        self.pairs: Counter[tuple[str, str]] = Counter()
        for chunk, count in chunks.items():
            for compound in _COMPOUND.findall(chunk) if count > 0 else ():
                parts = _WORD.findall(compound)
                for part in parts:
                    self.words[part] += count
                for pair in pairwise(parts):
                    self.pairs[pair] += count
        self.ordered = sorted(self.words)
        self.heads = _USUAL_HEADS.union(head for head, _ in self.pairs)
        self.tails = _USUAL_TAILS.union(tail for _, tail in self.pairs)
        # Many editors wrap a line at a real hyphen, but never break a word.
        closed = sum(left + right in self.words for left, right in breaks if left and right)
        self.breaks_words = sum(pair in self.pairs for pair in breaks) <= 3 * closed + 2

    def has_hyphen(self, left: str, right: str, *, in_compound: bool) -> bool:
        head, tail = left.lower(), right.lower()
        hyphenated, closed = self.pairs[head, tail], self.words[head + tail]
        if hyphenated or closed:
            return hyphenated > closed
        if not self.breaks_words or len(head) == 1 or left[-1].isupper() != right[0].isupper():
            return True
        if self._begins_a_word(head + tail[:_STEM_LETTERS]) and len(tail) > 1:
            return False
        if in_compound and head in self.words and tail in self.words:
            return True
        if len(tail) <= _STEM_LETTERS:
            return False
        if head in _USUAL_HEADS or (tail in _USUAL_TAILS and len(head) > _STEM_LETTERS):
            return True
        if head in _PREFIXES and tail[0] in "aeiou":
            return True
        is_participle = len(head) > 4 and head.endswith("ed") and not head.endswith("eed")
        if is_participle and tail in self.words:
            return True
        both_are_words = len(head) > 2 and head in self.words and tail in self.words
        return both_are_words and (head in self.heads or tail in self.tails)

    def _begins_a_word(self, prefix: str) -> bool:
        place = bisect_left(self.ordered, prefix)
        return any(word.startswith(prefix) for word in self.ordered[place : place + 1])
