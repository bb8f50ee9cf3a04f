"""What counts as a word, also in scripts without spaces."""

import unicodedata

import regex

_IDEOGRAPHS = r"\p{Han}\p{Katakana}ー"
_SYLLABLES = r"\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_PAIRED = rf"[[{_IDEOGRAPHS}{_SYLLABLES}\p{{Hangul}}]&&[\p{{L}}\p{{M}}]]"
_SPACED = rf"[[\p{{L}}\p{{M}}\p{{N}}]--{_PAIRED}--\p{{Hiragana}}]"
_TOKEN = regex.compile(rf"({_PAIRED}+)|({_SPACED}+(?:'{_SPACED}+)*|\p{{Hiragana}}+|\S)", regex.V1)
_CLUSTER = regex.compile(r"\X")
_INVISIBLE = regex.compile(r"\p{Cf}")
_CHARACTERS_PER_WORD = (
    (regex.compile(r"\p{Han}+"), 1.6),
    (regex.compile(r"[\p{Hiragana}\p{Katakana}ー]+"), 2.0),
    (regex.compile(rf"[{_SYLLABLES}]+"), 4.2),
)
_FIRST_UNSPACED = "\u0e00"


def tokens(text: str) -> list[str]:
    """Case-folded words and single marks.

    Where spaces don't set words off, overlapping pairs of characters stand for them. So they do in
    Korean, whose words carry their particles.
    """
    if text.isascii() and text.isalnum():
        return [text.lower()]
    if not text.isascii():
        text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).replace("’", "'")
    found = []
    for run, token in _TOKEN.findall(text.casefold()):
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
