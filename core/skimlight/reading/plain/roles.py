"""What each paragraph of a plain text is."""

import re
from collections import Counter
from itertools import groupby

from skimlight.document import Block, Role
from skimlight.progress import Progress, Stage
from skimlight.reading.cues import (
    ends_sentence,
    is_contents_heading,
    is_page_number,
    opens_caption,
    split_marker,
)
from skimlight.reading.plain.headings import (
    LONGEST,
    Heading,
    Outline,
    Rank,
    as_heading,
    is_title_case,
    lists_divisions,
)
from skimlight.reading.plain.paragraphs import Paragraph
from skimlight.reading.plain.wrapping import opens_turn

_SAMPLE = 300
_LONGEST_BARE_HEADING = 160
_LONGEST_AMONG_ONE_LINERS = 60
_MOST_HEADINGS_IN_A_ROW = 5
_FRONT_PARAGRAPHS = 5

_INNER_STOP = re.compile(r"[^\W\d]{2}[.!?][\"”’)]? [^a-z]|[。！？।].")
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_CREDIT = re.compile(
    r"(?:Produced|E-?text prepared|This e-?(?:book|text) was (?:produced|prepared)) by ", re.I
)
_BYLINE = re.compile(r"(?:by|authors?:|translated (?:by|from)|edited by)(?: |$)", re.I)
_NOTE = re.compile(r"\[(?:\d{1,3}\] (?![a-z]+ )|Footnote\b)")
_COUNTER = re.compile(r"\d+|[a-zа-я]+|[A-Z]+|[①-⑳]|[一二三四五六七八九十]+")


def assign_roles(paragraphs: list[Paragraph], progress: Progress) -> list[Block]:
    roles, headings = [], []
    for paragraph in paragraphs:
        progress(Stage.READING, 1, 1)
        role = _role_by_wording(paragraph)
        roles.append(role)
        headings.append(as_heading(paragraph) if role is Role.BODY else None)
    text = _Text(paragraphs, roles, headings)
    text.find_title()
    text.find_contents()
    text.confirm_headings()
    return text.blocks(progress)


def _role_by_wording(paragraph: Paragraph) -> Role:
    text = paragraph.text
    if paragraph.role is not Role.BODY or text[0] == "“":
        return paragraph.role
    if len(text) < LONGEST and (
        not _LETTER_OR_DIGIT.search(text) or (is_page_number(text) and not text.isupper())
    ):
        return Role.FURNITURE
    if opens_caption(text) or text.startswith("[Illustration"):
        return Role.CAPTION
    if lists_divisions(text):
        return Role.CONTENTS
    return Role.FOOTNOTE if _NOTE.match(text) else Role.BODY


def _marker_style(marker: str) -> str:
    """The same for "(2)" and "(14)", and another for "(b)" or "2."."""
    return _COUNTER.sub(
        lambda found: "a" if found[0].islower() else "A" if found[0].isupper() else "1", marker
    )


