"""HTML into blocks, for web pages, Markdown and the chapters of an EPUB."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from lxml import etree

from skimlight.document import CANDIDATE_ROLES, Block, Role
from skimlight.limits import check_nesting, check_tags
from skimlight.progress import Progress, Stage
from skimlight.reading.cleaning import clean_text
from skimlight.reading.joining import close_unspaced_lines
from skimlight.reading.styled import LINE_BREAK, paragraph_blocks, raised, row_blocks

_SLICE = 30_000  # characters parsed between two reports of progress

UNSEEN_TAGS = frozenset({
    "title", "script", "style", "template", "noscript", "svg", "iframe", "object", "video", "audio", "button",
    "select", "textarea", "dialog", "del", "rt", "rp", "annotation", "annotation-xml",
})  # fmt: skip
_BLOCK_TAGS = frozenset({
    "address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details", "div", "dl",
    "dt", "fieldset", "figcaption", "figure", "footer", "form", "h1", "h2", "h3", "h4", "h5", "h6", "header",
    "hr", "legend", "li", "main", "nav", "ol", "p", "pre", "section", "summary", "table", "td", "th", "tr",
    "ul",
})  # fmt: skip
_SECTIONING_TAGS = frozenset({"article", "aside", "body", "div", "footer", "form", "main", "section"})
_ROLE_OF_TAG = {
    **{f"h{level}": Role.HEADING for level in range(1, 7)},
    "li": Role.LIST_ITEM,
    "pre": Role.CODE,
    "caption": Role.CAPTION,
    "figcaption": Role.CAPTION,
    "nav": Role.FURNITURE,
}
# Labels are an element's classes, its ARIA role and its EPUB type.
_UNSEEN_LABELS = frozenset({
    "noteref", "footnote-reference", "footnote-ref", "footnote-definition-label", "backlink", "pagebreak",
    "pagenum", "headerlink", "mw-editsection", "mw-cite-backlink", "sr-only", "visually-hidden",
    "screen-reader-text",
})  # fmt: skip
_LABELS_OF_ROLE = {
    Role.FOOTNOTE: "footnote footnotes endnote endnotes rearnote rearnotes footnote-definition",
    Role.REFERENCE: "bibliography biblioentry references ref-list ltx_bibliography",
    Role.CONTENTS: "toc loi lot",
    Role.CAPTION: "caption wp-caption-text thumbcaption",
    Role.FORMULA: "math-display katex-display ltx_equation",
    Role.AUTHORS: "byline ltx_authors",
    Role.FURNITURE: "navigation copyright-page imprint colophon pg-boilerplate landmarks page-list"
    " ambox hatnote navbox",
}
_ROLE_OF_LABEL = {label: role for role, labels in _LABELS_OF_ROLE.items() for label in labels.split()}
_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden")


class Group(NamedTuple):
    """The blocks that one element holds."""

    blocks: range
    names: str
    """Its tag, id and classes."""


class Markup(NamedTuple):
    blocks: list[Block]
    title: str
    """That of the <title> element."""
    groups: list[Group]
    """The inner before the outer."""
    links: set[int]
    """The blocks that are mostly the text of links."""


def read_markup(html: str, progress: Progress) -> Markup:
    """All that a browser would show."""
    check_tags(html.count("<"))
    builder = _Builder()
    parser = etree.HTMLParser(target=builder, encoding="utf-8", huge_tree=True)  # type: ignore[call-overload]
    for start in range(0, len(html) + 1, _SLICE):
        progress(Stage.READING, start, len(html))
        parser.feed(html[start : start + _SLICE].replace("\0", "").encode(errors="ignore") or b" ")
    parser.close()
    return Markup(builder.blocks, clean_text(builder.title), builder.groups, builder.links)


@dataclass(slots=True)
class _Element:
    """An open element, with what it has inherited."""

    tag: str
    role: Role = Role.BODY
    level: int = 0
    unseen: bool = False
    bold: bool = False
    raised: bool = False
    link: str = ""
    in_cell: bool = False
    is_block: bool = False
    names: str = ""
    first_block: int = 0
    number: int | None = None
    """The next item's, in a numbered list."""
    cells: list[list[Block]] = field(default_factory=list)


