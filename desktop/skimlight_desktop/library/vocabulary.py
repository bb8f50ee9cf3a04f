"""A document's distinct words, by which the list is filtered without reading it again."""

import re
import unicodedata

from skimlight.document import Document
from skimlight.progress import Progress, Stage

_ACCENTS = re.compile("[\u0300-\u036f]")
_BETWEEN_WORDS = re.compile(r"[\s!-/:-@\[-`{-~\u2010-\u2027]+")
_SLICE = 20_000  # characters that one call may handle without holding up the window


def words_in(text: str) -> list[str]:
    """Without case, accents and punctuation, so that "Zurich" finds "Zürich,"."""
    folded = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return [word for word in _BETWEEN_WORDS.split(folded) if word]


def vocabulary_of(document: Document, progress: Progress) -> str:
    chunks: set[str] = set()
    for done, block in enumerate(document.blocks):
        progress(Stage.RANKING, done, len(document.blocks))
        text, start = block.text, 0
        while start < len(text):
            end = text.find(" ", start + _SLICE) % (len(text) + 1)
            chunks.update(text[start:end].split())
            start = end
    return " ".join({word for chunk in chunks for word in words_in(chunk)})
