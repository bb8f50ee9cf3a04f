"""Text into HTML that keeps its direction and its language."""

from collections.abc import Iterable
from html import escape

from skimlight.exporting.scripts import is_right_to_left
from skimlight.exporting.wording import SEPARATOR, plain


def escaped(text: str) -> str:
    return escape(plain(text), quote=False)


def attributes(text: str, language: str = "") -> str:
    """For the element that holds the text. The language picks Chinese or Japanese letter shapes."""
    return ' dir="rtl"' * is_right_to_left(text) + f' lang="{escape(language)}"' * bool(language)


def element(tag: str, text: str, language: str = "") -> str:
    return f"<{tag}{attributes(text, language)}>{escaped(text)}</{tag}>"


def series(parts: Iterable[str]) -> str:
    """Parts that each keep their own direction."""
    return SEPARATOR.join(element("bdi", part) for part in parts)
