"""What a Word file's styles say about a paragraph."""

import re
from typing import NamedTuple

from lxml.etree import _Element as Element

from skimlight.document import Role

_BODY_LEVEL = 9
_LONGEST_ANCESTRY = 20
# Word stores the names of its own styles in English, whatever language it shows them in.
_ROLE_OF_NAME = (
    (re.compile(r"title"), Role.TITLE),
    (re.compile(r"subtitle|authors?|date"), Role.AUTHORS),
    (re.compile(r"toc ?\d|toc heading|contents \d|index ?\d|table of figures"), Role.CONTENTS),
    (re.compile(r".*caption"), Role.CAPTION),
    (re.compile(r".*bibliography"), Role.REFERENCE),
    (re.compile(r"(?:source )?code|html preformatted|preformatted text"), Role.CODE),
)
_HEADING_NAME = re.compile(r"heading ?([1-9])")


def value(element: Element | None, name: str = "val") -> str | None:
    """An attribute, in the element's own namespace, which differs between the two dialects of the format."""
    if element is None or not isinstance(element.tag, str):
        return None
    return element.get(element.tag[: element.tag.find("}") + 1] + name)


def number(element: Element | None, name: str = "val") -> int | None:
    text = value(element, name) or ""
    return int(text) if text.isdecimal() and len(text) < 10 else None


def is_on(element: Element | None) -> bool:
    return element is not None and value(element) not in ("0", "false", "off")


class Look(NamedTuple):
    role: Role = Role.BODY
    level: int = 0
    list_id: int = 0
    list_level: int = 0
    bold: bool = False

    def changed_by(self, properties: Element | None) -> "Look":
        """With a paragraph's or a style's own settings on top."""
        look = self
        if properties is None:
            return look
        outline = number(properties.find("{*}outlineLvl"))
        if outline is not None and look.role in (Role.BODY, Role.HEADING):
            role = Role.HEADING if outline < _BODY_LEVEL else Role.BODY
            look = look._replace(role=role, level=outline + 1 if role is Role.HEADING else 0)
        if (listing := properties.find("{*}numPr")) is not None:
            list_id, depth = number(listing.find("{*}numId")), number(listing.find("{*}ilvl"))
            look = look._replace(
                list_id=look.list_id if list_id is None else list_id,
                list_level=look.list_level if depth is None else min(depth, _BODY_LEVEL - 1),
            )
        return look


class Styles:
    def __init__(self, root: Element | None) -> None:
        styles = () if root is None else root.iter("{*}style")
        self._styles = {value(style, "styleId"): style for style in styles}
        self._looks: dict[str | None, Look] = {None: Look()}

    def look(self, properties: Element | None) -> Look:
        """That of a paragraph with these properties."""
        style_id = None if properties is None else value(properties.find("{*}pStyle"))
        return self._of_style(style_id, 0).changed_by(properties)

    def _of_style(self, style_id: str | None, depth: int) -> Look:
        if style_id not in self._looks:
            style = self._styles.get(style_id)
            if style is None or depth > _LONGEST_ANCESTRY:
                return _named(Look(), style_id or "")
            look = self._of_style(value(style.find("{*}basedOn")), depth + 1).changed_by(style.find("{*}pPr"))
            if (bold := style.find("{*}rPr/{*}b")) is not None:
                look = look._replace(bold=is_on(bold))
            self._looks[style_id] = _named(look, value(style.find("{*}name")) or "")
        return self._looks[style_id]


def _named(look: Look, name: str) -> Look:
    if heading := _HEADING_NAME.fullmatch(name.lower()):
        return look._replace(role=Role.HEADING, level=int(heading[1]))
    role = next((role for pattern, role in _ROLE_OF_NAME if pattern.fullmatch(name.lower())), None)
    return look._replace(role=role, level=0) if role else look
