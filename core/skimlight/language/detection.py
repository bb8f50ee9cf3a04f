"""Which language a document is in."""

import pycld2

from skimlight.document import Document


def detect_language(document: Document) -> str:
    """An ISO 639-1 code."""
    return str(pycld2.detect(" ".join(block.text for block in document.blocks[:200]))[2][0][1])[:2]
