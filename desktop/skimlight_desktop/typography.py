"""Fonts and the flow of lines, for the screen and for paper."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QTextOption

_SERIF = {"darwin": "Charter", "win32": "Georgia"}.get(sys.platform, "Noto Serif")
# Chinese, Japanese and Korean share characters but not their shapes. Qt would go by the system's language.
_HAN = {
    "darwin": {"zh": "PingFang SC", "ja": "Hiragino Sans", "ko": "Apple SD Gothic Neo"},
    "win32": {"zh": "Microsoft YaHei", "ja": "Yu Gothic", "ko": "Malgun Gothic"},
}.get(sys.platform, {"zh": "Noto Sans CJK SC", "ja": "Noto Sans CJK JP", "ko": "Noto Sans CJK KR"})


def for_language(font: QFont, language: str) -> QFont:
    font = QFont(font)
    if language in _HAN:
        font.setFamilies([*font.families(), _HAN[language]])
    return font


def serif(pixels: int) -> QFont:
    font = QFont(_SERIF)
    font.setStyleHint(QFont.StyleHint.Serif)
    font.setPixelSize(pixels)
    return font


def scaled(font: QFont, factor: float, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
    font = QFont(font)
    if font.pixelSize() > 0:
        font.setPixelSize(round(font.pixelSize() * factor))
    else:
        font.setPointSizeF(font.pointSizeF() * factor)
    font.setWeight(weight)
    return font


def flow(right_to_left: bool) -> QTextOption:
    """How a paragraph is aligned and broken into lines."""
    side = Qt.AlignmentFlag.AlignRight if right_to_left else Qt.AlignmentFlag.AlignLeft
    option = QTextOption(side | Qt.AlignmentFlag.AlignAbsolute)
    option.setTextDirection(
        Qt.LayoutDirection.RightToLeft if right_to_left else Qt.LayoutDirection.LeftToRight
    )
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    return option