class _Builder:
    """Receives the parser's events, so no tree is ever built."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.title = ""
        self.groups: list[Group] = []
        self.links: set[int] = set()
        self._open = [_Element("")]
        self._pieces: list[str] = []
        self._marker = ""
        self._all_bold = True
        self._linked_length = 0

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        check_nesting(len(self._open))
        parent = self._open[-1]
        labels = _labels(attributes) if attributes and tag not in ("html", "body") else []
        element = _Element(
            tag,
            parent.role,
            parent.level,
            unseen=parent.unseen or tag in UNSEEN_TAGS or _is_hidden(tag, attributes, labels),
            bold=parent.bold or tag in ("b", "strong", "dt", "summary"),
            raised=parent.raised or tag == "sup",
            link=attributes.get("href", "") if tag == "a" else parent.link,
            in_cell=parent.in_cell or tag in ("td", "th"),
        )
        element.unseen |= element.raised and "#" in element.link  # the mark of a footnote
        if not element.unseen:
            is_formula = "math-display" in labels or (tag == "math" and attributes.get("display") == "block")
            if tag in _BLOCK_TAGS or is_formula:
                self._open_block(element, attributes, ["math-display"] if is_formula else labels)
            elif tag == "br":
                self._pieces.append(LINE_BREAK)
        self._open.append(element)

    def _open_block(self, element: _Element, attributes: Mapping[str, str], labels: list[str]) -> None:
        parent, tag = self._open[-1], element.tag
        self._flush()
        element.is_block, element.first_block = True, len(self.blocks)
        if not element.in_cell and (attributes or tag in _SECTIONING_TAGS):  # a row rearranges its blocks
            element.names = " ".join((tag, attributes.get("id", ""), *labels))
        if labelled := next(filter(None, map(_ROLE_OF_LABEL.get, labels)), None):
            element.role = labelled
        elif parent.role in CANDIDATE_ROLES or (tag[1:].isdigit() and parent.role is not Role.FURNITURE):
            element.role = _ROLE_OF_TAG.get(tag, parent.role)
        if tag[1:].isdigit():
            element.level = int(tag[1])
        elif tag in ("ol", "ul"):
            start = attributes.get("start", "")
            element.number = (
                None if tag == "ul" else int(start) if start.isdecimal() and len(start) < 9 else 1
            )
        elif tag == "li":
            element.level += 1
            self._marker = "•" if parent.number is None else f"{parent.number}."
            if parent.number is not None:
                parent.number += 1

    def data(self, text: str) -> None:
        element = self._open[-1]
        if element.tag == "title" and self._open[-2].tag == "head":
            self.title += text
        elif not element.unseen:
            self._pieces.append(raised(text) if element.raised else text)
            self._all_bold &= element.bold or text.isspace()
            self._linked_length += len(text) if element.link else 0

    def end(self, tag: str) -> None:
        element = self._open[-1]
        if element.is_block:
            self._flush()
        self._open.pop()
        if element.is_block and tag in ("td", "th") and self._open[-1].tag == "tr":
            self._open[-1].cells.append(self.blocks[element.first_block :])
            del self.blocks[element.first_block :]
        elif element.cells and element.role in (*CANDIDATE_ROLES, Role.HEADING):
            self.blocks += row_blocks(element.cells)
        elif element.cells:
            self.blocks += [block._replace(role=element.role) for block in row_blocks(element.cells)]
        if element.names and len(self.blocks) > element.first_block:
            self.groups.append(Group(range(element.first_block, len(self.blocks)), element.names))

    def close(self) -> None:
        self._flush()

    def _flush(self) -> None:
        text, element = "".join(self._pieces), self._open[-1]
        if text and not text.isspace():
            role = element.role
            if 2 * self._linked_length > len(text.strip()) and not element.in_cell:
                self.links.add(len(self.blocks))
            text = text.replace("\n", LINE_BREAK) if role is Role.CODE else close_unspaced_lines(text)
            level = element.level if role in (Role.HEADING, Role.LIST_ITEM) else 0
            marker = self._marker if role is Role.LIST_ITEM else ""
            self.blocks += paragraph_blocks(Block(text, role, level, marker), bold=self._all_bold)
            self._marker = ""
        self._pieces, self._all_bold, self._linked_length = [], True, 0


def _labels(attributes: Mapping[str, str]) -> list[str]:
    labels = f"{attributes.get('epub:type', '')} {attributes.get('role', '')} {attributes.get('class', '')}"
    return labels.replace("doc-", "").split()


def _is_hidden(tag: str, attributes: Mapping[str, str], labels: list[str]) -> bool:
    # Some pages hide their whole body until a script has run.
    if not attributes or tag in ("html", "body"):
        return False
    return (
        attributes.get("hidden", "until-found") != "until-found"
        or (attributes.get("aria-hidden") == "true" and tag not in _BLOCK_TAGS)
        or bool(_HIDING_STYLE.search(attributes.get("style", "")))
        or not _UNSEEN_LABELS.isdisjoint(labels)
    )
