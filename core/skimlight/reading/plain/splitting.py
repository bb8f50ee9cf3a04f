"""Lines into paragraphs."""

import re
import sys
from collections.abc import Iterator
from itertools import chain, islice, pairwise
from typing import NamedTuple

from skimlight.document import Role
from skimlight.progress import Progress, Stage
from skimlight.reading.cleaning import clean_text
from skimlight.reading.cues import BULLETS, ends_sentence, is_contents_entry, is_section_name, split_marker
from skimlight.reading.joining import Joiner
from skimlight.reading.plain.pages import Page
from skimlight.reading.plain.paragraph import Paragraph
from skimlight.reading.plain.wrapping import FULL, is_double_spaced, opens_turn, wrap_width

_SAMPLE_LINES = 2000
_VOCABULARY_LINES = 10_000
_LINES_PER_STRETCH = 50_000  # few enough to join without holding up other threads
_PAGES_PER_PARAGRAPH = 100
_LONGEST_ROW = 1000
_RULE = re.compile(r"\s*([-=~_*#^+─═])\1{2,}")
_CELL_GAP = re.compile(r"(?<![.!?:;\"”’ ]) {3,}|\t+|\|")
_BRACKETED_NUMBER = re.compile(r"\[\d{1,3}\] ")
_MAY_END_A_PARAGRAPH = frozenset('.!?:;"”’»)…。！？：」』؟।0123456789|')


def find_paragraphs(pages: list[Page], progress: Progress) -> list[Paragraph]:
    def all_lines() -> Iterator[str]:
        return chain.from_iterable(page.lines for page in pages)

    total = sum(len(page.lines) for page in pages)
    start = max(0, total - _SAMPLE_LINES) // 2
    sample = list(islice(all_lines(), start, start + _SAMPLE_LINES))
    if is_double_spaced(sample):
        for page in pages:
            page.lines = [line for above, line in pairwise(["", *page.lines]) if line or not above]
        sample = list(filter(None, sample))
    splitter = _Splitter(wrap_width(sample), Joiner(islice(all_lines(), _VOCABULARY_LINES)))

    paragraphs: list[Paragraph] = []
    furniture: list[Paragraph] = []  # waits until the paragraph that it interrupts has ended
    done = 0
    for page in pages:
        furniture += _furniture(page.head, page)
        turned = bool(paragraphs)
        for lines in _stretches(page.lines):
            for paragraph in splitter.split(lines, page.number):
                if turned and _runs_on(paragraphs[-1], paragraph):
                    _continue(paragraphs[-1], paragraph, splitter.joiner)
                elif paragraph.text:
                    paragraphs += (*furniture, paragraph)
                    furniture = []
                turned = False
                done += paragraph.line_count + 1
                progress(Stage.READING, min(done, total), total)
        furniture += _furniture(page.foot, page)
    return paragraphs + furniture


def _stretches(lines: list[str]) -> Iterator[list[str]]:
    """The lines between blank ones, without the marks that quote them in an e-mail."""
    stretch: list[str] = []
    for line in chain(lines, [""]):
        if line:
            stretch.append(line)
            if len(stretch) < _LINES_PER_STRETCH:
                continue
        elif not stretch:
            continue
        is_quoted = stretch[-1][0] == ">" and {line[0] for line in stretch[1:]} == {">"}
        if is_quoted and stretch[0][0] == ">":
            yield from _stretches([line.lstrip("> ") for line in stretch])
        elif is_quoted and stretch[0][-1] == ":":  # "Ann wrote:"
            yield from _stretches([stretch[0], "", *(line.lstrip("> ") for line in stretch[1:])])
        else:
            yield stretch
        stretch = []


def _furniture(lines: list[str], page: Page) -> list[Paragraph]:
    return [Paragraph(text, role=Role.FURNITURE, page=page.number) for text in map(clean_text, lines) if text]


def _runs_on(above: Paragraph, below: Paragraph) -> bool:
    """Whether a sentence crosses the page break between them."""
    if above.role is not Role.BODY or below.role is not Role.BODY or below.underline or not below.text:
        return False
    if (
        ends_sentence(above.text)
        or split_marker(below.text)[0]
        or len(above.page_turns) == _PAGES_PER_PARAGRAPH
    ):
        return False
    return below.text[0].islower() or (above.line_count > 1 and ends_sentence(below.text))


def _continue(above: Paragraph, below: Paragraph, joiner: Joiner) -> None:
    above.text = joiner.join([above.text, below.text])
    above.page_turns += ((len(above.text) - len(below.text), below.page or 0),)
    above.line_count += below.line_count


