"""The immutable document model that every reader fills."""

from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple


class Role(StrEnum):
    TITLE = "title"
    AUTHORS = "authors"
    HEADING = "heading"
    BODY = "body"
    LIST_ITEM = "list_item"
    CAPTION = "caption"
    FOOTNOTE = "footnote"
    TABLE = "table"
    FORMULA = "formula"
    CODE = "code"
    CONTENTS = "contents"
    REFERENCE = "reference"
    FURNITURE = "furniture"


CANDIDATE_ROLES = frozenset({Role.BODY, Role.LIST_ITEM})


class Block(NamedTuple):
    """A paragraph, heading or the like: one line, with single spaces and no control characters."""

    text: str
    role: Role = Role.BODY
    level: int = 0
    """The depth of a heading or list item, from 1."""
    marker: str = ""
    """A list item's bullet or number, which is no part of its text."""
    page: int | None = None
    """The page on which the block starts, from 1."""
    page_turns: tuple[tuple[int, int], ...] = ()
    """The offset in the text and the page number, for each further page that the block reaches."""
    origin: bytes = b""
    """The reader's own packed note of where the text stands in the file."""

    def page_at(self, offset: int) -> int | None:
        return next((page for start, page in reversed(self.page_turns) if start <= offset), self.page)


@dataclass(frozen=True, eq=False)
class Document:
    blocks: tuple[Block, ...] = field(repr=False)
    title: str = ""
    """The document's own title, if it has one."""
    name: str = ""
    """The file's name, or what stands for it."""
    path: Path | None = None
    format: str = "text"
    digest: str = ""
    """For a PDF, a hash of the bytes that were read, so that a later change is noticed."""
    page_labels: tuple[str, ...] = ()
    """The printed number of each page; empty for a document without pages."""
    pages_without_text: tuple[int, ...] = ()

    def __getstate__(self) -> dict[str, Any]:
        """A helper sends the blocks as plain tuples, which takes a third of the time."""
        return vars(self) | {"blocks": list(map(tuple, self.blocks))}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, blocks=tuple(map(Block._make, state["blocks"])))

    @property
    def page_count(self) -> int:
        return len(self.page_labels)

    @property
    def display_title(self) -> str:
        return self.title or self.name


class Sentence(NamedTuple):
    """A stretch of one block. A block that is not prose, such as a heading, is a single one."""

    number: int
    """Its place among all sentences of the analysis, from 0."""
    text: str
    role: Role
    source: int
    """The index of its document in the analysis."""
    block: int
    """The index of its block in that document."""
    start: int
    end: int
    page: int | None
    page_label: str | None
    section: str
    """The nearest heading above it."""


class Box(NamedTuple):
    """A rectangle on a PDF page, in the page's own space: points, unrotated, with y upwards."""

    page: int
    left: float
    bottom: float
    right: float
    top: float
