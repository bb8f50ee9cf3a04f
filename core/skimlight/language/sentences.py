"""Paragraphs into sentences."""

import re
from collections.abc import Iterator

from skimlight.language.pieces import cut_into_pieces
from skimlight.language.stops import sentence_ends

_WINDOW = 20_000  # characters split at a time, so that an endless line costs no more than many short ones
_OVERLAP = 2000

_LONGEST_ASIDE = 200
_LONGEST_WHOLE_QUOTATION = 80
_PAIRS = ("“”", "„“", "«»", "»«", "‘’", "「」", "『』", "《》", "()", "（）", "[]")
# Only marks that pair up within a short reach count, so a stray one swallows nothing.
_ENCLOSED = re.compile(
    "|".join(
        rf"\{left}[^\{left}\{right}]{{1,{_LONGEST_ASIDE}}}+\{right}" for left, right in map(tuple, _PAIRS)
    )
    + rf'|"(?<![^ (\[]")(?! )[^"]{{1,{_LONGEST_ASIDE}}}+(?<! )"'
)
_GOES_ON = re.compile(r"[,;、，とがをのは]| [a-zà-ÿа-я]")


def split_sentences(text: str, language: str) -> Iterator[tuple[int, int]]:
    """The start and end of each sentence of a block's text. Only spaces lie between them."""
    if len(text) <= _WINDOW:
        return iter(_split(text, language))
    return _split_in_windows(text, language)


def _split_in_windows(text: str, language: str) -> Iterator[tuple[int, int]]:
    offset = 0
    while offset < len(text):
        is_last = len(text) - offset <= _WINDOW
        for start, end in _split(text[offset : offset + _WINDOW], language):
            if end > _WINDOW - _OVERLAP and start and not is_last:
                break  # the next window decides, as it sees what follows
            yield offset + start, offset + end
        else:
            start = end + text.startswith(" ", offset + end)
        offset += start


def _split(text: str, language: str) -> list[tuple[int, int]]:
    spans: list[tuple[int, int]] = []
    start = 0
    if ends := sentence_ends(text, language):
        enclosed = _ENCLOSED.finditer(text, 0, ends[-1][0] + _LONGEST_ASIDE)
        pair = next(enclosed, None)
        for end, following in ends:
            while pair and pair.end() <= end:
                pair = next(enclosed, None)
            if not (pair and pair.start() < end and _holds_together(pair, start)):
                spans += cut_into_pieces(text, start, end)
                start = following
    return spans + cut_into_pieces(text, start, len(text)) if start < len(text) else spans


def _holds_together(pair: re.Match[str], sentence_start: int) -> bool:
    """Whether a quotation or aside is part of one sentence, whatever stops it has within."""
    is_embedded = pair.start() > sentence_start
    goes_on = bool(_GOES_ON.match(pair.string, pair.end()))
    if pair[0][0] in "(（[《":
        return is_embedded
    return (is_embedded and goes_on) or len(pair[0]) <= _LONGEST_WHOLE_QUOTATION
