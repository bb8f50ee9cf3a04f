"""Raw text into the single clean line that a Block holds."""

import re

_SLICE = 100_000  # characters in one call, so that other threads get their turn

LIGATURES = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
# Joiners (U+200C, U+200D) and direction marks stay, as they are part of spelling in some scripts.
# Direction overrides go, as one without its end would turn around whatever is shown after it.
_INVISIBLE = (
    "\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u202a-\u202e\u2060\u2066-\u2069"
    "\ud800-\udfff\ufdd0-\ufdef\ufeff\ufff9-\ufffc\ufffe\uffff"
)
_COLOUR_CODE = r"\x1b\[[0-9;]{0,30}[mK]"  # left by saving a terminal's output
_UNWANTED = re.compile(f"{_COLOUR_CODE}|[{_INVISIBLE}{''.join(LIGATURES)}]")


def clean_text(text: str) -> str:
    """Spell out ligatures, drop invisible characters, and leave single spaces between the words."""
    if len(text) <= _SLICE:
        return _clean_slice(text).strip()
    pieces = [" "]
    for start in range(0, len(text), _SLICE):
        piece = _clean_slice(text[start : start + _SLICE])
        if piece := piece.lstrip() if pieces[-1].endswith(" ") else piece:
            pieces.append(piece)
    pieces[-1] = pieces[-1].rstrip()
    return "".join(pieces[1:])


def _clean_slice(text: str) -> str:
    """Keeps one space at an end that had any."""
    # All that is printable yet unwanted lies from U+F000 on, where UTF-8 starts with the byte EF.
    if text.isprintable() and "  " not in text and b"\xef" not in text.encode():
        return text
    text = _UNWANTED.sub(lambda found: LIGATURES.get(found[0], ""), text)
    return " ".join(f"|{text}|".split())[1:-1]
