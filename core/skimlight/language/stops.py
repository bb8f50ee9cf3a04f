"""Which full stops, question marks and the like end a sentence."""

import re
from collections.abc import Iterator

from skimlight.language.abbreviations import Dotted, classify, opens_sentences

_CONTEXT = 40
_CERTAIN = "。！？｡।॥۔։።፧။។៕།؟"
_STOP = re.compile(
    rf"(?P<marks>[.!?…．;|{_CERTAIN}](?:[.!?…{_CERTAIN}]| \.(?!\w)| [!?])*+)"
    r"(?P<closers>(?:[”’」』）)\]]|[\"'“‘«»›*_]++(?!\w)| [»›”](?!\w))*+)"
    r"(?P<note>(?: ?\[\d[\d, –-]{0,30}\])++(?! [a-z])"  # a citation
    r"|[⁰¹²³⁴⁵⁶⁷⁸⁹†‡]++|(?<!\d\.)\d{1,3}(?:[,–-]\d{1,3})*+(?= )"  # a footnote mark
    r"|(?<=[a-z]\.)(?:--|—)(?=[A-Z])"  # the dash after a run-in heading
    r"| [:;]-?[()DP](?!\w))?"  # a smiley
    r"(?P<space> ?)"
)
_NEXT = re.compile(r"(?:[^\w,;:.!?)\]、，]|_|\.\.\.){0,8}+([^\W_]{1,30})(\.?)")
_WORD_BEFORE = re.compile(r"(?:[^\W_]|[\u0300-\u036f\u0900-\u0dff]|[.'’&]|-(?=[.\d]))*")
_RUN_TOGETHER = re.compile(r"[^\W\d_]+(?:['’]\w+)?,? ")
_PLAIN_WORD = re.compile(r"(?:\w+['’-])*([^\W\d_]{3,})[\"”»)]?")
_DOMAINS = frozenset(["Com", "Net", "Org", "Edu", "Gov", "Js"])
_NAMED_BY_LETTER = re.compile(
    r"(?:°|\d ?|\b(?i:vitamin[ae]?|hepatitis|type|group|class|grade|plan|appendix|annex|figure|table|section"
    r"|part|phase|model|option|set|matrix|size|length|war) )[A-ZА-Я]$|\b(?!by |and )[a-z]+ I$"
)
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
_PIPE_AS_DANDA = frozenset(["hi", "mr", "ne", "bn", "pa"])


def sentence_ends(text: str, language: str) -> Iterator[tuple[int, int]]:
    """Where each sentence but the last ends, and where the next starts. Quotations are ignored."""
    start = 0
    for stop in _STOP.finditer(text):
        at, following = stop.span()
        if following == len(text):
            break
        # Most stops follow a whole word and come before a capital.
        word = text[text.rfind(" ", 0, at) + 1 : at] if stop[0] == ". " and text[following].isupper() else ""
        if len(word) > 1 and word.islower() and word.isalpha() and classify(word, language) is Dotted.WORD:
            start = following
            yield at + 1, following
        elif _ends_sentence(stop, start, language):
            end, following = stop.span("space")
            if text[end] == '"' and text.count('"', start, end) % 2:
                end += 1
                following = end + text.startswith(" ", end)
            start = following
            yield end, following


def _ends_sentence(stop: re.Match[str], start: int, language: str) -> bool:
    marks, closers, _, space = stop.groups()
    if marks[0] in ";|":
        return bool(space) and (language == "el" if marks == ";" else language in _PIPE_AS_DANDA)
    text, at = stop.string, stop.start()
    following = _NEXT.match(text, stop.end())
    if not following or at - start < 1:
        return False
    first = following[1][0]
    if marks[0] in _CERTAIN:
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
    if following[2] and len(after) == 1:
        return False
    return opens_sentences(after, language) or (not following[2] and bool(_NAMED_BY_LETTER.search(before)))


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
