"""Characters that come out wrong: loose accents, unnamed ligatures, and whole pages of garbage."""

import re
import unicodedata

from skimlight.reading.pdf.glyphs import Glyphs

_NOTHING = "\u200b"  # holds an index's place until the text is cleaned
_ACCENTS = dict(zip("´`¨ˆ˜¯˘˙˚˝ˇ¸˛^~", "\u0301\u0300\u0308\u0302\u0303\u0304\u0306\u0307\u030a\u030b\u030c\u0327\u0328\u0302\u0303", strict=True))  # fmt: skip
_ACCENT = re.compile(f"[{re.escape(''.join(_ACCENTS))}]")
_REACH = 80  # PDFium may move an accent to the end of the stretch that it stands over
# Where TeX's two text encodings keep ligatures, quotes and dashes. Bitmap fonts give these codes as they are.
_TEX_CODES = dict(zip("\x0b\x0c\x0e\x1b\x1c\x1d\x1e\x1f\x10\x11\x15\x16", "ﬀﬁﬃﬀﬁﬂﬃﬄ“”–—", strict=True))
_TEX_CODE = re.compile(f"[{''.join(_TEX_CODES)}]")
_NO_CHARACTER = re.compile("[\x00-\x08\x0e-\x1a\x80-\x9f\ue000-\uf8ff\ufffd]")
_WORD = re.compile(
    r"""[("'“‘«]*(?:[^\W\d_]+(?:[-'’./\ufffe][^\W\d_]+)*|[-+$€£]?\d[\d.,:/%-]*)[)"'”’».,;:!?]*"""
)


def mended_text(glyphs: Glyphs) -> str:
    """The page's text, with every character still at its index."""
    text = glyphs.text

    def tex_character(found: re.Match[str]) -> str:
        around = text[max(0, found.start() - 1) : found.end() + 1]
        in_prose = any(map(str.isalnum, around)) and not glyphs.setting(found.start()).font.math
        return _TEX_CODES[found[0]] if in_prose else _NOTHING

    text = _TEX_CODE.sub(tex_character, text)
    accents = [found.start() for found in _ACCENT.finditer(text)]
    if not accents:
        return text
    characters = list(text)
    for accent in accents:
        if (letter := _letter_under(glyphs, accent)) is None:
            continue
        plain = characters[letter].replace("ı", "i")
        composed = unicodedata.normalize("NFC", plain + _ACCENTS[text[accent]])
        if len(composed) == 1:
            characters[letter], characters[accent] = composed, _NOTHING
            for space in accent - 1, accent + 1:
                if 0 < space < len(text) - 1 and text[space] == " " and abs(letter - accent) == 2:
                    characters[space] = _NOTHING if abs(letter - space) == 1 else " "
    return "".join(characters)


def _letter_under(glyphs: Glyphs, accent: int) -> int | None:
    left, bottom, right, top = glyphs.box(accent)
    x, y = (left + right) / 2, (bottom + top) / 2
    reach = 2 if glyphs.text[accent].isascii() else _REACH
    for index in (accent + 1, accent + 2, *range(accent - 1, accent - 1 - reach, -1)):
        if (
            0 <= index < len(glyphs.text)
            and glyphs.text[index].isalpha()
            and glyphs.text[index] not in _ACCENTS
        ):
            left, bottom, right, top = glyphs.box(index)
            if left < x < right and bottom < y < top + 0.3 * (top - bottom):
                return index
    return None


def is_garbage(glyphs: Glyphs) -> bool:
    """Whether the page's fonts fail to say which letters they draw, so that the text means nothing."""
    text, sample = glyphs.text[:4000], glyphs.sample()
    words = text.split()
    if len(_NO_CHARACTER.findall(text)) > 0.3 * sum(map(len, words)):
        return True
    if 2 * sum(map(glyphs.is_unmapped, sample)) <= len(sample):
        return False
    # Unmapped codes are often plain ASCII, and then the text is right all the same.
    return sum(len(word) for word in words if _is_word(word)) < 0.25 * sum(map(len, words))


def _is_word(word: str) -> bool:
    shaped = _WORD.fullmatch(word) and len(word) < 25
    return bool(shaped and (word[1:] == word[1:].lower() or (word.isupper() and re.search("[AEIOU]", word))))
