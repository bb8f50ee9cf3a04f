"""The front matter: the title, the authors, and the publisher's notes around them."""

import re
from dataclasses import replace

from skimlight.document import CANDIDATE_ROLES, Role
from skimlight.reading.cues import is_section_name
from skimlight.reading.pdf.headings import bare
from skimlight.reading.pdf.model import Page, Paragraph, same_size
from skimlight.reading.pdf.prose import Body, capitalized, is_prose, word_count, wordiness

_NOTICE = re.compile(
    r"©|ⓒ|\bcopyright (?:\(c\) ?|c ?)?\d{4}|all rights reserved|creative ?commons|open[- ]access article"
    r"|permission to make digital|corresponding author|correspondence (?:should|to|may)|contributed equally"
    r"|\bis[bs]n:? ?\d|tous droits réservés|alle rechte vorbehalten|licensed under|\bcc[- ]by\b"
    r"|^(?:received|accepted|submitted|published|revised|available online)\b.{0,30}\d{4}",
    re.IGNORECASE,
)
_LABELLED = re.compile(
    r"(?:key ?words?(?: and phrases)?|index terms|ccs concepts|general terms|categories and subject descriptors"
    r"|acm reference format|additional key words|pacs|jel\b|msc\b|(?:\d{4} )?mathematics subject classification"
    r"|citation|(?:how )?to cite|cite this|(?:academic |handling )?editor|edited by|reviewed by|doi|e-?mail"
    r"|correspondence|subjects|abbreviations|funding|competing interests?|conflicts? of interests?|copyright"
    r"|data availability(?: statement)?|article history|mots[- ]cl[ée]s|schlüsselwörter|palabras clave"
    r"|ключевые слова|关键词|關鍵詞|キーワード)(?:\s*[:：.—–·]|\s*$|(?-i: (?=[A-Z\d])))",
    re.IGNORECASE,
)
_ADDRESS = re.compile(
    r"\S@\S+\.\w|\b(?:Universi|Institut|Department|Dept\.|Laborator|Faculty|School of|College)"
)
_ABSTRACT = re.compile(
    r"(?:abstract|summary|résumé|zusammenfassung|resumen|аннотация|摘\s?要)\s?[-.:：—–]*\s*", re.I
)
_FILE_NAME = re.compile(r"(?i)\.\w{2,4}$|^(?:microsoft |untitled|document\d*$|slide \d|powerpoint )|[_\\]")
_FRONT_PAGES = 2


def mark_front(pages: list[Page], body: Body, declared_title: str) -> str:
    """Returns the document's title."""
    written = [page for page in pages if page.paragraphs]
    title = _find_title(written[0], body, declared_title)
    for paragraph in title:
        paragraph.role = Role.TITLE
    if title:
        _mark_authors(written[0], title, body)
    for page in written[:_FRONT_PAGES]:
        _mark_notices(page)
        _split_abstract_heading(page)
    for page in written[_FRONT_PAGES:]:
        for paragraph in page.paragraphs:
            if paragraph.role in CANDIDATE_ROLES and paragraph.lines[0].startswith(("©", "Copyright ©")):
                paragraph.role = Role.FOOTNOTE
    printed = " ".join(paragraph.text for paragraph in title)
    usable = declared_title and not _FILE_NAME.search(declared_title) and word_count(declared_title) > 1
    if usable and (not printed or bare(printed) in bare(declared_title)):
        return declared_title
    return printed


