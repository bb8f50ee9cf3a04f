"""The front matter: the title, the authors and the abstract."""

import re

from skimlight.document import CANDIDATE_ROLES, Role
from skimlight.reading.cues import is_section_name
from skimlight.reading.pdf.headings import split_off_heading
from skimlight.reading.pdf.model import Page, Paragraph, same_size
from skimlight.reading.pdf.notices import ADDRESS, FRONT_PAGES, split_off_copyright
from skimlight.reading.pdf.prose import Body, bare, capitalized, is_prose, word_count

_ABSTRACT = re.compile(
    r"(abstract|summary|résumé|zusammenfassung|resum[eo]n?|аннотация|摘\s?要)\s?([-.:：—–]*)\s*",
    re.IGNORECASE,
)
_FILE_NAME = re.compile(r"(?i)\.\w{2,4}$|^(?:microsoft |untitled|document\d*$|slide \d|powerpoint )|[_\\]")
_KIND_OF_PAPER = re.compile(
    r"(?i)(?:(?:accepted|authors?['’]?s?|journal|original|research|review|regular|full|length|working|short"
    r"|uncorrected|[hn][hi][sh] public) )+(?:manuscript|pre-?proofs?|proof|article|paper|research|access)"
    r"|article in press|open access"
)
_VOLUME = r"[,.]? \(?(?i:vol(?:ume|\.) ?\d|\d+ ?[(:]|\d{4}[),;] ?\d)"


def mark_front(pages: list[Page], body: Body, declared: str) -> str:
    """Returns the document's title. Files often declare a wrong one, so the printed one comes first."""
    written = [page for page in pages if page.paragraphs]
    for page in written[:FRONT_PAGES]:
        _split_abstract_heading(page)
        split_off_copyright(page)
    if _FILE_NAME.search(declared) or word_count(declared) < 2:
        declared = ""
    title = _find_title(written, body, declared)
    for paragraph in title:
        paragraph.role = Role.TITLE
    if title:
        _mark_masthead(written[0], title[0])
        _mark_authors(written[0].paragraphs[written[0].paragraphs.index(title[-1]) + 1 :])
    printed = " ".join(paragraph.text for paragraph in title)
    return declared if bare(printed) in bare(declared) and declared else printed


def _find_title(pages: list[Page], body: Body, declared: str) -> list[Paragraph]:
    page, wanted = pages[0], bare(declared) or None
    options = [
        paragraph
        for paragraph in page.paragraphs
        if (paragraph.role is not Role.FURNITURE or paragraph.size > 1.25 * body.size)
        and (
            paragraph.role is Role.HEADING
            or paragraph.size > 1.12 * body.size
            or bare(paragraph.text) == wanted
        )
        and len(paragraph.lines) <= 6
        and paragraph.top < 0.7 * page.height
        and paragraph.length > 3
        and paragraph.wordiness > 0.5
        and not is_section_name(paragraph.text)
        and not _is_banner(paragraph, pages)
    ]
    if not options:
        return []
    named = [paragraph for paragraph in options if _is_named(paragraph, declared)]
    best = max(named or options, key=lambda paragraph: (_prominence(paragraph), -paragraph.top))
    if not named and not body.slides and _is_section_heading(best, pages):
        best = min(page.paragraphs, key=lambda p: (p.role is Role.FURNITURE, p.top))
        if best not in options or best.text[0].isdigit():
            return []
    title = [best]
    for other in sorted(options, key=lambda p: abs(p.top - best.top)):
        gap = max(other.top - title[-1].bottom, title[0].top - other.bottom)
        if (
            other not in title
            and same_size(other.size, best.size)
            and other.font == best.font
            and other.overlaps(best)
            and gap < 0.9 * best.size
        ):
            title = sorted([*title, other], key=lambda p: p.top)
    return title


