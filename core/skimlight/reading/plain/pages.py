"""Text into pages of lines, with what is no part of the work set aside."""

import re
from collections import Counter
from dataclasses import dataclass, field

from skimlight.limits import check_lines
from skimlight.progress import Progress, Stage
from skimlight.reading.cues import ends_sentence, is_page_number
from skimlight.reading.plain.transcripts import is_timed, part_times

_SLICE = 200_000  # characters in one call, so that other threads get their turn
_EDGE_LINES = 2
_LONGEST_RUNNING_HEAD = 150
_NUMBER = re.compile(r"\d+")
_CHAPTER_OPENER = re.compile(r"\S+ \d+\.?")

_GUTENBERG_START = re.compile(r"\*\*\* ?START OF TH\w+ PROJECT GUTENBERG|\*END\*THE SMALL PRINT")
_GUTENBERG_END = re.compile(r"(?:\*\*\* ?END|End) (?i:of (?:th\w+ )?Project Gutenberg)")
_GUTENBERG_LINES = 600  # the licence is shorter than this


@dataclass
class Page:
    number: int | None
    """None in a text without form feeds, which is a single page."""
    lines: list[str]
    head: list[str] = field(default_factory=list)
    foot: list[str] = field(default_factory=list)


def split_pages(text: str, progress: Progress) -> list[Page]:
    check_lines(text)
    sheets = text.split("\f")
    if len(sheets) > 1 and not sheets[-1].strip():
        sheets.pop()
    pages = [
        Page(number if len(sheets) > 1 else None, _lines(sheet, progress))
        for number, sheet in enumerate(sheets, 1)
    ]
    if len(pages) > 1:
        _set_aside_running_heads(pages, progress)
    elif is_timed(pages[0].lines):
        pages[0].lines, pages[0].foot = part_times(pages[0].lines, progress)
    _set_aside_gutenberg_notices(pages[0], pages[-1])
    return pages


def _lines(text: str, progress: Progress) -> list[str]:
    lines: list[str] = []
    start = 0
    while start < len(text):
        progress(Stage.READING, 0, 1)
        end = text.find("\n", start + _SLICE) + 1 or text.find("\r", start + _SLICE) + 1 or len(text)
        # A paragraph separator is a blank line; CR CR LF is a CR LF that was converted twice.
        piece = text[start:end].replace("\u2029", "\n\n")
        piece = piece.replace("\r\r\n", "\n") if "\r" in piece else piece
        lines += map(str.rstrip, piece.splitlines())
        start = end
    return lines


def _set_aside_running_heads(pages: list[Page], progress: Progress) -> None:
    """A running head comes back, but for its numbers, at the edge of several pages."""
    counts: Counter[str] = Counter()
    for page in pages:
        progress(Stage.READING, 0, 1)
        filled = list(filter(None, page.lines))
        counts.update({_pattern(line) for line in filled[:_EDGE_LINES] + filled[-_EDGE_LINES:]})

    def is_running(line: str) -> bool:
        if is_page_number(line):
            return True
        if len(line) > _LONGEST_RUNNING_HEAD or _CHAPTER_OPENER.fullmatch(line):
            return False
        return counts[_pattern(line)] >= max(
            2, len(pages) // 2 if ends_sentence(line) else min(3, len(pages))
        )

    for page in pages:
        progress(Stage.READING, 0, 1)
        for aside in (page.foot, page.head):
            while page.lines:
                line = page.lines[-1].strip()
                if line and (len(aside) == _EDGE_LINES or not is_running(line)):
                    break
                page.lines.pop()
                aside += [line] if line else []
            page.lines.reverse()
        page.foot.reverse()


def _pattern(line: str) -> str:
    return " ".join(_NUMBER.sub("#", line[: 2 * _LONGEST_RUNNING_HEAD]).split())


def _set_aside_gutenberg_notices(first: Page, last: Page) -> None:
    for number, line in enumerate(first.lines[:_GUTENBERG_LINES], 1):
        if _GUTENBERG_START.match(line):
            first.head += first.lines[:number]
            del first.lines[:number]
            break
    for number in range(max(0, len(last.lines) - _GUTENBERG_LINES), len(last.lines)):
        if _GUTENBERG_END.match(last.lines[number]):
            last.foot[:0] = last.lines[number:]
            del last.lines[number:]
            break
