"""Markdown, without its markup."""

import re

import pyromark
from lxml.html import defs
from pyromark import Options

from skimlight.document import Document
from skimlight.limits import check_lines, check_nesting
from skimlight.progress import Progress
from skimlight.reading.cleaning import clean_text
from skimlight.reading.markup import UNSEEN_TAGS, read_markup
from skimlight.reading.sections import promote_title

_OPTIONS = (
    Options.ENABLE_GFM
    | Options.ENABLE_TABLES
    | Options.ENABLE_FOOTNOTES
    | Options.ENABLE_STRIKETHROUGH
    | Options.ENABLE_TASKLISTS
    | Options.ENABLE_HEADING_ATTRIBUTES
    | Options.ENABLE_MATH
    | Options.ENABLE_WIKILINKS
)
# The parser's own option would also swallow prose between two rules further down.
_FRONT_MATTER = re.compile(
    r"\s*(---|\+\+\+)[ \t]*\n(?=[\w\"#-]+ ?[:= ])(.{0,20000}?\n)(?:\1|\.\.\.)[ \t]*\n", re.DOTALL
)
_TITLE = re.compile(r"^title ?[:=] *[\"']?(\w.*?)[\"']? *$", re.MULTILINE)
# On a Mac, the key that gives "#" is often still down for the space, which makes it a no-break one.
_HARD_SPACE_AFTER_MARKER = re.compile(r"\xa0(?<=[#*+.)-]\xa0)")
_DEEP_LINE = re.compile(r"\n(?>(?:> ?|[-*+] ){100,})")
_INLINE_MATH = re.compile(r'<span class="math math-inline">([^<]*)</span>')
_OPENING_TAG = re.compile(r"<([A-Za-z][\w-]*+)(?![^<>]{0,500}/>)")
_CLOSING_TAG = re.compile(r"</([\w-]+)")
_NEED_NO_END = defs.empty_tags | defs.block_tags | {"a", "source", "wbr"}


def read_markdown(text: str, progress: Progress) -> Document:
    check_lines(text)
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    text = _HARD_SPACE_AFTER_MARKER.sub(" ", text)
    title = ""
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        title = clean_text(found[1]) if (found := _TITLE.search(front[2])) else ""
    for line in _DEEP_LINE.finditer(f"\n{text}"):  # the parser would need 100 bytes for each level
        check_nesting(len(line[0].replace(" ", "")))
    html = pyromark.html(text, options=_OPTIONS)
    html = _INLINE_MATH.sub(r"$\1$", html)  # "$5-$10" looks like a formula too
    html = _with_mentions_as_text(html)
    return Document(tuple(promote_title(read_markup(html, progress).blocks)), title)


def _with_mentions_as_text(html: str) -> str:
    """A tag that is never closed is a word of the sentence, as in "List<String>" or "the <script> tag"."""
    real = {tag.lower() for tag in _CLOSING_TAG.findall(html)} | (_NEED_NO_END - UNSEEN_TAGS)
    mentioned = {tag for tag in set(_OPENING_TAG.findall(html)) if tag.lower() not in real}
    if not mentioned:
        return html
    return _OPENING_TAG.sub(lambda tag: f"&lt;{tag[1]}" if tag[1] in mentioned else tag[0], html)
