"""What is known of a paragraph while a plain text is being read."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from skimlight.document import Role


class Rank(IntEnum):
    """Ways to set off a heading, from the outermost."""

    MARKED = 0
    DIVISION = 1
    UNDERLINED = 2
    NUMBERED = 3
    CAPITALS = 4
    BARE = 5
    """Only a short line without a full stop. Its neighbours decide whether it is a heading."""


class Look(NamedTuple):
    """How a heading is set off. Headings of one look have one level."""

    rank: Rank
    depth: int = 1
    """What its marks or its number say, as 2 for "3.1"."""
    style: str = ""
    """Its underline or its kind of division; or else "numbered" or "named", if it is."""


@dataclass(slots=True, eq=False)
class Paragraph:
    text: str
    role: Role = Role.BODY
    page: int | None = None
    indent: int = 0
    line_count: int = 1
    alone: bool = True
    """Whether blank lines stand above and below it."""
    underline: str = ""
    page_turns: tuple[tuple[int, int], ...] = ()
    look: Look | None = None
    """Set for as long as it may be a heading."""

    def settle(self, role: Role) -> None:
        self.role, self.look = role, None
