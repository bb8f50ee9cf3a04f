"""Which full stops, question marks and the like end a sentence."""

import re
from functools import cache

from skimlight.language.abbreviations import Dotted, classify, opens_sentences

_CONTEXT = 40
_OPENING = 50  # characters
_CERTAIN = "。！？｡।॥۔։።፧။។៕།؟"
_CERTAIN_IN = {"el": ";", **dict.fromkeys(("hi", "mr", "ne", "bn", "pa"), "|")}  # a bar is typed for a danda
_STOP = (
    rf"(?P<marks>[.!?…．{_CERTAIN}%s](?>(?:[.!?…{_CERTAIN}]| \.(?!\w)| [!?])*))"
    r"(?P<closers>(?>(?:[”’」』）)\]]|[\"'“‘«»›*_]++(?!\w)| [»›”](?!\w))*))"
    r"(?P<note>(?>(?: ?\[\d[\d, –-]{0,30}\])+)(?! [a-z])"  # a citation
    r"|[⁰¹²³⁴⁵⁶⁷⁸⁹†‡]++|(?<!\d\.)\d{1,3}(?>(?:[,–-]\d{1,3})*)(?= )"  # a footnote mark
    r"|(?<=[a-z]\.)(?:--|—)(?=[A-Z])"  # the dash after a run-in heading
    r"| \([^().!?]{1,30}\)$"  # a closing tag, such as "(Recommendation 1)"
    r"| [:;]-?[()DP](?!\w))?"  # a smiley
    r"(?P<space> ?)"
)
_USUAL_STOPS = frozenset([". ", "! ", "? ", ".” "])
_STOPS_IN_SPEECH = frozenset(["!” ", "?” ", '!" ', '?" '])
_NEXT = re.compile(r"(?>(?:[^\w,;:.!?)\]、，]|_|\.\.\.){0,8})([^\W_]{1,30})(\.?)")
_WORD_BEFORE = re.compile(r"(?:[^\W_]|[\u0300-\u036f\u0900-\u0dff]|[.'’&]|-(?=[.\d]))*")
_RUN_TOGETHER = re.compile(r"[^\W\d_]+(?:['’]\w+)?,? ")
_PLAIN_WORD = re.compile(r"(?:\w+['’-])*([^\W\d_]{3,})[\"”»)]?")
_DOMAINS = frozenset(["Com", "Net", "Org", "Edu", "Gov", "Js"])
_NAMED_BY_LETTER = re.compile(
    r"(?:°|\d ?|\b(?i:vitamin[ae]?|hepatitis|type|group|class|grade|plan|appendix|annex|figure|table|section"
    r"|part|phase|model|option|set|matrix|size|length|war|app\.|fig\.) )[A-ZА-Я]$|\b(?!by |and )[a-z]+ I$"
)
_CLOSING_PHRASE = re.compile(r"\bт\. ?[дп]$")
_DATE = re.compile(r"(?:\d{3}(?:-[ех])? ?(?:гг?|рр?)|[IVXХ] вв?|\bн\. ?э)$")
_ROMAN = re.compile(r"[IVX]+")
_ENUMERATOR = re.compile(r"(?:^|[:;] )[(\"“]?(?:\d{1,2}(?:\.\d+)*|[a-z]|[IVX]+|[ivx]+)$")
_SPEAKER = re.compile(
    r"(?:(?!The |Then |And |But |He |She |They )[A-Z][\w.]* ){1,3}"
    r"(?:said|says|asked|asks|cried|replied|answered|shouted|exclaimed|whispered|thought|added|inquired)\b"
)
_CHATTY_OPENERS = frozenset(
    ["i", "im", "we", "my", "so", "don", "thank", "thanks", "please", "they", "there"]
)
_PARTICLES = "とっがをのはにもやでな、，,"
_ORDINALS_BEFORE_CAPITALS = frozenset(["de", "lb", "tr"])


def sentence_ends(text: str, language: str) -> list[tuple[int, int]]:
    """Where each sentence but the last ends, and where the next starts. Quotations are ignored."""
    ends, start = [], 0
    for stop in _stops_in(language).finditer(text):
        at, following = stop.span()
        if following == len(text):
            break
        # Two quick tests settle most stops.
        marks, first = stop[0], text[following]
        if marks in _STOPS_IN_SPEECH and first.islower():
            continue
        opens = first.isupper() or (first == "“" and text[following + 1 : following + 2].isupper())
        if opens and marks in _USUAL_STOPS and _is_word(text[text.rfind(" ", 0, at) + 1 : at], language):
            ends.append((following - 1, start := following))
        elif _ends_sentence(stop, start, language):
            end, start = stop.start("space"), following
            if text[end] == '"' and text.count('"', ends[-1][1] if ends else 0, end) % 2:
                end += 1
                start = end + text.startswith(" ", end)
            ends.append((end, start))
    return ends


