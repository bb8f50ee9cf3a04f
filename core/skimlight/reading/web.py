"""A saved web page: its article, without the navigation around it.

Trafilatura finds where the article is, but on long pages it often returns only a part. So its text
serves as a clue, and the blocks come from the page itself, with their roles and exact wording.
"""

import re
import warnings
from bisect import bisect_left
from collections.abc import Sequence

from skimlight.document import CANDIDATE_ROLES, Block, Document, Role
from skimlight.progress import Progress, Stage
from skimlight.reading.cues import ends_sentence
from skimlight.reading.markup import Markup, read_markup
from skimlight.reading.sections import promote_title

_LONGEST_ARTICLE = 500_000  # characters. More is a book, whose navigation is too small a share to matter.
_MOST_TAGS = 100_000
_KEY_LETTERS = 30
_NOT_A_LETTER = re.compile(r"[\W\d_⁰¹²³⁴-⁹]+")
_LONGEST_TEASER = 200
_ASIDE = re.compile(
    r"aside|side-?bar|footer|^form|comment|disqus|respond|cookie|consent|related|recommend|popular|promo"
    r"|teaser|newsletter|subscri|sign-?up|login|share|social|widget|modal|popup|advert|sponsor|author|bio\b",
    re.IGNORECASE,
)


def read_page(html: str, progress: Progress) -> Document:
    page = read_markup(html, progress)
    places: Sequence[int] = range(len(page.blocks))
    if sum(len(block.text) for block in page.blocks) < _LONGEST_ARTICLE and html.count("<") < _MOST_TAGS:
        progress(Stage.READING, 1, 1)
        places = _article(page, _extract(html)) or places
    blocks = promote_title([page.blocks[at] for at in places if page.blocks[at].role is not Role.FURNITURE])
    has_title = any(block.role is Role.TITLE for block in blocks)
    return Document(tuple(blocks), "" if has_title else page.title)


def _extract(html: str) -> str:
    # Trafilatura can download too, and warns at import that it lacks a proxy library for that.
    warnings.filterwarnings("ignore", message="SOCKS support")
    import trafilatura

    return trafilatura.extract(html, fast=True, include_comments=False) or ""


def _article(page: Markup, extract: str) -> list[int]:
    """The places of the article's blocks, or none if the extract holds no prose."""
    blocks = page.blocks
    found = _extracted(blocks, extract)
    if not found:
        return []
    headings = [at for at, block in enumerate(blocks[: found[0] + 1]) if block.role is Role.HEADING]
    headline = [at for at in headings if blocks[at].level == 1 or blocks[at].text in page.title][-1:]
    asides = set[int]().union(
        *(places for places, names in page.groups if _ASIDE.search(names) and not _holds_most(places, found))
    )
    kept = {*found, *_passed_over(page, found, headline) - asides - page.links}
    between = (at for at in range(min(kept), max(kept)) if _belongs(blocks[at], at in asides))
    return sorted({*headline, *kept, *between})


def _extracted(blocks: list[Block], extract: str) -> list[int]:
    lines = [_letters(line) for line in extract.splitlines()]
    whole, starts = "".join(lines), {line[:_KEY_LETTERS] for line in lines if line}
    keys = [_letters(block.text[: 10 * _KEY_LETTERS])[:_KEY_LETTERS] for block in blocks]
    found = [
        block.role is not Role.FURNITURE and (key in starts or (len(key) == _KEY_LETTERS and key in whole))
        for block, key in zip(blocks, keys, strict=True)
    ]
    # A short line such as "Home" may stand in the article and in a menu alike.
    anchors = [at for at, key in enumerate(keys) if found[at] and len(key) == _KEY_LETTERS]
    if not any(blocks[at].role in CANDIDATE_ROLES for at in anchors):
        return []
    first, last = anchors[0], anchors[-1]
    while first and found[first - 1]:
        first -= 1
    while last + 1 < len(blocks) and found[last + 1]:
        last += 1
    return [at for at in range(first, last + 1) if found[at]]


def _holds_most(places: range, found: list[int]) -> bool:
    return 2 * (bisect_left(found, places.stop) - bisect_left(found, places.start)) > len(found)


def _passed_over(page: Markup, found: list[int], headline: list[int]) -> set[int]:
    """The sentences in the smallest element that holds the headline and most of the extract."""
    frames = (places for places, _ in page.groups if _holds_most(places, found))
    frame = next((places for places in frames if all(at in places for at in headline)), range(0))
    return {at for at in range(max([frame.start, *headline]), frame.stop) if _is_sentence(page.blocks[at])}


def _is_sentence(block: Block) -> bool:
    text = block.text
    is_closed = ends_sentence(text) or text[-1] in ":;：；"
    return block.role in CANDIDATE_ROLES and is_closed and len(text) > _KEY_LETTERS


def _belongs(block: Block, is_aside: bool) -> bool:
    """Whether it stays where it stands amid the article, though nothing else speaks for it."""
    if block.role is Role.HEADING:
        return not is_aside  # the prose after the aside would be cited under it
    return block.role not in CANDIDATE_ROLES or (len(block.text) > _LONGEST_TEASER and _is_sentence(block))


def _letters(text: str) -> str:
    return _NOT_A_LETTER.sub("", text)
