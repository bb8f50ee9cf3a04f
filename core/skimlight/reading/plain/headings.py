"""Whether a paragraph of plain text looks like a heading, taken by itself."""

import re

from skimlight.reading.cues import ends_sentence, is_section_name, split_marker
from skimlight.reading.plain.paragraph import Look, Paragraph, Rank

LONGEST = 300
_LONGEST_WITH_A_STOP = 120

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
    rf"(?i:(?P<division>{_DIVISIONS})\.? ?(?:\d+[a-z]?(?>(?:\.\d+)*)|(?<= )(?:[ivxlc]+|[a-z]|{_SPELLED})))\b"
    r"|(?i:(?:first|second|third|erste|zweite|dritte|\w{3,9}te|premi[eè]re?|\w{3,9}ième)[rs]? "
    r"(?P<counted>book|part|buch|teil|kapitel|partie))\b"
    r"|第 ?[\d一二三四五六七八九十百千零〇]+ ?(?P<han>[章节節部篇卷回])|제 ?\d+ ?(?P<hangul>[장절부])"
    r"|(?P<roman>[IVX][IVXL]*)(?=\.?$|\. [A-Z]\w)"
)
_NUMBERED = re.compile(
    r"(\d{1,2}(?:\.\d{1,2})*|[A-Z](?:\.\d{1,2})+|[A-Z](?=\.))\.? (?=\w)|[一二三四五六七八九十]+、"
)
_MARKED = re.compile(r"(#{1,6}(?= )|={2,6}) ?([^ #=].*?)[ #=]*")
_RUNS_ON = (*",;，；、—", "--", "; and", "; or", ", and", ", or")
_SPEECH = "\"“‘'«„—–-([`"


def look_of(paragraph: Paragraph) -> Look | None:
    text = paragraph.text
    if len(text) > LONGEST:
        return None
    if paragraph.underline and (text[-1] != "." or len(text) < _LONGEST_WITH_A_STOP // 2):
        return Look(Rank.MARKED if paragraph.underline == "=" else Rank.UNDERLINED, 1, paragraph.underline)
    if marked := _MARKED.fullmatch(text):
        return Look(Rank.MARKED, len(marked[1]))
    if text[0] in _SPEECH or text.rstrip("\"'”’").endswith(_RUNS_ON) or "...." in text:
        return None
    return _division(text) or _line(paragraph)


def _division(text: str) -> Look | None:
    """Such as "Chapter 4", "IV. The Ferry" or "SEC. 2. FINDINGS."."""
    label = _LABEL.match(text)
    if not label or text[0].islower():
        return None
    name = text[label.end() :].lstrip(".:-–— ")
    if name and (name[0].islower() or name[-1] == ":" or (ends_sentence(name) and not is_title_case(name))):
        return None
    return Look(Rank.DIVISION, 1, "roman" if label["roman"] else label[label.lastgroup or 0].lower()[:3])


def _line(paragraph: Paragraph) -> Look | None:
    text = paragraph.text
    number = _NUMBERED.match(text)
    name, depth = (text[number.end() :], (number[1] or "").count(".") + 1) if number else (text, 1)
    if is_section_name(text) and not text[0].islower():
        return Look(Rank.NUMBERED, depth, "numbered" if number else "named")
    if paragraph.line_count > 2 or text[-1] in ":：":
        return None
    closed = ends_sentence(text)
    in_capitals = name.isupper() and sum(map(str.isupper, name)) > max(3, len(name) // 3)
    may_have_stop = paragraph.alone and len(text) < _LONGEST_WITH_A_STOP and text[-1] in ".?"
    if in_capitals and (may_have_stop or not closed):
        return Look(Rank.NUMBERED, depth, "numbered") if number else Look(Rank.CAPITALS)
    is_question = text[-1] in "?？" and (number or is_title_case(text))
    # Such as "4. Fees and Costs." in a contract.
    is_clause = number and "." in number[0] and may_have_stop and is_title_case(name)
    if closed and not (is_question or is_clause):
        return None
    if number and not name[:2].islower():
        return Look(Rank.BARE, depth, "numbered")
    if text.partition(" ")[0].islower() or split_marker(text)[0] or not text[0].isalnum() or "://" in text:
        return None
    return Look(Rank.BARE)


def without_marks(text: str) -> str:
    """The words of "## Results" or "== Results =="."""
    marked = _MARKED.fullmatch(text)
    return marked[2] if marked else text


def is_label(text: str) -> bool:
    """True of a "Chapter 4" that may have its name on the next line."""
    return len(text) < LONGEST and bool(_LABEL.fullmatch(text.rstrip(".")))


def lists_divisions(text: str) -> bool:
    """True of "Chapter I Chapter II Chapter III", as a table of contents may run."""
    first = _LABEL.match(text)
    return bool(first and first["division"] and text.startswith(first["division"], first.end() + 1))


def is_title_case(text: str) -> bool:
    initials = [word[0].isupper() for word in text.split() if len(word) > 3 and word[0].isalpha()]
    return bool(initials) and sum(initials) >= 0.8 * len(initials) and (len(initials) > 1 or " " not in text)
