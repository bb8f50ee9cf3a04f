"""Raised text: a mark for a footnote or citation goes, and an exponent stays."""

import re

from skimlight.reading.pdf.model import Line

_SIGNS = r"\d*∗†‡§¶⋆?"
_MARK = re.compile(rf"[{_SIGNS}a-f](?:[{_SIGNS},–−\s)-]|(?<=,)[a-z])*|[\[(][\d,–−\s-]+[\])]")
_LETTER = re.compile("[a-z]")
_UNITS = "[kcmµμnd]m|ft|mol|kg|min|sec|cos|sin"
_AMINO_ACIDS = "Ala|Arg|As[np]|Cys|Gl[nuy]|His|Ile|Leu|Lys|Met|Phe|Pro|Ser|Thr|Trp|Tyr|Val"
_TAKES_EXPONENT = re.compile(
    rf"(?:(?<![\d.,])\d{{1,3}}|(?<![^\W\d_])(?:[A-Za-zα-ω]|{_UNITS}|{_AMINO_ACIDS}))$"
)
_EXPONENT = re.compile(r"[-−–+]?\d{1,4}| ?◦")
_UNNAMED_MINUS = re.compile("^[\x01-\x08\ue000-\uf8ff\ufffd](?=\\d)")
_ELEMENT = re.compile(r"[A-Z][a-z]?(?:[-/),.]| [a-zN]|$)")
_SUPERSCRIPTS = str.maketrans("0123456789-−–+◦", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁻⁺°")


def mend_raised(line: Line, parts: list[str], start: int, attached: str) -> None:
    """`parts` end in raised text, from `start` on. `attached` follows it without a space."""
    before, text = "".join(parts[max(0, start - 6) : start]), "".join(parts[start:])
    text = _UNNAMED_MINUS.sub("−", text)  # or ten to the minus three would read as 103
    mark = text.strip()
    isotope = mark.isdigit() and (not before or text[0].isspace()) and _ELEMENT.match(attached)
    takes_exponent = _TAKES_EXPONENT.search(before)
    opens_note = len(mark) < 3 and attached[:2] in ("A ", "I ", "In", "We", "It", "As")
    if (isotope and not opens_note) or (_EXPONENT.fullmatch(text) and (takes_exponent or not text.isdigit())):
        parts[start:] = [text.translate(_SUPERSCRIPTS)]
    elif not _MARK.fullmatch(mark) and (before or not _LETTER.fullmatch(mark)):
        return
    elif not before:
        line.noted = True
        parts.append(" ")
    elif not (len(mark) == 1 and takes_exponent) and (before[-1] == "." or line.math <= 0.2):
        line.marks += 1
        parts[start:] = (
            [" "]
            if attached[:1].isalpha() or (attached and text[0].isspace() and attached[0] in "([{")
            else []
        )
