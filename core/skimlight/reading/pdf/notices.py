"""A publisher's notes on a text: licences, keywords, addresses, thanks and declarations.

They read like prose, but no reader wants them in a summary, so they count as footnotes.
"""

import re
from dataclasses import replace

from skimlight.document import CANDIDATE_ROLES, Role
from skimlight.reading.pdf.model import Page, Paragraph, ends_sentence
from skimlight.reading.pdf.prose import capitalized, word_count

ADDRESS = re.compile(
    r"\S@\S+\.\w|\b(?:Universi|Institut|Department|Dept\.|Laborator|Faculty|School of|College)"
)
_FRONT_NOTICE = re.compile(
    r"©|ⓒ|\bcopyright (?:\(c\) ?|c ?)?\d{4}|all rights reserved|tous droits réservés|alle rechte vorbehalten"
    r"|corresponding author|correspondence (?:should|to|may)|contributed equally|\bis[bs]n:? ?\d"
    r"|^(?:manuscript )?(?:received|accepted|submitted|published|revised|available online)\b.{0,30}\d{4}",
    re.IGNORECASE,
)
_LICENCE = re.compile(
    r"^(?:copyright )?©|permission to make digital|(?:this|an) open[- ]access article"
    r"|(?:article|work|paper) is (?:licensed|distributed|made available) under|publisher['’]s note"
    r"|this (?:content|article) (?:was )?downloaded|terms (?:and|&) conditions of (?:access and )?use"
)
# Fonts often give the sign a wrong code, or none.
_COPYRIGHT = re.compile(
    r"(?:Crown )?(?:Copyright )?(?:[©ⓒ]|(?:\S )?(?=\d{4} (?:Elsevier|Wiley|Published by)))"
)
_AFTER_LABEL = r"(?:\s*[:：.—–·]|\s*$|(?-i: (?=[A-Z\d])))"
_FRONT_LABEL = re.compile(
    r"(?:(?:additional )?key ?words?(?: and phrases)?|index terms|ccs concepts|general terms|subjects"
    r"|categories and subject descriptors|acm reference format|pacs(?: numbers?)?|jel(?: \w+)?|msc"
    r"|(?:\d{4} )?(?:mathematics|ams) subject classifications?|(?:recommended |suggested )?citation"
    r"|(?:how )?to cite(?: this \w+)?|cite this(?: \w+)?|(?:academic |handling )?editor|edited by|reviewed by"
    r"|doi|e-?mail(?: address(?:es)?)?|correspondence|abbreviations|copyright|article history"
    r"|mots[- ]cl[ée]s|schlüsselwörter|palabras clave|palavras-chave|ключевые слова|关键词|關鍵詞|キーワード)"
    + _AFTER_LABEL,
    re.IGNORECASE,
)
_DECLARATION = re.compile(
    r"(?:[\dA-Z]{1,2}\.? )?(?:acknowledge?ments?|funding(?: information| sources?| statement)?"
    r"|grant disclosures?"
    r"|(?:declaration of )?(?:competing|conflicts? of|conflicting) (?:financial )?interests?(?: statement)?"
    r"|(?:institutional review board|informed consent) statement|ethics approval and consent to participate"
    r"|(?:credit )?authors?(?:hip)?['’s]* (?:contributions?(?: statement)?|details|information)|affiliations?"
    r"|(?:data|code) (?:availability|accessibility)(?: statement)?|availability of data and materials?"
    r"|supplementa(?:l|ry) (?:information|materials?|data)|additional information and declarations"
    r"|financial disclosure|disclosure statement|consent for publication|orcid(?: ids?)?"
    r"|danksagung(?:en)?|remerciements|agradecimi?entos|благодарности|致谢|謝辞)" + _AFTER_LABEL,
    re.IGNORECASE,
)
_FRONT_PAGES = 2
_LONGEST_DECLARATION = 2000  # characters: a longer section of that name is about its subject


def split_off_copyright(page: Page) -> None:
    """Some journals run their copyright line on from the last sentence of the abstract."""
    for paragraph in [p for p in page.paragraphs if p.role is Role.BODY]:
        lines, pieces = paragraph.lines, paragraph.pieces
        for index in range(len(lines))[-3:]:
            found = _COPYRIGHT.search(lines[index])
            kept = [*lines[:index], *filter(None, [lines[index][: found.start()].rstrip()])] if found else []
            if found and kept and ends_sentence(kept[-1]):
                rest = [lines[index][found.start() :], *lines[index + 1 :]]
                notice = replace(paragraph, lines=rest, pieces=pieces[index:], role=Role.FOOTNOTE)
                page.paragraphs.insert(page.paragraphs.index(paragraph) + 1, notice)
                paragraph.set_lines(kept, pieces[: len(kept)])
                break


def mark_notices(paragraphs: list[Paragraph]) -> None:
    text = [paragraph for paragraph in paragraphs if paragraph.role is not Role.FURNITURE]
    # "Funding" in a grant proposal is a topic. In a paper, which has references, it is a declaration.
    scholarly = any(paragraph.role is Role.REFERENCE for paragraph in text)
    for index, paragraph in enumerate(text):
        opening = " ".join(paragraph.lines[:4])
        in_front = paragraph.page < text[0].page + _FRONT_PAGES
        label = _FRONT_LABEL.match(opening) if in_front else None
        declaration = _DECLARATION.match(opening) if scholarly or opening[:6].lower() == "acknow" else None
        if label and label.end() == len(opening):
            for part in text[index : index + 2]:
                if part is paragraph or (part.role in CANDIDATE_ROLES and part.length < 400):
                    part.role = Role.FOOTNOTE
        elif declaration and declaration.end() == len(opening):
            _mark_section(text[index + 1 : index + 30])
        elif label and paragraph.role in (Role.HEADING, Role.TABLE) and label[0].rstrip().endswith(":"):
            paragraph.role = Role.FOOTNOTE
        elif paragraph.role in CANDIDATE_ROLES and paragraph.length < _LONGEST_DECLARATION:
            set_off = paragraph.lead_in or (label or declaration or " ")[0][-1] != " "
            if ((label or declaration) and set_off) or _is_notice(paragraph, opening, in_front=in_front):
                paragraph.role = Role.FOOTNOTE
            elif _is_address(paragraph, opening):
                paragraph.role = Role.AUTHORS


def _is_notice(paragraph: Paragraph, opening: str, *, in_front: bool) -> bool:
    if in_front and paragraph.length < 500 and _FRONT_NOTICE.search(opening):
        return True
    return bool(_LICENCE.search(opening[:120].lower()))


def _is_address(paragraph: Paragraph, opening: str) -> bool:
    if paragraph.role is Role.LIST_ITEM or (paragraph.closed and paragraph.page > _FRONT_PAGES):
        return False
    if paragraph.full and len(paragraph.lines) < 3 and not paragraph.closed:
        return False  # perhaps the start of a sentence that goes on overleaf
    if paragraph.marks < 2 and not ADDRESS.search(opening):
        return False
    names = capitalized(opening)
    return names > 0.65 and word_count(opening) > 2


def _mark_section(following: list[Paragraph]) -> None:
    section = []
    for paragraph in following:
        if paragraph.role in (Role.HEADING, Role.REFERENCE):
            break
        if paragraph.role in CANDIDATE_ROLES:
            section.append(paragraph)
    if sum(paragraph.length for paragraph in section) < _LONGEST_DECLARATION:
        for paragraph in section:
            paragraph.role = Role.FOOTNOTE
