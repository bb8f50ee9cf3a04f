"""Layout step six: running heads, page numbers and watermarks, found by their repetition."""

import re
from collections import Counter, defaultdict

from skimlight.document import Role
from skimlight.reading.cues import is_page_number
from skimlight.reading.pdf.model import Page, Paragraph

_MARGIN = 0.16  # of the page's height
_NOT_LETTERS = re.compile(r"[\W\d_]+")
_EDGE_NUMBER = re.compile(r"^\d{1,5}\b|\b\d{1,5}$")
_ROMAN = re.compile(r"[ivxlc]+")


def mark_furniture(pages: list[Page], body_size: float) -> None:
    marginal = [(page, paragraph) for page in pages for paragraph in _in_margins(page)]
    by_text: defaultdict[str, list[Paragraph]] = defaultdict(list)
    for _, paragraph in marginal:
        by_text[_NOT_LETTERS.sub("", paragraph.text).lower()].append(paragraph)
    for text, alike in by_text.items():
        places = Counter(place for place, _ in {(_place(p), p.page) for p in alike})
        for paragraph in alike:
            place, large = _place(paragraph), paragraph.size > 1.25 * body_size
            count = sum(places[place[0] + shift, place[1]] for shift in (-1, 0, 1))
            needed = max(3, len(pages) // 2) if large else 2 if len(text) > 3 else 3
            if count >= needed and (text or paragraph.length < 12):
                paragraph.role = Role.FURNITURE
    offsets = Counter(offset for _, paragraph in marginal for offset in _page_offsets(paragraph))
    for page, paragraph in marginal:
        if len(paragraph.lines) == 1 and _is_outermost(paragraph, page):
            numbered = any(
                offsets[offset] >= min(3, max(2, len(pages))) for offset in _page_offsets(paragraph)
            )
            if is_page_number(paragraph.text) or (
                numbered and paragraph.size <= 1.25 * body_size and not paragraph.closed
            ):
                paragraph.role = Role.FURNITURE
    _mark_same_places(marginal, len(pages))
    _mark_watermarks(pages)


def _in_margins(page: Page) -> list[Paragraph]:
    """Short paragraphs at the top or foot, with no long one further out."""
    text = [paragraph for paragraph in page.paragraphs if paragraph.role is not Role.FURNITURE]
    long = [paragraph for paragraph in text if len(paragraph.lines) > 3]
    top = min([_MARGIN * page.height, *(paragraph.top for paragraph in long)])
    bottom = max([(1 - _MARGIN) * page.height, *(paragraph.bottom for paragraph in long)])
    return [
        paragraph
        for paragraph in text
        if len(paragraph.lines) <= 3
        and (
            paragraph.top < top
            or paragraph.bottom > bottom
            or (len(paragraph.lines) == 1 and len(text) < 200 and _is_outermost(paragraph, page))
        )
    ]


def _is_outermost(paragraph: Paragraph, page: Page) -> bool:
    others = [other for other in page.paragraphs if other.role is not Role.FURNITURE]
    return all(other.bottom > paragraph.top for other in others) or all(
        other.top < paragraph.bottom for other in others
    )


def _place(paragraph: Paragraph) -> tuple[int, int]:
    return round(paragraph.top / 3), round(paragraph.size)


def _page_offsets(paragraph: Paragraph) -> set[int]:
    """By how much a number at either end differs from the page's place in the file."""
    return {int(number) - paragraph.page for number in _EDGE_NUMBER.findall(paragraph.text)}


def _mark_same_places(marginal: list[tuple[Page, Paragraph]], page_count: int) -> None:
    """A running head that names a short section appears only once, but where the others do."""
    taken = Counter(_place(paragraph) for _, paragraph in marginal if paragraph.role is Role.FURNITURE)
    every = Counter(_place(paragraph) for _, paragraph in marginal)
    for _, paragraph in marginal:
        place = _place(paragraph)
        if taken[place] >= max(2, page_count / 4, every[place] / 2) and len(paragraph.lines) == 1:
            paragraph.role = Role.FURNITURE


def _mark_watermarks(pages: list[Page]) -> None:
    """The same words in the same place on most pages are furniture, wherever that place is."""
    alike: defaultdict[tuple[str, int], list[Paragraph]] = defaultdict(list)
    for page in pages:
        for paragraph in page.paragraphs:
            alike[paragraph.lines[0], round(paragraph.top)].append(paragraph)
    filled = sum(len(page.paragraphs) for page in pages)
    repeated = [group for group in alike.values() if len({p.page for p in group}) >= max(3, 0.6 * len(pages))]
    for group in repeated:
        # Where the pages are all alike, as in copies of one letter, the first is kept.
        for paragraph in group[sum(map(len, repeated)) > filled / 2 :]:
            paragraph.role = Role.FURNITURE


def page_labels(pages: list[Page]) -> tuple[str, ...]:
    """The file's own labels, or else the numbers printed on the pages, or else their places."""
    if any(page.label and page.label != str(page.number) for page in pages):
        return tuple(page.label or str(page.number) for page in pages)
    furniture = [
        [p for p in page.paragraphs if p.role is Role.FURNITURE and len(p.lines) < 4] for page in pages
    ]
    offsets = Counter(o for found in furniture for o in {o for p in found for o in _page_offsets(p)})
    offset, count = max(offsets.items(), key=lambda item: (item[1], -abs(item[0])), default=(0, 0))
    if count < max(2, len(pages) / 2):
        offset = 0
    labels = []
    for page, found in zip(pages, furniture, strict=True):
        roman = next((p.text for p in found if _ROMAN.fullmatch(p.text)), _roman(page.number))
        labels.append(str(page.number + offset) if page.number + offset > 0 else roman)
    return tuple(labels)


def _roman(number: int) -> str:
    units = "", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"
    return "x" * (number // 10) + units[number % 10] if number < 40 else f"({number})"
