"""What running text looks like, in general and in one document."""

import re
from collections import Counter
from typing import NamedTuple

from skimlight.document import Role
from skimlight.reading.cues import split_marker
from skimlight.reading.pdf.model import Font, Page, Paragraph, same_size

EQUATION_NUMBER = re.compile(r"\(\w?[\d.]+[a-z]?\)$")
_WORD = re.compile(r"[^\W\d_]{3,}|[\u2e80-\u9fff\uac00-\ud7af]")
# The vowel signs of Indic scripts and Thai are no letters to `re`, so those ranges count whole.
_IN_WORDS = re.compile(rf"[\u0900-\u0eff]+|{_WORD.pattern}|(?<!\S)[^\W\d_]{{2}}(?= [^\W\d_]{{2}}|\.$)")
_NOT_LETTERS = re.compile(r"[\W\d_]+")
_WIDE = re.compile("[\u2e80-\u9fff\uac00-\ud7af]")
_UNPUNCTUATED = re.compile("[\u0e00-\u0eff]")
_INNER_STOP = re.compile(r"[^\W\d_]{2}[)\]]?[.?!] |[。．।]")
_SAMPLE = 180


class Body(NamedTuple):
    """The type in which most of a document's prose is set."""

    size: float
    font: Font
    slides: bool


def find_body(pages: list[Page]) -> Body:
    paragraphs = [p for page in pages[:: len(pages) // 100 + 1] for p in page.paragraphs]
    paragraphs = paragraphs or [p for page in pages for p in page.paragraphs]
    sizes: Counter[float] = Counter()
    for paragraph in paragraphs:
        sizes[paragraph.size] += paragraph.length * (20 if is_prose(paragraph) else 1)
    # Notes and references can outweigh the text itself, but they are set smaller.
    most = max(sizes.values())
    size = max(size for size, weight in sizes.items() if weight >= 0.45 * most)
    fonts: Counter[Font] = Counter()
    for paragraph in paragraphs:
        if paragraph.size == size:
            fonts[paragraph.font] += paragraph.length
    wide = sum(page.width > page.height for page in pages) > len(pages) / 2
    height = sorted(page.height for page in pages)[len(pages) // 2]
    return Body(size, fonts.most_common(1)[0][0], slides=wide and size > height / 45)


def word_count(text: str) -> int:
    """Roughly, as scripts without spaces are counted by their characters."""
    unspaced = 0 if text.isascii() else len(_WIDE.findall(text)) // 2 + len(_UNPUNCTUATED.findall(text)) // 5
    return text.count(" ") + 1 + unspaced


def wordiness(text: str) -> float:
    """The share of the characters that stand in words, and not in numbers or symbols."""
    text = text[:_SAMPLE]
    return sum(map(len, _IN_WORDS.findall(text))) / max(1, len(text) - text.count(" "))


def is_prose(paragraph: Paragraph) -> bool:
    """Whether it has, or is part of, a sentence of some length."""
    if 2 * paragraph.rows > len(paragraph.lines):
        return False
    text = paragraph.text
    punctuated = paragraph.closed or _INNER_STOP.search(text) or _UNPUNCTUATED.match(text)
    wrapped = len(paragraph.lines) > 1 and paragraph.full and not paragraph.beside
    return bool(punctuated or wrapped) and word_count(text[:_SAMPLE]) >= 8 and paragraph.wordiness > 0.5


def capitalized(text: str) -> float:
    """The share of the longer words that begin with a capital, as names do."""
    words = _WORD.findall(text[: 2 * _SAMPLE])
    return sum(word[0].isupper() for word in words) / max(1, len(words))


def bare(text: str) -> str:
    """Only the letters, for comparing."""
    return _NOT_LETTERS.sub("", text).casefold()


def is_small(paragraph: Paragraph, body: Body) -> bool:
    return paragraph.size < body.size and not same_size(paragraph.size, body.size)


def text_role(paragraph: Paragraph) -> Role:
    return Role.LIST_ITEM if split_marker(paragraph.lines[0])[0] else Role.BODY
