"""A publisher's notes on a text: licences, keywords, addresses, thanks and declarations.

They read like prose, but no reader wants them in a summary, so they count as footnotes.
"""

import re
from dataclasses import replace

from skimlight.document import CANDIDATE_ROLES, Role
from skimlight.reading.cues import BULLETS, KEYWORDS_LABEL, ends_sentence
from skimlight.reading.pdf.cover import mark_cover_sheet
from skimlight.reading.pdf.model import Page, Paragraph
from skimlight.reading.pdf.prose import capitalized, word_count

FRONT_PAGES = 2
ADDRESS = re.compile(
    r"\S@\S+\.\w|\b(?:Universi|Institut|D[eé]part[ae]?ment|Dipartimento|Dept\.|Laborato|Fa[ck]ult|School of"
    r"|College|Hospital|Division of|Cent(?:er|re) for|Academy of)"
)
_CONTACT = re.compile(
    r"\S+@\S+\.\w\S*|(?:https?://|www\.)\S+|\b(?i:tel|(?:tele)?phone|fax)\W{1,4}\d[\d ()-]+"
)
_FRONT_NOTICE = re.compile(
    r"©|ⓒ|\bcopyright (?:\(c\) ?|c ?)?\d{4}|all rights reserved|tous droits réservés|alle rechte vorbehalten"
    r"|corresponding authors?\b|correspondence (?:should|may|and r)|(?:address|whom) correspondence"
    r"|^\W*(?:(?:authors? |address )?for correspondence|correspondence to)"
    r"|contributed equally|\bis[bs]n:? ?\d|^\W*(?:present|current) address|reprint requests"
    r"|this article (?:is part of|contains supporting|was (?:originally )?(?:presented|published))"
    r"|the (?:online|electronic) version of this|creative commons|^\W*published (?:by|under|in partnership)"
    r"|^(?:manuscript )?(?:received|accepted|submitted|published|revised|available online)\b.{0,30}\d{4}",
    re.IGNORECASE,
)
_LICENCE = re.compile(
    r"permission to make digital|(?:this|an) open[- ]access article"
    r"|(?:article|work|paper) is (?:licensed|distributed|made available) under|publisher['’]s note"
    r"|this (?:content|article) (?:was )?downloaded|terms (?:and|&) conditions of (?:access and )?use"
    r"|\breceived (?:the|his|her|a) (?:[bm]\. ?[a-z]{1,3}\.|ph\. ?d).{0,60}degree"
)
_NOTICE_OPENING = re.compile(
    r"(?i)(?:copyright )?©|(?:please )?cite this (?:article|paper)|publisher['’]s disclaimer"
    r"|reprints and permissions?|the authors? (?:declares?|reports?|ha(?:s|ve)) (?:that )?"
    r"(?:they have |there (?:is|are) )?no\b.{0,30}(?:interest|disclos)"
)
_THANKS = re.compile(
    r"(?:This|The present) (?:work|research|study|project) (?:was|is|has been) (?:\w+ly )?"
    r"(?:supported|funded) (?:in part |financially )?by"
    r"|(?:We|The authors?) (?:would like to |wish to |gratefully )?thanks? "
)
# Fonts often give the sign a wrong code, or none.
_COPYRIGHT = re.compile(
    r"(?:Crown )?(?:Copyright )?(?:[©ⓒ]|(?:\S )?(?=\d{4} (?:Elsevier|Wiley|Published by)))"
)
_AFTER_LABEL = r"(?:\s*[:：.—–·]|\s*$|(?-i: (?=[A-Z\d])))"
_FRONT_LABEL = re.compile(
    rf"(?:(?:additional )?(?:{KEYWORDS_LABEL})(?: and phrases| \(\d+\))?|ccs concepts|general terms|subjects"
    r"|categories and subject descriptors|acm reference format|pacs(?: numbers?)?|jel(?: \w+)?|msc"
    r"|(?:\d{4} )?(?:mathematics|ams) subject classifications?|(?:recommended |suggested )?citation"
    r"|(?:how )?to cite(?: this \w+)?|cite this(?: \w+)?|(?:academic |handling )?editor|edited by|reviewed by"
    r"|doi|e-?mail(?: address(?:es)?)?|correspondence|abbreviations|copyright|article history"
    r"|running (?:title|head)|short title|word count|specialty section|communicated by|associate editor)"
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
    r"|(?:financial )?disclosures?(?: statement)?|financial support|role of the funding source"
    r"|ethics statement|about the authors?|notes on contributors?|supporting information"
    r"|consent for publication|orcid(?: ids?)?"
    r"|danksagung(?:en)?|remerciements|agradecimi?entos|благодарности|致谢|謝辞)" + _AFTER_LABEL,
    re.IGNORECASE,
)
_MID_SENTENCE = re.compile("[a-z]{2,}[,.]? ")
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
    if not text:
        return
    covered = mark_cover_sheet([paragraph for paragraph in text if paragraph.page == text[0].page])
    front_end = text[0].page + FRONT_PAGES + covered
    # "Funding" in a grant proposal is a topic. In a paper, which has references, it is a declaration.
    scholarly = any(paragraph.role is Role.REFERENCE for paragraph in text)
    for index, paragraph in enumerate(text):
        opening, in_front = " ".join(paragraph.lines[:4]), paragraph.page < front_end
        label = _FRONT_LABEL.match(opening) if in_front or not paragraph.closed else None
        declaration = _DECLARATION.match(opening) if scholarly or opening[:6].lower() == "acknow" else None
        if label and label.end() == len(opening):
            after = text[index + 1 : index + 2]
            if not after or _is_labelled(label[0], after[0], in_front=in_front):
                for part in paragraph, *(p for p in after if p.role in CANDIDATE_ROLES and p.length < 400):
                    part.role = Role.FOOTNOTE
        elif declaration and declaration.end() == len(opening):
            _mark_section(text[index + 1 : index + 30])
        elif label and paragraph.role in (Role.HEADING, Role.TABLE) and label[0].rstrip().endswith(":"):
            paragraph.role = Role.FOOTNOTE
        elif _MID_SENTENCE.match(opening):
            continue
        elif paragraph.role in CANDIDATE_ROLES and paragraph.length < _LONGEST_DECLARATION:
            label = label if label and _is_labelled(label[0], paragraph, in_front=in_front) else declaration
            set_off = label and (paragraph.lead_in or label[0][-1] != " ")
            if set_off or _is_notice(paragraph, opening, in_front=in_front, scholarly=scholarly):
                paragraph.role = Role.FOOTNOTE
            elif _is_address(paragraph, opening, in_front=in_front):
                paragraph.role = Role.AUTHORS


