"""What counts as a word, also in scripts without spaces."""

import unicodedata
from itertools import pairwise

import regex

_IDEOGRAPHS = r"\p{Han}\p{Katakana}ー"
_SYLLABLES = r"\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_PAIRED = rf"[[{_IDEOGRAPHS}{_SYLLABLES}\p{{Hangul}}]&&[\p{{L}}\p{{M}}]]"
_SPACED = rf"[[\p{{L}}\p{{M}}\p{{N}}]--{_PAIRED}--\p{{Hiragana}}]"
_TOKEN = regex.compile(rf"({_PAIRED}+)|({_SPACED}+|\p{{Hiragana}}+|\S)", regex.V1)
_PAIR_PART = regex.compile(_PAIRED, regex.V1)
_WORD_PART = regex.compile(_SPACED, regex.V1)
_CLUSTER = regex.compile(r"\X")
_INVISIBLE = regex.compile(r"\p{Cf}")
_CHARACTERS_PER_WORD = (
    (regex.compile(r"\p{Han}+"), 1.6),
    (regex.compile(r"[\p{Hiragana}\p{Katakana}ー]+"), 2.0),
    (regex.compile(rf"[{_SYLLABLES}]+"), 4.2),
)
_FIRST_UNSPACED = "\u0e00"


def fold(text: str) -> str:
    """The spelling in which words are compared."""
    if text.isascii():
        return text.lower()
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))
    return text.replace("’", "'").replace("İ", "i").casefold()


def tokens(text: str) -> list[str]:
    """Case-folded words and single marks.

    Where spaces don't set words off, overlapping pairs of characters stand for them. So they do in
    Korean, whose words carry their particles.
    """
    if text.isascii() and text.isalnum():
        return [text.lower()]
    found = []
    for run, token in _TOKEN.findall(fold(text)):
        if token:
            found.append(token)
        else:
            clusters = _CLUSTER.findall(run)
            found += list(map(str.__add__, clusters, clusters[1:])) or clusters
    return found


def count_words(text: str) -> int:
    """Words between spaces, and an estimate from the usual word length where a script has no spaces."""
    estimate = 0.0
    if not text.isascii() and max(text) >= _FIRST_UNSPACED:
        for script, characters_per_word in _CHARACTERS_PER_WORD:
            estimate += sum(map(len, script.findall(text))) / characters_per_word
            text = script.sub(" ", text)
    if estimate:
        return max(1, round(estimate) + sum(any(map(str.isalnum, word)) for word in text.split()))
    return len(text.split())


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
    """Whether a token is of a script that `tokens` cuts into pairs of characters."""
    return bool(_PAIR_PART.match(token))
