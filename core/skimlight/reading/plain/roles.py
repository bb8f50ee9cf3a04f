"""What each paragraph of a plain text is."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from skimlight.document import Role
from skimlight.progress import Progress, Stage
from skimlight.reading.cues import ends_sentence, is_page_number, role_by_wording, split_marker
from skimlight.reading.plain.front_matter import mark_contents, mark_title
from skimlight.reading.plain.habits import Habits, could_follow, habits_of
from skimlight.reading.plain.headings import (
    LONGEST,
    is_label,
    is_title_case,
    lists_divisions,
    look_of,
    without_marks,
)
from skimlight.reading.plain.mail import mark_headers
from skimlight.reading.plain.paragraph import Paragraph, Rank

_LONGEST_BARE_HEADING = 160
_LONGEST_TERSE_HEADING = 60
_MOST_HEADINGS_IN_A_ROW = 5
_CHAPTERS_OF_A_BOOK = 10
_FIRST_CHAPTER = re.compile(r"\w+ (?:1|I|ONE|One)\b")
_NOTE = re.compile(r"\^?\[(?:\d{1,3}\] (?![a-z]+ )|Footnote\b)")
# Most paragraphs are told at a glance: an ordinary word to start, and another before a closing mark.
_ORDINARY_START = re.compile(r"[“‘\"]?[A-Z][a-z’']*,? [a-z]{2}|[“„«]\w")
_CLOSING = frozenset(".”")


def assign_roles(paragraphs: Sequence[Paragraph], progress: Progress) -> None:
    for paragraph in paragraphs:
        text = paragraph.text
        is_ordinary = text[-1] in _CLOSING and not paragraph.underline and _ORDINARY_START.match(text)
        if not is_ordinary and paragraph.role is Role.BODY:
            progress(Stage.READING, 1, 1)
            _judge_alone(paragraph)
    shown = [paragraph for paragraph in paragraphs if paragraph.role is not Role.FURNITURE]
    mark_headers(shown)
    habits = habits_of(shown)
    mark_title(shown, habits)
    mark_contents(shown)
    _confirm_headings(shown, habits, progress)
    _fit_to_chapters(shown)


def _judge_alone(paragraph: Paragraph) -> None:
    text = paragraph.text
    if is_page_number(text) and not text.isupper():
        paragraph.role = Role.FURNITURE
    elif (role := role_by_wording(text)) and not (paragraph.underline and " " not in text):
        paragraph.role = role
    elif text.startswith("[Illustration"):
        paragraph.role = Role.CAPTION
    elif lists_divisions(text):
        paragraph.role = Role.CONTENTS
    elif _NOTE.match(text):
        paragraph.role = Role.FOOTNOTE
    elif look := look_of(paragraph):
        paragraph.look, paragraph.text = look, without_marks(text)


def _confirm_headings(paragraphs: Sequence[Paragraph], habits: Habits, progress: Progress) -> None:
    """Keep a bare line as a heading if prose follows. Many of them in a row are a list."""
    runs = [list(run) for _, run in groupby(paragraphs, lambda paragraph: paragraph.look is None)]
    for above, run, below in zip([[], *runs], runs, [*runs[1:], []], strict=False):
        doubtful = [paragraph for paragraph in run if paragraph.look and _is_doubtful(paragraph, habits)]
        if not doubtful:
            continue
        progress(Stage.READING, 1, 1)
        lead_in = above[-1].text[-1] if above else ""
        is_announced = lead_in in (":", "：")
        is_list = _count_on([*above[-1:], *run, *below[:1]]) or (is_announced and len(doubtful) > 2)
        crowded = len(doubtful) > _MOST_HEADINGS_IN_A_ROW or sum(not line.alone for line in doubtful) > 2
        for line in doubtful:
            opens_next = line is run[-1] and line.alone
            if is_list or (is_announced and split_marker(line.text)[0]) or (crowded and not opens_next):
                line.settle(Role.LIST_ITEM if above or below else Role.BODY)
            elif lead_in == "," or not _leads(line, below, habits):  # a name after a comma signs a letter
                line.settle(Role.BODY)


def _count_on(neighbours: Sequence[Paragraph]) -> bool:
    """Whether two of them in a row are numbered one after the other, as items are and headings are not."""
    markers = [split_marker(paragraph.text[:40])[0][:-1] for paragraph in neighbours]
    numbers = [int(marker) if marker.isdecimal() else -1 for marker in markers]
    return any(0 < number == following - 1 for number, following in pairwise(numbers))


def _is_doubtful(paragraph: Paragraph, habits: Habits) -> bool:
    rank = paragraph.look.rank if paragraph.look else None
    return rank is Rank.BARE or (rank is Rank.CAPITALS and (habits.shouts or habits.careless))


def _leads(line: Paragraph, below: Sequence[Paragraph], habits: Habits) -> bool:
    """Whether a bare line is the heading of the paragraphs below."""
    if habits.careless or not any(could_follow(paragraph, line) for paragraph in below[:3]):
        return False
    if is_title_case(line.text):
        return len(line.text) <= LONGEST and not (habits.shouts and ends_sentence(line.text))
    is_verse = not line.alone and 0 < line.indent <= below[0].indent + 4
    is_terse = habits.one_liners or (" " not in line.text and not line.text.isascii())
    return not is_verse and len(line.text) <= (_LONGEST_TERSE_HEADING if is_terse else _LONGEST_BARE_HEADING)


def _fit_to_chapters(paragraphs: Sequence[Paragraph]) -> None:
    """In a book whose chapters have no subheadings, the odd short line is a signature or an inscription."""
    places = [(at, paragraph.look) for at, paragraph in enumerate(paragraphs) if paragraph.look]
    divisions = [(at, look) for at, look in places if look.rank is Rank.DIVISION]
    if len(divisions) < _CHAPTERS_OF_A_BOOK:
        return
    (first, outermost), (last, _) = divisions[0], divisions[-1]
    strays = []
    for at, look in places:
        if first < at < last and look.rank > Rank.UNDERLINED:
            below = paragraphs[at + 1]
            if below.look not in (None, outermost) and _FIRST_CHAPTER.match(below.text):
                paragraphs[at].look = outermost  # an epilogue with chapters of its own
            elif look.rank >= Rank.CAPITALS and not look.style and not is_label(paragraphs[at - 1].text):
                strays.append(paragraphs[at])
    for paragraph in strays if 4 * len(strays) < len(divisions) else ():
        paragraph.settle(Role.BODY)