class _Splitter(NamedTuple):
    """Finds the paragraphs in lines that have no blank line between them."""

    width: int
    joiner: Joiner

    def split(self, lines: list[str], page: int | None) -> Iterator[Paragraph]:
        count = len(lines)
        if count == 1:
            yield self._paragraph(lines, True, "", page)
            return
        width = self.width or wrap_width(lines[:_SAMPLE_LINES])
        full = int(FULL * width) or sys.maxsize
        run_on = bool(width) or not _starts_freely(lines[:_SAMPLE_LINES])
        start = 0
        for end, (above, line) in enumerate(pairwise(lines), 1):
            # Nearly every line of a wrapped book takes this short way.
            wraps = len(above) >= full and line[0].isalpha() and above[-1] not in _MAY_END_A_PARAGRAPH
            if (wraps and ":" not in line and line[1:2] not in ".)") or end == start:
                continue
            if _RULE.fullmatch(line) and end - start <= 2 and not _RULE.fullmatch(above):
                yield self._paragraph(lines[start:end], True, line[-1], page)
                start = end + 1
            elif _is_break(lines[start], above, line, width, run_on):
                yield self._paragraph(lines[start:end], False, "", page)
                start = end
        if start < count:
            yield self._paragraph(lines[start:], start == 0, "", page)

    def _paragraph(self, lines: list[str], alone: bool, underline: str, page: int | None) -> Paragraph:
        stripped = list(map(str.lstrip, lines))
        text = clean_text(self.joiner.join(stripped))
        role = Role.BODY
        if len(lines) == 1 and not underline:
            if is_contents_entry(text):
                role = Role.CONTENTS
            elif _is_row(stripped[0]):
                role = Role.TABLE
        indent = len(lines[0]) - len(stripped[0])
        return Paragraph(text, role, page, indent, len(lines), alone, underline)


def _starts_freely(lines: list[str]) -> bool:
    """Whether a small letter is no sign of a wrapped line here, as the writer starts lines with one."""
    after_stops = [line.lstrip() for above, line in pairwise([".", *lines]) if ends_sentence(above)]
    small = sum(line[0].islower() for line in after_stops)
    return 5 * small > len(after_stops) or not any(map(ends_sentence, lines))


def _is_row(line: str) -> bool:
    if len(line) > _LONGEST_ROW or not ("   " in line or "\t" in line or "|" in line):
        return False
    cells = [cell for cell in _CELL_GAP.split(split_marker(line)[1]) if cell]
    if len(cells) == 2:
        return line[0] == "|" or not any(map(str.isalpha, cells[1]))
    return len(cells) > 2 and not ends_sentence(line) and max(map(len, cells)) < 60


def _is_break(first: str, above: str, line: str, width: int, run_on: bool) -> bool:
    """Whether `line` opens a new paragraph, after one that runs from `first` to `above`."""
    text, before = line.lstrip(), above.lstrip()
    closed = ends_sentence(before)
    short = len(above) < FULL * width and len(above) + len(text[:40].split(maxsplit=1)[0]) < 0.9 * width
    ended = short or not width or len(above) > 2 * width
    if not text[0].isalpha() or text[1:2] in ".)" or text[0] in "ivx":
        marker = split_marker(text)[0]
        if marker or _BRACKETED_NUMBER.match(text):
            in_list = split_marker(first.lstrip())[0] or _BRACKETED_NUMBER.match(first.lstrip())
            certain = marker and marker in BULLETS
            if certain or closed or before[-1] in ":;：" or (in_list and marker[-1:] != "–") or ended:
                return not (marker[:-1].isalpha() and marker[-1] == "." and not in_list and before[-1] != ":")
        if _RULE.fullmatch(text) or text.startswith(("# ", "## ", "### ")):
            return True
    if above is first and (_RULE.fullmatch(before) or _is_row(before) or is_contents_entry(before)):
        return True
    if (closed or ended or before[-1] == ":") and (_is_row(text) or is_contents_entry(text)):
        return True
    if opens_turn(text) and (opens_turn(first.lstrip()) or (closed and ended)):
        return True
    if text[0].islower() and run_on and not closed:
        return is_section_name(before) and above is first and before[0].isupper()
    if ended:
        return not (width and before[-1] in ",，、" and len(before) > width / 2)
    indented = len(line) - len(text) > len(above) - len(before) and not split_marker(first.lstrip())[0]
    return closed and indented
