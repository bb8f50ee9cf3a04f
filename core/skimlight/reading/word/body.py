"""A Word file's paragraphs and tables into blocks."""

from collections.abc import Callable
from dataclasses import dataclass, field

from lxml.etree import _Element as Element

from skimlight.document import Block, Role
from skimlight.reading.styled import LINE_BREAK, paragraph_blocks, raised, row_blocks
from skimlight.reading.word.numbering import BULLET, Numbering
from skimlight.reading.word.styles import Styles, is_on, number, value

_RAISED_HALF_POINTS = 6
# A "Fallback" repeats a text box for older programs, and "rt" is the reading aid above a character.
_UNSEEN = frozenset(["del", "moveFrom", "Fallback", "rt", "pPr", "rPr", "sdtPr", "tblPr", "trPr", "tcPr"])
_CHARACTERS = {"tab": " ", "ptab": " ", "br": LINE_BREAK, "cr": LINE_BREAK, "noBreakHyphen": "-"}


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def _is_placeholder(control: Element) -> bool:
    """Whether a content control shows only its prompt, such as "Click here to enter text"."""
    return is_on(control.find("{*}sdtPr/{*}showingPlcHdr"))


def _raises(kind: str, setting: Element) -> bool:
    if kind == "position":
        return (number(setting) or 0) >= _RAISED_HALF_POINTS
    return kind == "vertAlign" and value(setting) == "superscript"


@dataclass
class _Runs:
    """The text of one paragraph."""

    all_bold: bool = True
    pieces: list[str] = field(default_factory=list)
    text_boxes: list[Element] = field(default_factory=list)

    def gather(self, parent: Element, bold: bool, is_raised: bool = False) -> None:
        for child in parent:
            name = _name(child)
            if name == "t":
                text = child.text or ""
                self.pieces.append(raised(text) if is_raised else text)
                self.all_bold &= bold or not text.strip()
            elif name == "rPr":
                for setting in child:
                    kind = _name(setting)
                    if kind == "vanish" and is_on(setting):
                        return
                    bold = is_on(setting) if kind == "b" else bold
                    is_raised |= _raises(kind, setting)
            elif name in _CHARACTERS:
                self.pieces.append(_CHARACTERS[name])
            elif name == "txbxContent":
                self.text_boxes.append(child)
            elif name not in _UNSEEN and not (name == "sdt" and _is_placeholder(child)):
                self.gather(child, bold)


class BodyReader:
    def __init__(self, styles: Styles, numbering: Numbering, report: Callable[[], None]) -> None:
        self._styles, self._numbering, self._report = styles, numbering, report
        self._runs = _Runs()

    def blocks(self, element: Element) -> list[Block]:
        name = _name(element)
        if name == "p":
            self._report()
            return self._paragraph(element)
        if name in _UNSEEN or (name == "sdt" and _is_placeholder(element)):
            return []
        if name == "tr":
            is_deleted = element.find("{*}trPr/{*}del") is not None
            return [] if is_deleted else row_blocks([self.blocks(cell) for cell in element])
        blocks = [block for child in element for block in self.blocks(child)]
        if name == "sdt" and value(element.find("{*}sdtPr//{*}docPartGallery")) == "Table of Contents":
            return [Block(block.text, Role.CONTENTS) for block in blocks]
        return blocks

    def _paragraph(self, paragraph: Element) -> list[Block]:
        properties = paragraph[0] if len(paragraph) and _name(paragraph[0]) == "pPr" else None
        look, runs = self._styles.look(properties), self._runs
        runs.gather(paragraph, look.bold)
        is_merged = properties is not None and properties.find("{*}rPr/{*}del") is not None
        if is_merged and (following := paragraph.getnext()) is not None and _name(following) == "p":
            return []  # its end was deleted, so it runs on into the next one
        self._runs = _Runs()
        text, role, level, marker = "".join(runs.pieces), look.role, look.level, ""
        if look.list_id:
            marker = self._numbering.next_marker(look.list_id, look.list_level)
        if next(paragraph.iterchildren("{*}oMathPara"), None) is not None:
            role, level, marker = Role.FORMULA, 0, ""
        elif marker and role is Role.BODY and not (runs.all_bold and marker != BULLET):
            role, level = Role.LIST_ITEM, look.list_level + 1
        elif marker:
            text, marker = text.strip() and f"{marker} {text}", ""
        blocks = paragraph_blocks(Block(text, role, level, marker), bold=runs.all_bold)
        return blocks + [block for box in runs.text_boxes for block in self.blocks(box)]