@cache
def _stops_in(language: str) -> re.Pattern[str]:
    return re.compile(_STOP % _CERTAIN_IN.get(language, ""))


def _is_word(word: str, language: str) -> bool:
    return word.isalpha() and len(word) > 1 and not word.isupper() and classify(word, language) is Dotted.WORD


def _ends_sentence(stop: re.Match[str], start: int, language: str) -> bool:
    marks, closers, _, space = stop.groups()
    text, at = stop.string, stop.start()
    following = _NEXT.match(text, stop.end())
    if not following or at - start < 1:
        return False
    first = following[1][0]
    if marks[0] in _CERTAIN or marks[0] in ";|":
        return not ((closers and first in _PARTICLES) or (marks in "！？" and first in "とっ"))
    if not space and stop["note"] not in ("--", "—"):
        return _ends_without_space(stop, following, language)
    if marks == ".":
        return _full_stop_ends(stop, following, start, language)
    if first.islower():
        return (
            not closers and marks[-1] in "!?" and (len(marks) > 1 or _is_careless(following, start, language))
        )
    if marks[-1] in ".…":
        return first.isalpha() and (following[1] != "I" or marks[0] in "!?" or bool(closers))
    if text[at - 1] == " " and language == "en" and not (following[1].istitle() and len(following[1]) > 1):
        return False  # a mark on its own is often all that a conversion has left of a symbol
    return not (closers and _SPEAKER.match(text, stop.end()))


def _full_stop_ends(stop: re.Match[str], following: re.Match[str], start: int, language: str) -> bool:
    before = stop.string[max(start, stop.start() - _CONTEXT) : stop.start()]
    word, after = _last_word(before), following[1]
    kind = classify(word, language)
    if after.islower() and after.isalpha():
        if stop["closers"] or kind is not Dotted.WORD or following.start(1) > stop.end():
            return False
        return len(word) > (3 if language == "en" else 5) or _is_careless(following, start, language)
    if kind is Dotted.WORD and len(word) > 4:
        return True
    if stop["closers"]:
        return kind is Dotted.WORD or after[0].isupper()
    if len(word) < 5 and _ENUMERATOR.search(before):
        return False
    is_ordinal = (kind is Dotted.NUMBER and len(word) <= 3) or _ROMAN.fullmatch(word)
    if is_ordinal and language in _ORDINALS_BEFORE_CAPITALS:
        kind = Dotted.SHORTENED
    if kind is Dotted.NUMBER:
        return not (after.isdigit() and len(word) <= 2 and (following[2] or language != "en"))
    if kind is Dotted.WORD:
        return True
    if kind is Dotted.LEADING or not after[0].isupper() or (stop["note"] or "")[:1].isdigit():
        return False
    if kind is Dotted.NUMBERING:
        # A label follows in "Fig. S2", "App. A" and "ch. IV".
        is_label = len(after) < 4 and after.isupper() and (word.istitle() or after not in ("A", "I"))
        return not (is_label or following[2] or stop.string[stop.end()] in "([")
    if following[2]:
        return False
    # "В 1917 г." opens a sentence, whereas a date that comes late usually closes one.
    closes = _CLOSING_PHRASE.search(before) or (stop.start() - start > _OPENING and _DATE.search(before))
    return bool(closes or opens_sentences(after, language) or _NAMED_BY_LETTER.search(before))


def _ends_without_space(stop: re.Match[str], following: re.Match[str], language: str) -> bool:
    text, at, after = stop.string, stop.start(), following[1]
    if text[at - 1] >= "\u3040":
        return len(stop["marks"]) == 1 and stop["marks"] != "…" and after[0] not in _PARTICLES + "0123456789"
    if stop["marks"] == "．":
        return after[0] >= "\u3040"
    if not after.istitle() or after in _DOMAINS or not _RUN_TOGETHER.match(text, following.start(1)):
        return False
    if text[stop.end() : following.start(1)] not in ("", '"', "“", "«", "¿", "¡"):
        return False
    found = _PLAIN_WORD.fullmatch(text[max(0, at - _CONTEXT) : at].rpartition(" ")[2])
    return bool(found and found[1][1:].islower() and classify(found[1], language) is Dotted.WORD)


def _last_word(before: str) -> str:
    word = before.rpartition(" ")[2]
    if word.isalpha():
        return word
    found = _WORD_BEFORE.match(word[::-1])
    return found[0][::-1].lstrip(".'’") if found else ""


def _is_careless(following: re.Match[str], start: int, language: str) -> bool:
    """Whether the writer does without capitals, so that a small letter may open a sentence."""
    return following.string[start].islower() or (language == "en" and following[1] in _CHATTY_OPENERS)
