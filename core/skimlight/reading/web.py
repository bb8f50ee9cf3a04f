"""A saved web page: its article, without the navigation around it."""

import re
import warnings

from skimlight.document import CANDIDATE_ROLES, Block, Document, Role
from skimlight.progress import Progress, Stage
from skimlight.reading.cues import ends_sentence
from skimlight.reading.markup import read_markup
from skimlight.reading.sections import promote_title

_LONGEST_ARTICLE = 500_000  # characters. More is a book, whose navigation is too small a share to matter.
_MOST_TAGS = 100_000
_KEY_LETTERS = 30
_NOT_A_LETTER = re.compile(r"[\W\d_⁰¹²³⁴-⁹]+")
_LONGEST_TEASER = 200


def read_page(html: str, progress: Progress) -> Document:
    page = read_markup(html, progress)
    blocks = [block for block in page.blocks if block.role is not Role.FURNITURE]
    if sum(len(block.text) for block in blocks) < _LONGEST_ARTICLE and html.count("<") < _MOST_TAGS:
        progress(Stage.READING, 1, 1)
        blocks = _article(blocks, _article_text(html), page.title) or blocks
    blocks = promote_title(blocks)
    has_title = any(block.role is Role.TITLE for block in blocks)
    return Document(tuple(blocks), "" if has_title else page.title)


def _article_text(html: str) -> str:
    # Trafilatura can download too, and warns at import that it lacks a proxy library for that.
    warnings.filterwarnings("ignore", message="SOCKS support")
    import trafilatura

    return trafilatura.extract(html, fast=True, include_comments=False) or ""


def _article(blocks: list[Block], text: str, page_title: str) -> list[Block]:
    """The blocks that make up the extracted text. They have the roles and exact wording that it lacks."""
    lines = [_letters(line) for line in text.splitlines()]
    whole, starts = "".join(lines), {line[:_KEY_LETTERS] for line in lines if line}
    keys = [_letters(block.text[: 10 * _KEY_LETTERS])[:_KEY_LETTERS] for block in blocks]
    found = [key in starts or (len(key) == _KEY_LETTERS and key in whole) for key in keys]
    # A short line such as "Home" may stand in the article and in a menu alike.
    anchors = [at for at, key in enumerate(keys) if found[at] and len(key) == _KEY_LETTERS]
    if not any(blocks[at].role in CANDIDATE_ROLES for at in anchors):
        return []
    first, last = anchors[0], anchors[-1]
    while first and found[first - 1]:
        first -= 1
    while last + 1 < len(blocks) and found[last + 1]:
        last += 1
    kept = [at for at in range(first, last + 1) if found[at] or _belongs(blocks[at])]
    headlines = [at for at, block in enumerate(blocks[: first + 1]) if block.role is Role.HEADING]
    headlines = [at for at in headlines if blocks[at].level == 1 or blocks[at].text in page_title]
    return [blocks[at] for at in sorted({*headlines[-1:], *kept})]


def _belongs(block: Block) -> bool:
    """Whether it stays where it stands amid the article, though the extractor left it out."""
    is_full_paragraph = len(block.text) > _LONGEST_TEASER and ends_sentence(block.text)
    return is_full_paragraph or block.role not in CANDIDATE_ROLES


def _letters(text: str) -> str:
    return _NOT_A_LETTER.sub("", text)
