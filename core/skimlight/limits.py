"""How large an input may be. Each limit is well above what people bring, and is checked before the work."""

from collections import Counter

from skimlight.errors import LimitError

MEGABYTE = 1_000_000

MAX_TEXT_BYTES = 100 * MEGABYTE
MAX_PDF_BYTES = 1000 * MEGABYTE
MAX_PDF_PAGES = 20_000
MAX_MARKDOWN_BYTES = 20 * MEGABYTE
MAX_WEB_PAGE_BYTES = 100 * MEGABYTE
MAX_ARCHIVE_BYTES = 1000 * MEGABYTE
MAX_UNPACKED_BYTES = 100 * MEGABYTE
"""Of the parts that hold a Word file's or an EPUB's text. Pictures are never unpacked."""
MAX_LINES = 2_000_000
MAX_TEXT_PAGES = 100_000
MAX_TAGS = 4_000_000
MAX_NESTING = 1000
MAX_GRAPH_EDGES = 250_000_000
MAX_GRAPH_COMPARISONS = 10_000_000_000
"""Pairs of sentences, counted once for each term that they share."""


def check_size(size: int, limit: int, what: str) -> None:
    """Refuse `size` bytes if they are too many. `what` is the limit's subject, such as "a PDF"."""
    if size > limit:
        raise LimitError(f"It is too large: the limit for {what} is {limit // MEGABYTE:,} MB.")


def check_tags(count: int) -> None:
    if count > MAX_TAGS:
        raise LimitError(f"It has too much markup: the limit is {MAX_TAGS:,} tags.")


def check_nesting(depth: int) -> None:
    if depth > MAX_NESTING:
        raise LimitError(f"Its elements are nested too deeply: the limit is {MAX_NESTING:,} levels.")


def check_lines(text: str) -> None:
    """Each line costs memory of its own, however short it is."""
    counts = Counter[str]()
    for start in range(0, len(text), MEGABYTE):
        piece = text[start : start + MEGABYTE]
        counts.update({end: piece.count(end) for end in "\n\r\f" if end in piece})
    if counts["\f"] > MAX_TEXT_PAGES:
        raise LimitError(f"It has too many pages: the limit is {MAX_TEXT_PAGES:,}.")
    if max(counts.values(), default=0) > MAX_LINES:
        raise LimitError(f"It has too many lines: the limit is {MAX_LINES:,}.")
