"""Layout step six: running heads, page numbers and watermarks, found by their repetition."""

import re
from collections import Counter, defaultdict
from dataclasses import replace

from skimlight.document import Role
from skimlight.reading.cues import is_contents_entry, is_page_number, opens_caption
from skimlight.reading.pdf.model import Page, Paragraph
from skimlight.reading.pdf.prose import bare

_MARGIN = 0.16  # of the page's height
_EDGE_NUMBER = re.compile(r"^\W{0,2}(\d{1,5})\b(?!\.)|\b(\d{1,5})(?: ?(?:/|of) ?\d+)?\W{0,2}$")


def mark_furniture(pages: list[Page], body_size: float) -> None:
    marginal = [(page, paragraph) for page in pages for paragraph in _in_margins(page)]
    keys_of = {paragraph: _keys(paragraph) for _, paragraph in marginal}
    seen = {(key, paragraph.page) for paragraph, keys in keys_of.items() for key in keys}
    counts = Counter(key for key, _ in seen)
    found = []
    for page, paragraph in marginal:
        nearby = (page.number + step for step in (-2, -1, 1, 2))
        keys = [key for number in nearby for key in keys_of[paragraph] if (key, number) in seen]
        # A slide's title or a sentence may well stand twice in one place.
        doubtful = paragraph.size > 1.25 * body_size or paragraph.closed
        needed = max(3, len(pages) / 3) if doubtful and len(pages) > 2 else 2
        # So may two headings count on as the pages do.
        counting = 2 if is_page_number(paragraph.text) else max(needed, min(5, len(pages) // 3))
        repeated = any(counts[key] >= (needed if isinstance(key[1], str) else counting) for key in keys)
        if repeated or _is_lone_margin_line(paragraph, page, body_size):
            found.append(paragraph)
    for paragraph in found:
        paragraph.role = Role.FURNITURE
    _mark_strays(pages, found)
    _mark_same_places([paragraph for _, paragraph in marginal], len(pages))
    _mark_watermarks(pages)


def _keys(paragraph: Paragraph) -> set[tuple[int, str | int]]:
    """What stays the same from page to page: its height, with its words or with the count of its number."""
    words = bare(paragraph.text[:120])
    marks: list[str | int] = [words] if len(words) > 3 else []
    if (
        len(paragraph.lines) == 1
        and not paragraph.noted
        and not paragraph.closed
        and not opens_caption(paragraph.text)
    ):
        marks += page_offsets(paragraph)
    return {(round(paragraph.top / 4) + shift, mark) for mark in marks for shift in (0, 1)}


def _is_lone_margin_line(paragraph: Paragraph, page: Page, body_size: float) -> bool:
    """A first or only page has heads and feet that no other page repeats."""
    if len(paragraph.lines) > 1 or paragraph.closed:
        return False
    if is_page_number(paragraph.text):
        return _is_outermost(paragraph, page)
    far_out = paragraph.bottom < 0.085 * page.height or paragraph.top > 0.93 * page.height
    plain = paragraph.size < (1.05 if paragraph.rows else 0.95) * body_size
    gaps = (max(other.top - paragraph.bottom, paragraph.top - other.bottom) for other in page.paragraphs)
    return (
        far_out
        and plain
        and _is_outermost(paragraph, page)
        and not any(0 < gap < 0.8 * body_size for gap in gaps)
    )


def _in_margins(page: Page) -> list[Paragraph]:
    """Short paragraphs at the top or foot with no long one further out, and the outermost lines."""
    text = [paragraph for paragraph in page.paragraphs if paragraph.role is not Role.FURNITURE]
    if not text:
        return []
    long = [paragraph for paragraph in text if len(paragraph.lines) > 3]
    top = min([_MARGIN * page.height, *(paragraph.top for paragraph in long)])
    bottom = max([(1 - _MARGIN) * page.height, *(paragraph.bottom for paragraph in long)])
    first, last = min(p.bottom for p in text), max(p.top for p in text)
    return [
        p
        for p in text
        if len(p.lines) <= 3
        and (p.top < top or p.bottom > bottom or (len(p.lines) == 1 and (p.top < first or p.bottom > last)))
        and not is_contents_entry(p.lines[-1])
    ]


def _is_outermost(paragraph: Paragraph, page: Page) -> bool:
    others = [other for other in page.paragraphs if other.role is not Role.FURNITURE]
    first = all(other.bottom > paragraph.top for other in others)
    return first or all(other.top < paragraph.bottom for other in others)


def _place(paragraph: Paragraph) -> tuple[int, int]:
    return round(paragraph.top / 3), round(paragraph.size)


def page_offsets(paragraph: Paragraph) -> set[int]:
    """By how much a number at either end differs from the page's place in the file."""
    return {int(first or last) - paragraph.page for first, last in _EDGE_NUMBER.findall(paragraph.text)}


def _mark_strays(pages: list[Page], found: list[Paragraph]) -> None:
    """A usual head or foot that stands off its place, or so near the text that it was taken for a part."""
    counts = Counter(bare(paragraph.text) for paragraph in found)
    usual = {words for words, count in counts.items() if len(words) > 10 and count >= max(2, len(pages) / 4)}
    for page in pages if usual else ():
        for paragraph in [p for p in page.paragraphs if p.role is not Role.FURNITURE]:
            at_top = paragraph.top < _MARGIN * page.height and page is not pages[0]  # there it is the title
            if at_top and bare(paragraph.lines[0]) in usual:
                _take_out_line(page, paragraph, 0)
            elif paragraph.bottom > (1 - _MARGIN) * page.height and bare(paragraph.lines[-1]) in usual:
                _take_out_line(page, paragraph, -1)
                paragraph.full = True


def _take_out_line(page: Page, paragraph: Paragraph, index: int) -> None:
    if len(paragraph.lines) == 1:
        paragraph.role = Role.FURNITURE
        return
    line, pieces = paragraph.lines.pop(index), paragraph.pieces.pop(index)
    paragraph.set_lines(paragraph.lines, paragraph.pieces)
    page.paragraphs.append(replace(paragraph, lines=[line], pieces=[pieces], role=Role.FURNITURE))


def _mark_same_places(marginal: list[Paragraph], page_count: int) -> None:
    """A running head that names a short section appears only once, but where the others do."""
    taken = Counter(_place(paragraph) for paragraph in marginal if paragraph.role is Role.FURNITURE)
    every = Counter(map(_place, marginal))
    for paragraph in marginal:
        place = _place(paragraph)
        if taken[place] >= max(2, page_count / 4, every[place] / 2) and len(paragraph.lines) == 1:
            paragraph.role = Role.FURNITURE


def _mark_watermarks(pages: list[Page]) -> None:
    """The same words in the same place on most pages are furniture, wherever that place is."""
    alike: defaultdict[tuple[str, int], list[Paragraph]] = defaultdict(list)
    for page in pages:
        for paragraph in page.paragraphs:
            alike[paragraph.text, round(paragraph.top)].append(paragraph)
    filled = sum(len(page.paragraphs) for page in pages)
    repeated = [group for group in alike.values() if len({p.page for p in group}) >= max(3, 0.6 * len(pages))]
    for group in repeated:
        # Where the pages are all alike, as in copies of one letter, the first is kept.
        for paragraph in group[sum(map(len, repeated)) > filled / 2 :]:
            paragraph.role = Role.FURNITURE
