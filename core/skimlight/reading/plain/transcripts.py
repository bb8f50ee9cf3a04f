"""Subtitles and timed transcripts, whose lines are cut by the clock and not by the sentence."""

import re
from collections.abc import Sequence

from skimlight.progress import Progress, Stage
from skimlight.reading.plain.wrapping import opens_turn

_SAMPLE_LINES = 200
_LINES_PER_TIME = 5  # at most
_TIME = re.compile(r"\s*(?:\d\d?:)?\d\d?:\d\d(?:[.,]\d+)?(?P<span> --> \d.*)?|WEBVTT\b.*")
_STYLE_TAG = re.compile(r"</?(?:[ibuc]|font|v)\b[^<>]{0,80}>")


def is_timed(lines: Sequence[str]) -> bool:
    """In an agenda, too, times have lines of their own. But there no sentence runs on past one."""
    sample = list(filter(None, lines[:_SAMPLE_LINES]))
    times = list(filter(None, map(_TIME.fullmatch, sample)))
    if len(times) < 2 or _LINES_PER_TIME * len(times) < len(sample):
        return False
    return any(time["span"] for time in times) or 2 * sum(line[0].islower() for line in sample) > len(times)


def part_times(lines: Sequence[str], progress: Progress) -> tuple[list[str], list[str]]:
    """What is said, as a line for each speaker's turn, and the times with their counters."""
    turns: list[list[str]] = []
    times: list[str] = []
    for line, below in zip(lines, [*lines[1:], ""], strict=True):
        progress(Stage.READING, 0, 1)
        if _TIME.fullmatch(line) or (line.isdecimal() and " --> " in below):
            times.append(line)
        elif spoken := _STYLE_TAG.sub("", line).strip():
            if not turns or opens_turn(spoken):
                turns.append([])
            turns[-1].append(spoken)
    return [line for turn in turns for line in (" ".join(turn), "")], times
