"""Characters that come out wrong: loose accents, miscoded signs, unnamed ligatures, pages of garbage."""

import re
import unicodedata
from collections import defaultdict

from skimlight.reading.pdf.glyphs import Glyphs

NOTHING = "\u200b"  # holds an index's place until the text is cleaned
_ACCENTS = {accent: unicodedata.normalize("NFKD", accent)[1] for accent in "´¨˜¯˘˙˚˝¸˛"}
_ACCENTS |= {"`": "\u0300", "ˆ": "\u0302", "^": "\u0302", "~": "\u0303", "ˇ": "\u030c"}
_ACCENT = re.compile(f"[{re.escape(''.join(_ACCENTS))}]")
_REACH = 80  # PDFium may move an accent to the end of the stretch that it stands over
# Where TeX's two text encodings keep ligatures, quotes and dashes. Bitmap fonts give these codes as they are.
_TEX_CODES = dict(zip("\x0b\x0c\x0e\x1b\x1c\x1d\x1e\x1f\x10\x11\x15\x16", "ﬀﬁﬃﬀﬁﬂﬃﬄ“”–—", strict=True))
_TEX_CODE = re.compile(f"[{''.join(_TEX_CODES)}]")
_OVERLAID = {"+−": "±", "6=": "≠"}
# Elsevier's fonts of signs give them the codes of other characters.
_MISCODED = {"þ": "+", "¼": "=", "ð": "(", "Þ": ")", "1": "°", "8": "°"}
_SIGN_FONT = re.compile("MthSy|AdvP4C4E74|Maths_Symbols")
_DOUBTFUL_SIGN = re.compile(r"\+−|6=|þ|¼|ð|Þ|1(?=C\b)|8(?=C\b)")
# Dropping it would turn micrograms into grams.
_UNNAMED_MICRO = re.compile(r"[\x01-\x08\x16\ue000-\uf8ff\ufffd](?<=\d .)(?=(?:[glLmMs]|mol)\b)")
_SIGN_IN_WORD = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f!-&↵\ue000-\uf8ff\ufffd](?=[a-z])")
_LIGATURE_CONTEXTS = {
    ligature: [word.partition("_")[::2] for word in words.split()]
    for ligature, words in {
        "ﬁ": "_rst _nd _nal _eld _gure _le _ve _lter _xed de_n speci_ signi_ identi_ classi_ con_r bene_t",
        "ﬂ": "_ow _ex _oor _uid _at re_ect in_uen con_ict",
        "ﬀ": "di_er e_ect e_ort o_er a_ect su_er bu_er",
        "ﬃ": "di_cul e_cien su_cien o_c tra_c",
    }.items()
}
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
        return _TEX_CODES[found[0]] if in_prose else NOTHING

    text = _TEX_CODE.sub(tex_character, _UNNAMED_MICRO.sub("μ", _with_ligatures(glyphs)))
    text = _DOUBTFUL_SIGN.sub(lambda found: _true_sign(glyphs, found[0], found.start()), text)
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
            characters[letter], characters[accent] = composed, NOTHING
            # The step back over the letter, and on again, can look like a space to PDFium.
            for space in accent - 1, accent + 1:
                if text[space : space + 1] == " " and _is_closed_up(glyphs, space, accent):
                    characters[space] = NOTHING
    return "".join(characters)


def _true_sign(glyphs: Glyphs, text: str, index: int) -> str:
    if text in _OVERLAID:
        overlaid = abs(glyphs.extent(index)[0] - glyphs.extent(index + 1)[0]) < 1
        return _OVERLAID[text] + NOTHING if overlaid else text
    font = glyphs.setting(index).font.name
    if text.isdigit():
        after_number = glyphs.text[max(0, index - 2) : index].strip().isdigit()
        miscoded = after_number and font.startswith("Adv") and font != glyphs.setting(index + 1).font.name
        return _MISCODED[text] if miscoded else text
    return _MISCODED[text] if _SIGN_FONT.search(font) else text


def _with_ligatures(glyphs: Glyphs) -> str:
    """Where a font has no name for a ligature, as in "di!cult", common words tell which one it is."""
    text = glyphs.text
    places: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
    for found in _SIGN_IN_WORD.finditer(text):
        font = glyphs.setting(found.start()).font
        # A real sign is drawn in one go with its word, and a stand-in comes from a font of its own.
        apart = glyphs.text_object(found.start()) != glyphs.text_object(found.end())
        if not font.mono and (apart or not "!" <= found[0] <= "&" or glyphs.is_unmapped(found.start())):
            places[found[0], font.name].append(found.start())
    for indices in places.values():
        around = [(text[max(0, i - 6) : i].lower(), text[i + 1 : i + 6]) for i in indices]
        votes = {
            ligature: sum(
                any(before.endswith(head) and after.startswith(tail) for head, tail in contexts)
                for before, after in around
            )
            for ligature, contexts in _LIGATURE_CONTEXTS.items()
        }
        best = max(votes, key=votes.__getitem__)
        for index in indices if 4 * votes[best] > len(indices) else ():
            text = text[:index] + best + text[index + 1 :]
    return text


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


def _is_closed_up(glyphs: Glyphs, space: int, accent: int) -> bool:
    """Whether the letters on both sides of an accent and a space touch."""
    before, after = min(space, accent) - 1, max(space, accent) + 1
    if before < 0 or after >= len(glyphs.text):
        return False
    return abs(glyphs.extent(after)[0] - glyphs.extent(before)[1]) < 0.12 * glyphs.setting(after).size


def is_garbage(glyphs: Glyphs) -> bool:
    """Whether the page's fonts fail to say which letters they draw, so that the text means nothing."""
    text, sample = glyphs.text[:4000], glyphs.sample()
    words = text.split()
    length = sum(map(len, words))
    if len(_NO_CHARACTER.findall(text)) > 0.3 * length:
        return True
    # A font may number its glyphs from the start of ASCII, which gives a soup of signs.
    signs = [text.count(sign) for sign in "!\"#$%&'"]
    soup = sum(signs) > 0.1 * length and signs.count(0) < 3
    if not soup and 2 * sum(map(glyphs.is_unmapped, sample)) <= len(sample):
        return False
    # Unmapped codes are often plain ASCII, and then the text is right all the same.
    return sum(len(word) for word in words if _is_word(word)) < (0.3 if soup else 0.15) * length


def _is_word(word: str) -> bool:
    shaped = _WORD.fullmatch(word) and len(word) < 25
    return bool(shaped and (word[1:] == word[1:].lower() or (word.isupper() and re.search("[AEIOU]", word))))