def _is_labelled(label: str, paragraph: Paragraph, *, in_front: bool) -> bool:
    """Further on, such a label may head real text, and "Subjects" also names the people in a study."""
    if in_front and not label.lower().startswith("subjects"):
        return True
    return not paragraph.closed and paragraph.length < 300 and ". " not in paragraph.text


def _is_notice(paragraph: Paragraph, opening: str, *, in_front: bool, scholarly: bool) -> bool:
    return bool(
        _NOTICE_OPENING.match(opening)
        or (in_front and paragraph.length < 500 and _FRONT_NOTICE.search(opening))
        or (scholarly and _THANKS.match(opening))
        or ((in_front or scholarly) and _LICENCE.search(opening[:120].lower()))
    )


def _is_address(paragraph: Paragraph, opening: str, *, in_front: bool) -> bool:
    if paragraph.closed and not in_front and "@" not in opening:
        return False
    if _CONTACT.search(opening) and paragraph.length < 400:
        rest = _CONTACT.sub("", paragraph.text)
        if sum(word.islower() for word in rest.split()) < 3 and not (paragraph.closed and "@" not in opening):
            return True
    if paragraph.role is Role.LIST_ITEM and (opening[0] in BULLETS or not in_front):
        return False
    if paragraph.full and len(paragraph.lines) < 3 and not paragraph.closed:
        return False  # perhaps the start of a sentence that goes on overleaf
    if paragraph.marks < 2 and not ADDRESS.search(opening):
        return False
    return capitalized(opening) > 0.65 and word_count(opening) > 2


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
