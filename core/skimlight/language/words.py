"""What counts as a word, also in scripts without spaces."""

import unicodedata
from itertools import pairwise

import regex

_IDEOGRAPHS = r"\p{Han}\p{Katakana}ー"
_SYLLABLES = r"\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
PAIRED_LETTER = rf"[[{_IDEOGRAPHS}{_SYLLABLES}\p{{Hangul}}]&&\p{{L}}]"
_PAIR_PART = regex.compile(PAIRED_LETTER, regex.V1)
_WORD_PART = regex.compile(rf"[[\p{{L}}\p{{M}}\p{{N}}]--{PAIRED_LETTER}--\p{{Hiragana}}]", regex.V1)
_CLUSTER = regex.compile(r".\p{M}*")
_ACCENT = regex.compile("[\u0300-\u036f]")
_INVISIBLE = regex.compile(r"\p{Cf}")
_CHARACTERS_PER_WORD = (
    (regex.compile(r"\p{Han}+"), 1.6),
    (regex.compile(r"[\p{Hiragana}\p{Katakana}ー]+"), 2.0),
    (regex.compile(rf"[{_SYLLABLES}]+"), 4.2),
)
_UNSPACED = regex.compile(rf"[{_IDEOGRAPHS}{_SYLLABLES}\p{{Hiragana}}]")


def fold(text: str) -> str:
    """The spelling in which words are compared."""
    if text.isascii():
        return text.lower()
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))
    return text.replace("’", "'").replace("İ", "i").casefold()


def without_accents(text: str) -> str:
    return text if text.isascii() else _ACCENT.sub("", unicodedata.normalize("NFD", text))


def lacks_spaces(text: str) -> bool:
    """Whether any of it is in a script that puts no spaces between words."""
    return not text.isascii() and bool(_UNSPACED.search(text))


def count_words(text: str) -> int:
    """Words between spaces, and an estimate from the usual word length where a script has no spaces."""
    if not lacks_spaces(text):
        return len(text.split())
    estimate = 0.0
    for script, characters_per_word in _CHARACTERS_PER_WORD:
        estimate += sum(map(len, script.findall(text))) / characters_per_word
        text = script.sub(" ", text)
    return max(1, round(estimate) + sum(any(map(str.isalnum, word)) for word in text.split()))


def spelling(forms: list[str], text: str) -> str | None:
    """The stretch of `text` that these consecutive tokens came from, as the author wrote it."""
    parts = forms[:1]
    for previous, form in pairwise(forms):
        overlap = _CLUSTER.findall(form)[0]
        parts.append(form.removeprefix(overlap) if is_pair(form) and previous.endswith(overlap) else form)
    pattern = r"\s*".join("['’]" if part == "'" else regex.escape(part) for part in parts)
    for found in regex.finditer(pattern, text, regex.IGNORECASE | regex.FULLCASE):
        before, after = text[found.start() - 1 : found.start()], text[found.end() : found.end() + 1]
        if is_pair(forms[0]) or not (_WORD_PART.match(before) or _WORD_PART.match(after)):
            return found[0]
    return None


def is_pair(token: str) -> bool:
    """Whether a token is of a script that is cut into pairs of characters."""
    return bool(_PAIR_PART.match(token))