class _Text:
    """Weighs each paragraph's looks against its neighbours and the habits of the whole text."""

    def __init__(
        self, paragraphs: list[Paragraph], roles: list[Role], headings: list[Heading | None]
    ) -> None:
        self.paragraphs, self.roles, self.headings = paragraphs, roles, headings
        self.order = [index for index, role in enumerate(roles) if role is not Role.FURNITURE]
        sample = [paragraphs[index].text[:1000] for index in self.order[:: len(self.order) // _SAMPLE + 1]]
        closed = list(filter(ends_sentence, sample))
        self.shouts = 2 * sum(map(str.isupper, closed or sample)) > len(closed or sample)
        one_liners = len(closed) > 10 and 5 * sum(bool(_INNER_STOP.search(text)) for text in closed) < len(
            closed
        )
        careless = sum(text[0].islower() or text[-2:] in (" .", " !") for text in closed) > len(closed) / 10
        is_chat = 2 * sum(map(opens_turn, sample)) > len(sample) > 3
        # In pooled reviews or a chat, a missing full stop means nothing.
        self.is_pooled = (one_liners and careless) or is_chat
        self.longest_bare = _LONGEST_AMONG_ONE_LINERS if one_liners else _LONGEST_BARE_HEADING

    def find_title(self) -> None:
        front = self.order[: _FRONT_PARAGRAPHS + 1]
        if len(front) > 1 and _CREDIT.match(self.paragraphs[front[0]].text):
            self._settle(front.pop(0), Role.FURNITURE)
        if len(front) > 2 and self.headings[front[1]] and _BYLINE.match(self.paragraphs[front[2]].text):
            if self.paragraphs[front[1]].text.isupper() and not self.paragraphs[front[0]].text.isupper():
                self._settle(front.pop(0), Role.AUTHORS)
        if len(front) < 2 or not self._is_title(front[0]):
            return
        heading = self.headings[front[0]]
        if heading:
            self.paragraphs[front[0]] = self.paragraphs[front[0]]._replace(text=heading.text)
        self._settle(front[0], Role.TITLE)
        name_follows = False
        for index in front[1:]:
            text = self.paragraphs[index].text
            if len(text) > _LONGEST_BARE_HEADING or (ends_sentence(text) and not is_title_case(text)):
                break
            if name_follows or _BYLINE.match(text):
                self._settle(index, Role.AUTHORS)
            name_follows = text.lower().endswith(("by", " of")) and self.roles[index] is Role.AUTHORS

    def _is_title(self, index: int) -> bool:
        heading, paragraph = self.headings[index], self.paragraphs[index]
        if heading and heading.rank in (Rank.MARKED, Rank.UNDERLINED):
            peers = (other for other in self.headings[index + 1 :] if other)
            return not any(other[1:] == heading[1:] for other in peers)
        if self.is_pooled or (heading and (heading.style or heading.rank is Rank.NUMBERED)):
            return False
        if heading is None:
            # A question or a quotation is a title only if a section's heading comes next.
            following = self.headings[index + 1]
            is_open = len(paragraph.text) < LONGEST and paragraph.text[-1] not in ".,:;"
            return self.roles[index] is Role.BODY and is_open and bool(following and following.style)
        rest = [other for other in self.order[: 20 * _FRONT_PARAGRAPHS] if other > index]
        if heading.rank is Rank.CAPITALS and self.shouts and ends_sentence(paragraph.text):
            return False
        return len(rest) > 10 * _FRONT_PARAGRAPHS or any(self._is_prose(other, index) for other in rest)

    def find_contents(self) -> None:
        """Mark what follows a heading such as "Contents", and any long run of chapter headings."""
        place = 0
        while place < len(self.order):
            heading = self.headings[self.order[place]]
            named = bool(heading and is_contents_heading(heading.text))
            if not (named or (heading and heading.rank is Rank.DIVISION)):
                place += 1
                continue
            end = place + 1
            while end < len(self.order) and self._may_be_entry(self.order[end], named):
                end += 1
            entries = self.order[place + named : end]
            divisions = sum(bool(found and found.style) for found in map(self.headings.__getitem__, entries))
            if end < len(self.order) and (named or divisions > _MOST_HEADINGS_IN_A_ROW):
                for index in self._without_first_headings(entries):
                    self._settle(index, Role.CONTENTS)
            place = end

    def _may_be_entry(self, index: int, named: bool) -> bool:
        paragraph = self.paragraphs[index]
        if self.headings[index] or self.roles[index] in (Role.CONTENTS, Role.TABLE):
            return True
        if not named or len(paragraph.text) > LONGEST:
            return False
        return not (paragraph.alone and ends_sentence(paragraph.text)) and (
            len(paragraph.text) < _LONGEST_BARE_HEADING or not ends_sentence(paragraph.text)
        )

    def _without_first_headings(self, entries: list[int]) -> list[int]:
        """The run ends with the headings of the first section, each of another kind."""
        kinds = set()
        while entries and (heading := self.headings[entries[-1]]) and heading[1:4] not in kinds:
            if kinds and not (
                self.paragraphs[entries[-1]].alone and heading.style not in ("", "named", "numbered")
            ):
                break
            kinds.add(heading[1:4])
            entries.pop()
        return entries

    def confirm_headings(self) -> None:
        """Keep a bare line as a heading if prose follows. Many of them in a row are a list."""
        runs = [(found, list(run)) for found, run in groupby(self.order, lambda at: bool(self.headings[at]))]
        for place, (found, run) in enumerate(runs):
            if not found:
                continue
            above = self.paragraphs[runs[place - 1][1][-1]].text if place else ""
            below = runs[place + 1][1][:3] if place + 1 < len(runs) else []
            bare = [index for index in run if self._is_doubtful(index)]
            crowded = sum(not self.paragraphs[index].alone for index in bare) > 2
            numbered = sum(bool(split_marker(self.paragraphs[index].text)[0]) for index in bare) > 1
            announced = above.endswith((":", "：")) and len(bare) > 2
            is_list = crowded or numbered or announced or len(bare) > _MOST_HEADINGS_IN_A_ROW
            for index in bare:
                leads = any(self._is_prose(other, index) for other in below)
                opens_next = index == run[-1] and self.paragraphs[index].alone and not (numbered or announced)
                fits = len(self.paragraphs[index].text) <= self._longest(index)
                if not (leads and fits and self._stands_out(index) and (opens_next or not is_list)):
                    self._settle(index, Role.LIST_ITEM if is_list and len(runs) > 1 else Role.BODY)

    def _stands_out(self, index: int) -> bool:
        """False of a line of verse, and of the name under a letter."""
        paragraph = self.paragraphs[index]
        above = self.paragraphs[index - 1] if index else None
        if self.is_pooled or (above and above.text.endswith(",")):
            return False
        if paragraph.alone or paragraph.text.isupper():
            return True
        is_set_in = paragraph.indent and paragraph.indent <= self.paragraphs[index + 1].indent + 4
        return not is_set_in or is_title_case(paragraph.text)

    def _is_doubtful(self, index: int) -> bool:
        heading = self.headings[index]
        rank = heading.rank if heading else None
        return rank is Rank.BARE or (rank is Rank.CAPITALS and (self.shouts or self.is_pooled))

    def _longest(self, index: int) -> int:
        text = self.paragraphs[index].text
        if self.shouts and ends_sentence(text):
            return 0
        if is_title_case(text):
            return LONGEST
        return self.longest_bare if " " in text or text.isascii() else _LONGEST_AMONG_ONE_LINERS

    def _is_prose(self, index: int, heading: int) -> bool:
        """Whether it could stand under the heading, which in Thai shows only in its length."""
        text = self.paragraphs[index].text
        if self.roles[index] is not Role.BODY:
            return self.roles[index] in (Role.TABLE, Role.CAPTION, Role.CONTENTS, Role.FOOTNOTE)
        is_set_off = ends_sentence(text) or text[-1] in ":：" or bool(split_marker(text)[0])
        return is_set_off or len(text) > max(100, 4 * len(self.paragraphs[heading].text))

    def _settle(self, index: int, role: Role) -> None:
        self.roles[index], self.headings[index] = role, None

    def blocks(self, progress: Progress) -> list[Block]:
        markers = [split_marker(paragraph.text[:40])[0] for paragraph in self.paragraphs]
        styles = Counter(_marker_style(marker) for marker in markers if marker)
        blocks: list[Block] = []
        outline, awaits_name = Outline(), False
        lists: list[tuple[str, int]] = []
        for paragraph, role, heading, marker in zip(
            self.paragraphs, self.roles, self.headings, markers, strict=True
        ):
            progress(Stage.READING, 1, 1)
            text, level = paragraph.text, int(role is Role.LIST_ITEM)
            if heading and awaits_name and heading.rank >= Rank.CAPITALS and not heading.style:
                label = blocks[-1].text
                blocks[-1] = blocks[-1]._replace(text=f"{label}{':' * label[-1].isalnum()} {heading.text}")
                awaits_name = False
                continue
            awaits_name = bool(heading and heading.awaits_name)
            if heading:
                text, role, level, marker, lists = (
                    heading.text,
                    Role.HEADING,
                    outline.level_of(heading),
                    "",
                    [],
                )
            # A lone "3." is more likely a date or a rank than a list.
            elif (
                marker
                and role in (Role.BODY, Role.LIST_ITEM)
                and (len(marker) == 1 or styles[_marker_style(marker)] > 1)
            ):
                kind = (_marker_style(marker), paragraph.indent // 2)
                lists = [*lists[: lists.index(kind) if kind in lists else None], kind][-9:]
                text, role, level = split_marker(text)[1], Role.LIST_ITEM, len(lists)
            else:
                marker, lists = "", []
            cut = len(paragraph.text) - len(text)
            turns = (
                tuple((max(0, at - cut), page) for at, page in paragraph.page_turns)
                if paragraph.page_turns
                else ()
            )
            blocks.append(Block(text, role, level, marker, paragraph.page, turns))
        return blocks
