"""The number that each page goes by."""

from collections import Counter

from skimlight.document import Role
from skimlight.reading.pdf.furniture import page_offsets
from skimlight.reading.pdf.model import Page


def page_labels(pages: list[Page]) -> tuple[str, ...]:
    """The file's own labels, or else the numbers printed on the pages, or else their places."""
    if any(page.label and page.label != str(page.number) for page in pages):
        return tuple(page.label or str(page.number) for page in pages)
    furniture = [
        [p for p in page.paragraphs if p.role is Role.FURNITURE and len(p.lines) < 4] for page in pages
    ]
    printed = [{offset for paragraph in found for offset in page_offsets(paragraph)} for found in furniture]
    # A number is the page's if several others count along. A page without one follows the last that has.
    counts = Counter(offset for own in printed for offset in own)
    usual = {offset for offset, count in counts.items() if count >= min(5, max(2, len(pages) // 2))}
    sure = [max(own & usual, key=counts.__getitem__, default=None) for own in printed]
    offset = next((offset for offset in sure if offset is not None), 0)
    labels = []
    for page, own in zip(pages, sure, strict=True):
        offset = offset if own is None else own
        labels.append(str(page.number + offset) if page.number + offset > 0 else _roman(page.number))
    return tuple(labels)


def _roman(number: int) -> str:
    units = "", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"
    return "x" * (number // 10) + units[number % 10] if number < 40 else f"({number})"
