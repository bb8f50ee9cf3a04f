"""Which paragraphs of a plain text are headings, and how they nest."""

import re
from enum import IntEnum
from typing import NamedTuple

from skimlight.reading.cues import ends_sentence, is_contents_heading, is_section_name, split_marker
from skimlight.reading.plain.paragraphs import Paragraph

LONGEST = 300

_DIVISIONS = (
    "volume|book|part|chapter|section|sec|article|title|subtitle|appendix|annex|schedule|act|scene|canto"
    "|lesson|lecture|letter|epilogue|band|buch|teil|kapitel|abschnitt|artikel|anhang|tome|livre|partie"
    "|chapitre|annexe|libro|livro|parte|capítulo|capitolo|sección|artículo|articolo|anexo|deel|hoofdstuk"
    "|rozdział|kapitola|luku|bölüm|bab|том|книга|часть|глава|раздел|статья|розділ|κεφάλαιο|الفصل|الباب|פרק"
    "|अध्याय|บทที่|§"
)
_SPELLED = (
    r"(?:twen|thir|for|fif)ty(?:-\w+)?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen"
    r"|(?:the )?(?:first|second|third|fourth|fifth|last)|premier|primero|первая|вторая|третья"
)
_LABEL = re.compile(
    rf"(?i:(?P<division>{_DIVISIONS})\.? ?(?:\d+[a-z]?(?:\.\d+)*+|(?<= )(?:[ivxlc]+|[a-z]|{_SPELLED})))\b"
    r"|第 ?[\d一二三四五六七八九十百千零〇]+ ?(?P<han>[章节節部篇卷回])|제 ?\d+ ?(?P<hangul>[장절부])"
    r"|(?P<roman>[IVX][IVXL]*)(?=\.?$|\. [A-Z]\w)"
)
_NUMBERED = re.compile(
    r"(\d{1,2}(?:\.\d{1,2})*|[A-Z](?:\.\d{1,2})+|[A-Z](?=\.))\.? (?=\w)|[一二三四五六七八九十]+、"
)
_MARKED = re.compile(r"(#{1,6}|={2,6}) ?(?=[^\s#=])(?<=[ =])")
_RUNS_ON = (*",;，；、—", "--", "; and", "; or", ", and", ", or")
_SPEECH = "\"“‘'«„—–-([`"


class Rank(IntEnum):
    """Ways to set off a heading, from the outermost."""

    MARKED = 0
    DIVISION = 1
    UNDERLINED = 2
    NUMBERED = 3
    CAPITALS = 4
    BARE = 5
    """Only a short line without a full stop. Its neighbours decide whether it is a heading."""


class Heading(NamedTuple):
    text: str
    rank: Rank
    style: str = ""
    depth: int = 1
    """What its marks or its number say, as 2 for "3.1"."""
    awaits_name: bool = False
    """True of a "Chapter 4" that may have its name on the next line."""


def as_heading(paragraph: Paragraph) -> Heading | None:
    """The heading that a paragraph would be, by its own looks."""
    text = paragraph.text
    if len(text) > LONGEST or text[0] in "“«„—":
        return None
    if paragraph.underline and (text[-1] != "." or len(text) < 60):
        return Heading(
            text, Rank.MARKED if paragraph.underline == "=" else Rank.UNDERLINED, paragraph.underline
        )
    if marked := _MARKED.match(text):
        return Heading(text[marked.end() :].rstrip("#= "), Rank.MARKED, depth=len(marked[1]))
    if text.rstrip("\"'”’").endswith(_RUNS_ON) or "...." in text:
        return None
    closed = ends_sentence(text)
    if (label := _LABEL.match(text)) and not text[0].islower():
        name = text[label.end() :].lstrip(".:-–— ")
        if not name or (not name[0].islower() and (not closed or is_title_case(name)) and name[-1] != ":"):
            division = label[label.lastgroup or 0].lower()[:3] if not label["roman"] else "roman"
            return Heading(text, Rank.DIVISION, division, awaits_name=not name)
    if is_section_name(text) and not text[0].islower():
        number = _NUMBERED.match(text)
        return Heading(text, Rank.NUMBERED, "" if number else "named", _depth(number))
    if paragraph.line_count > 2 or text[-1] in ":：":
        return None
    number = _NUMBERED.match(text)
    name = text[number.end() :] if number else text
    if (
        name.isupper()
        and sum(map(str.isalpha, name)) > 3
        and text[0] not in _SPEECH
        and text[-1] not in "!\"”’'"
    ):
        if not closed or (len(text) < 120 and paragraph.alone and text[-2:-1] != " "):
            return Heading(text, Rank.NUMBERED if number else Rank.CAPITALS, depth=_depth(number))
    if closed and not (text[-1] in "?？" and text[0] not in _SPEECH and (number or is_title_case(text))):
        return None
    if number and not name[:2].islower():
        return Heading(text, Rank.BARE, "numbered", _depth(number))
    if text.partition(" ")[0].islower() or split_marker(text)[0] or not text[0].isalnum() or "://" in text:
        return None
    return Heading(text, Rank.BARE)


def lists_divisions(text: str) -> bool:
    """True of "Chapter I Chapter II Chapter III", as a table of contents may run."""
    first = _LABEL.match(text)
    return bool(first and first["division"] and text.startswith(first["division"], first.end() + 1))


def is_title_case(text: str) -> bool:
    initials = [word[0].isupper() for word in text.split() if len(word) > 3 and word[0].isalpha()]
    return bool(initials) and sum(initials) >= 0.8 * len(initials) and (len(initials) > 1 or " " not in text)


def _depth(number: re.Match[str] | None) -> int:
    return (number[1] or "").count(".") + 1 if number else 1


class Outline:
    """Gives each heading in turn its level."""

    def __init__(self) -> None:
        self._open: list[tuple[Rank, int, str]] = []

    def level_of(self, heading: Heading) -> int:
        rank = Rank.NUMBERED if heading.style == "numbered" else heading.rank
        # Books differ on whether a part holds chapters or a chapter parts: the first to come is outermost.
        kind = (rank, heading.depth, heading.style if rank in (Rank.DIVISION, Rank.UNDERLINED) else "")
        if kind in self._open:
            del self._open[self._open.index(kind) :]
        while self._open and self._open[-1][:2] > kind[:2]:
            self._open.pop()
        level = len(self._open) + 1
        if not is_contents_heading(heading.text):
            self._open.append(kind)
        return level