def _is_banner(paragraph: Paragraph, pages: list[Page]) -> bool:
    """Whether it names the kind of paper, or the journal, whose name comes again before a volume."""
    text = paragraph.text
    cited = re.compile(re.escape(text) + _VOLUME, re.IGNORECASE)
    heads = (p.text for page in pages[:3] for p in page.paragraphs if p.role is Role.FURNITURE)
    journal = any(map(cited.search, heads))
    homepage = any(
        other.lines[0].lower().startswith("journal homepage") and 0 < other.top - paragraph.bottom < 40
        for other in pages[0].paragraphs
    )
    return bool(_KIND_OF_PAPER.fullmatch(text)) or homepage or (journal and word_count(text) < 9)


def _prominence(paragraph: Paragraph) -> float:
    """A journal's name may be larger than the title but is seldom as long, and the authors' have commas."""
    text = paragraph.text
    names = (text.count(",") > 1 or paragraph.marks > 1) and capitalized(text) > 0.8
    return paragraph.size * (0.6 if names else 1 if word_count(text) > 3 else 0.7)


def _is_named(paragraph: Paragraph, declared: str) -> bool:
    name, wanted = bare(paragraph.text), bare(declared)
    return len(name) > len(wanted) / 2 > 5 and (name in wanted or wanted in name)


def _is_section_heading(paragraph: Paragraph, pages: list[Page]) -> bool:
    """Whether text comes before it and other headings look the same."""
    above = [p for p in pages[0].paragraphs if p.bottom < paragraph.top and p.role is Role.BODY]
    alike = [
        p
        for page in pages[:9]
        for p in page.paragraphs
        if (p.size, p.font) == (paragraph.size, paragraph.font)
    ]
    return any(p.closed and is_prose(p) for p in above) and len(alike) > 1


def _mark_masthead(page: Page, title: Paragraph) -> None:
    for paragraph in page.paragraphs:
        above = paragraph.bottom < title.top and paragraph.role in (Role.BODY, Role.HEADING, Role.TABLE)
        if above and not (paragraph.closed and is_prose(paragraph)):
            paragraph.role = Role.AUTHORS


def _mark_authors(following: list[Paragraph]) -> None:
    """Everything between the title and the first prose or section is names and addresses."""
    following = [paragraph for paragraph in following if paragraph.role not in (Role.FURNITURE, Role.TITLE)]
    for paragraph, after in zip(following, [*following[1:], None], strict=False):
        text = paragraph.text
        address = ADDRESS.search(text) and not (paragraph.closed and paragraph.length > 200)
        names = capitalized(text) > (0.3 if address else 0.6) or ("@" in text and paragraph.length < 300)
        sentence = (
            is_prose(paragraph)
            or paragraph.role is Role.LIST_ITEM
            or (paragraph.closed and word_count(text) > 3)
        )
        if is_section_name(text) or _ABSTRACT.fullmatch(text) or (sentence and not names):
            return
        if paragraph.role is Role.HEADING and after and _opens_text(paragraph, after):
            return
        if paragraph.role not in (Role.CONTENTS, Role.CAPTION) and paragraph.rows < 4:
            paragraph.role = Role.AUTHORS


def _opens_text(heading: Paragraph, after: Paragraph) -> bool:
    if "," in heading.text or heading.marks or after.role not in CANDIDATE_ROLES:
        return bool(heading.level)
    prose = is_prose(after) and capitalized(after.text) < 0.4
    return (prose or after.role is Role.LIST_ITEM) and after.top - heading.bottom < 2 * after.size


def _split_abstract_heading(page: Page) -> None:
    """Give "Abstract—We show…" a heading of its own, as other abstracts have."""
    for paragraph in page.paragraphs:
        first = paragraph.lines[0]
        found = _ABSTRACT.match(first)
        if found and not first[0].islower() and paragraph.length > 80 and (paragraph.lead_in or found[2]):
            rest = first[found.end() :]
            if rest and not rest[0].islower() and paragraph.role is not Role.CONTENTS:
                split_off_heading(page, paragraph, found[1], rest).level = 1
                return