def _find_title(page: Page, body: Body, declared: str) -> list[Paragraph]:
    options = [
        paragraph
        for paragraph in page.paragraphs
        if paragraph.role is not Role.FURNITURE
        and len(paragraph.lines) <= 6
        and paragraph.top < 0.7 * page.height
        and paragraph.length > 3
        and wordiness(paragraph.text) > 0.5
        and not is_section_name(paragraph.text)
        and (paragraph.role is Role.HEADING or paragraph.size > 1.12 * body.size)
    ]
    if not options:
        return []
    wanted = bare(declared)
    named = [
        p
        for p in options
        if len(name := bare(p.text)) > len(wanted) / 2 > 5 and (name in wanted or wanted in name)
    ]
    # A journal's name may be set larger than the title, but is seldom as long.
    best = max(named or options, key=lambda p: (p.size * (1 if word_count(p.text) > 3 else 0.7), -p.top))
    earlier = page.paragraphs[: page.paragraphs.index(best)]
    if (
        best.size < 1.3 * body.size
        and not named
        and sum(p.length for p in earlier if p.role is Role.BODY and is_prose(p)) > 300
    ):
        return []
    title = [best]
    for other in sorted(options, key=lambda p: abs(p.top - best.top)):
        gap = max(other.top - title[-1].bottom, title[0].top - other.bottom)
        if (
            other not in title
            and same_size(other.size, best.size)
            and other.font == best.font
            and gap < best.size
        ):
            title = sorted([*title, other], key=lambda p: p.top)
    return title


def _mark_authors(page: Page, title: list[Paragraph], body: Body) -> None:
    """Everything between the title and the first prose or section is names and addresses."""
    start = page.paragraphs.index(title[-1])
    for paragraph in page.paragraphs[:start]:
        if (
            paragraph.role in (Role.BODY, Role.HEADING, Role.TABLE)
            and paragraph.bottom < title[0].top
            and not (is_prose(paragraph) and paragraph.length > 200)
        ):
            paragraph.role = Role.FURNITURE if paragraph.size < 1.12 * body.size else Role.AUTHORS
    following = [p for p in page.paragraphs[start + 1 :] if p.role not in (Role.FURNITURE, Role.TITLE)]
    for index, paragraph in enumerate(following):
        text = paragraph.text
        names = capitalized(text) > 0.55 or (_ADDRESS.search(text) and capitalized(text) > 0.3) or "@" in text
        if is_section_name(text) or _ABSTRACT.match(text) or (is_prose(paragraph) and not names):
            break
        if (
            (paragraph.role is Role.LIST_ITEM
            and not names)
            or (paragraph.closed and not names and word_count(text) > 3)
        ):
            break
        after = following[index + 1 : index + 2]
        opens_text = any(
            p.role in CANDIDATE_ROLES
            and is_prose(p)
            and capitalized(p.text) < 0.4
            and p.top - paragraph.bottom < 2 * p.size
            and not _ABSTRACT.match(p.text)
            for p in after
        )
        if paragraph.role is Role.HEADING and (
            text[0].isdigit() or (opens_text and "," not in text and not paragraph.marks)
        ):
            break
        if paragraph.role not in (Role.CONTENTS, Role.CAPTION) and paragraph.rows < 4:
            paragraph.role = Role.AUTHORS


def _mark_notices(page: Page) -> None:
    labelled = False
    for paragraph in page.paragraphs:
        text = paragraph.text
        label = _LABELLED.match(text)
        if paragraph.role in CANDIDATE_ROLES:
            address = _ADDRESS.search(text) and capitalized(text) > 0.6
            notice = _NOTICE.search(text[:200]) and paragraph.length < 900
            if label or labelled or notice or address:
                paragraph.role = Role.FOOTNOTE
        labelled = bool(label and label.end() == len(text))
        if labelled and paragraph.role is Role.HEADING:
            paragraph.role = Role.FOOTNOTE


def _split_abstract_heading(page: Page) -> None:
    """Give "Abstract—We show…" a heading of its own, as other abstracts have."""
    for index, paragraph in enumerate(page.paragraphs):
        first = paragraph.lines[0]
        found = _ABSTRACT.match(first)
        if not found or len(paragraph.lines) < 2 or found.end() == len(first) or first[found.end()].islower():
            continue
        if first[0].islower() or not (paragraph.lead_in or found[0].strip()[-1] in "-.:：—–"):
            continue
        name = found[0].rstrip("-.:：—– ")
        (start, _), *_ = paragraph.pieces[0]
        heading = replace(
            paragraph, lines=[name], pieces=[[(start, start + len(name))]], role=Role.HEADING, level=1
        )
        paragraph.lines[0], paragraph.role = first[found.end() :], Role.BODY
        page.paragraphs.insert(index, heading)
        return
