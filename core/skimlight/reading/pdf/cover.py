"""The sheet of terms and citations that a publisher or an archive puts before a paper."""

import re

from skimlight.document import CANDIDATE_ROLES, Role
from skimlight.reading.pdf.model import Paragraph

_SURE_SIGN = re.compile(
    r"this is (?:a pdf file of|an? |the )(?:\S+ ){0,2}(?:accepted|author|peer.reviewed|published|submitted)"
    r"\S* (?:\S+ ){0,2}(?:manuscript|version)|an unedited manuscript|hal is a multi|jstor is a not"
    r"|please scroll down|see discussions, stats|^general rights|^take[- ]?down policy",
    re.IGNORECASE,
)
_USUAL_WORD = re.compile(
    r"(?i)copyright|licen[sc]|publi(?:sh|cation|és)|manuscript|version|archive|repositor|download|permission"
    r"|\bcit(?:e|ation|ing)|terms|jstor|https?:|doi\b|portal|profit"
)


def mark_cover_sheet(first_page: list[Paragraph]) -> bool:
    """Returns whether the page is one, or has the notes of one."""
    if not any(_SURE_SIGN.search(paragraph.text) for paragraph in first_page):
        return False
    counts = {p: len(_USUAL_WORD.findall(p.text)) for p in first_page if p.role in CANDIDATE_ROLES}
    notes = {p for p, count in counts.items() if 300 * count > p.length}
    if sum(p.length for p in counts if p not in notes) > 300:  # the abstract or the text is here too
        notes = {p for p in notes if counts[p] > 2 and 150 * counts[p] > p.length}
    for paragraph in counts:
        if paragraph in notes or _SURE_SIGN.search(paragraph.text):
            paragraph.role = Role.FOOTNOTE
    return True
