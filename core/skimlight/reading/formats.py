"""The formats that can be read, and which of them a file is in."""

import re
from typing import NamedTuple

from skimlight import limits
from skimlight.errors import ReadError

HEAD_BYTES = 4096


class Format(NamedTuple):
    name: str
    description: str
    suffixes: tuple[str, ...]
    limit: int
    reader: str
    """A function from the text, or else the path, and a progress callback to a Document."""
    signature: bytes = b""
    """What stands near the start of every such file. A format without one is text."""

    @property
    def is_text(self) -> bool:
        return not self.signature


_ZIP = b"PK\x03\x04"
# fmt: off
FORMATS = {found.name: found for found in (
    Format("pdf", "a PDF", (".pdf",), limits.MAX_PDF_BYTES, "pdf:read_pdf", b"%PDF-"),
    Format("docx", "a Word file", (".docx",), limits.MAX_ARCHIVE_BYTES, "word:read_word", _ZIP),
    Format("epub", "an EPUB", (".epub",), limits.MAX_ARCHIVE_BYTES, "epub:read_epub", _ZIP),
    Format("html", "a web page", (".html", ".htm", ".xhtml"), limits.MAX_WEB_PAGE_BYTES, "web:read_page"),
    Format("markdown", "Markdown", (".md", ".markdown"), limits.MAX_MARKDOWN_BYTES, "markdown:read_markdown"),
    Format("text", "text", (".txt", ".text"), limits.MAX_TEXT_BYTES, "plain:read_plain"),
)}
# fmt: on
SUFFIXES = tuple(suffix for found in FORMATS.values() for suffix in found.suffixes)

_WEB_PAGE = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*(?:<\?xml[^>]*>\s*|<!--[^>]*>\s*)*<(?:!doctype html|html[\s>])", re.IGNORECASE
)
_MARKDOWN_SIGNS = tuple(
    re.compile(sign, re.MULTILINE)
    for sign in (
        rb"^#{1,6} \S",
        rb"^```",
        rb"\]\((?:https?:|[\w./#-]+\))",
        rb"(?<![\w*])\*\*[^\s*][^*\n]*\*\*(?!\*)",
    )
)
_TYPE = re.compile(r"\.\d?[a-z][a-z0-9]*")  # not the end of "Apache-2.0" or "Notes for Dr. Oak"
_OTHER_CONTENTS = {
    b"%PDF-": "a PDF",
    _ZIP: "a ZIP archive (as Word files and EPUBs are)",
    b"\xd0\xcf\x11\xe0": "an Office file in the old format or with a password",
    b"{\\rtf": "Rich Text (RTF)",
    b"\x1f\x8b": "a gzip archive",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}


def format_of_file(suffix: str, head: bytes) -> Format:
    """By its suffix, in small letters, and its first bytes. A PDF is read under any name."""
    if head.startswith(FORMATS["pdf"].signature):
        return FORMATS["pdf"]
    named = next((found for found in FORMATS.values() if suffix in found.suffixes), None)
    if named is None and _TYPE.fullmatch(suffix):
        raise ReadError(f"Files of type {suffix} are not supported. Skimlight reads {', '.join(SUFFIXES)}.")
    if named is None or named.name == "text":
        return format_of_text(head)
    if named.is_text:
        _refuse_other_contents(head, named)
    elif named.signature not in head:
        _refuse_other_contents(head, named)
        if _WEB_PAGE.match(head):
            raise ReadError(f"It is a web page, not {named.description}. Its download may have failed.")
        raise ReadError(f"It is damaged, or not {named.description} despite its name.")
    return named


def format_of_text(head: bytes) -> Format:
    """Plain text may have one of Markdown's signs by chance, but hardly two."""
    _refuse_other_contents(head, FORMATS["text"])
    if _WEB_PAGE.match(head):
        return FORMATS["html"]
    is_markdown = sum(bool(sign.search(head)) for sign in _MARKDOWN_SIGNS) > 1
    return FORMATS["markdown" if is_markdown else "text"]


def _refuse_other_contents(head: bytes, expected: Format) -> None:
    for signature, contents in _OTHER_CONTENTS.items():
        if head.startswith(signature):
            raise ReadError(f"It is {contents}, and can't be read as {expected.description}.")
