"""Text that runs on without a sentence's end, such as a transcript, into pieces that can be read."""

import re

_LONGEST_SENTENCE = 1000
_LONGEST_WITHOUT_COMMAS = 600
_LONGEST_WITHOUT_MARKS = 250
_CHARACTERS_PER_COMMA = 200
_PIECE = 220
_PIECE_WITH_COMMAS = 600
_IDEOGRAPH_WIDTH = 3  # letters that it takes to say as much as one Chinese character

_COMMA = re.compile(r"[,;:，、；：،؛]")
_CLOSING_MARK = re.compile(r"[.!?。！？।؟۔]")
_THAI = re.compile(r"[\u0e00-\u0eff]")
# From the best place for a cut to the worst. Each match ends where the next piece starts.
_CUTS = (
    r" (?:(?<=[;؛] )|(?<=\w{4}[.!?] )|(?=• )|(?<=ครับ )|(?<=ค่ะ ))|； ?",
    r" (?<!\band )(?<!\bbut )(?<!okay )(?=(?:so|but|now|okay|and then|and so|however|anyway"
    r"|aber|mais|donc|alors|pero|entonces|então|quindi|maar|dus|но|итак) (?!that |much |many ))",
    r"[:,،] |[，：] ?",
    r" (?=(?:and|because|when|if|then|we|i|I|they|und|weil|wenn|et|y|porque|e|en|и|а) )",
    r" (?<=[\u0e00-\u0e45\u0e47-\u0eff]{4} )(?=[\u0e00-\u0e45]{4})|、",
    r" ",
    r"(?<![เแโใไ\u200d])(?=[^\W\u0e30-\u0e33])",
)


def cut_into_pieces(text: str, start: int, end: int) -> list[tuple[int, int]]:
    """The span itself, if it is short enough or punctuated enough to be a sentence."""
    if end - start <= _LONGEST_WITHOUT_MARKS and text[(start + end) // 2] < "\u3040":
        return [(start, end)]
    pieces, size = [], _piece_size(text[start:end])
    while size and end - start > size:
        low, high = start + size // 3, min(start + size, end - size // 4)
        middle = (low + high) // 2
        patterns = map(re.compile, _CUTS)  # not at import, as few documents need any
        cuts = (pattern.search(text, middle, high) or pattern.search(text, low, high) for pattern in patterns)
        cut = next((found.end() for found in cuts if found), high)
        pieces.append((start, cut - (text[cut - 1] == " ")))
        start = cut + (text[cut] == " ")
    return [*pieces, (start, end)]


def _piece_size(text: str) -> int:
    """In characters, or 0 for text that stays whole."""
    middle = text[len(text) // 2 :][:20]
    if _THAI.search(middle):
        return _PIECE
    has_ideographs = not middle.isascii() and any("\u3040" <= letter <= "\u9fff" for letter in middle)
    width = _IDEOGRAPH_WIDTH if has_ideographs else 1
    length = len(text) * width
    if length <= _LONGEST_WITHOUT_MARKS:
        return 0
    if length <= _LONGEST_WITHOUT_COMMAS and (_CLOSING_MARK.search(text[-8:]) or _COMMA.search(text)):
        return 0
    if len(_COMMA.findall(text)) * _CHARACTERS_PER_COMMA >= length:
        return _PIECE_WITH_COMMAS // width if length > _LONGEST_SENTENCE else 0
    return _PIECE // width
