"""Draws a row: title, size or state, and top sentence or progress."""

from itertools import pairwise

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QTextLayout
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from skimlight.exporting.scripts import is_right_to_left
from skimlight_desktop import theme
from skimlight_desktop.library.entry import Entry, State
from skimlight_desktop.typography import flow
from skimlight_desktop.window.sidebar.model import DocumentModel
from skimlight_desktop.window.wording import Wording

_MARGIN, _PADDING, _GAP, _ICON, _BUTTON = 6, 9, 2, 14, 24
_DETAIL_LINES = 3
_STATE_ICONS = {State.LOCKED: "lock", State.MISSING: "warning", State.FAILED: "warning"}
_Index = QModelIndex | QPersistentModelIndex


def button_rect(row: QRect) -> QRect:
    return QRect(row.right() - _MARGIN - _BUTTON - 3, row.top() + 6, _BUTTON, _BUTTON)


def button_of(entry: Entry) -> str:
    """The icon of the row's button, if it has one."""
    if entry.busy:
        return "cancel"
    return "retry" if entry.state in (State.STOPPED, State.FAILED) else ""


class RowPainter(QStyledItemDelegate):
    def __init__(self, model: DocumentModel) -> None:
        super().__init__(model)
        self._model = model
        self._wording = Wording(self)

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        title, small = (QFontMetrics(font).height() for font in _fonts(option.font))
        return QSize(100, 2 * _PADDING + title + (1 + _DETAIL_LINES) * small + 2 * _GAP)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        entry = self._model.entry(index)
        if entry is None:
            return
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_ground(painter, option)
        self._paint_entry(painter, option, entry)
        painter.restore()

    def _paint_ground(self, painter: QPainter, option: QStyleOptionViewItem) -> None:
        colors, state, flag = theme.colors(), option.state, QStyle.StateFlag
        ground = QRectF(option.rect).adjusted(_MARGIN + 0.5, 1.5, -_MARGIN - 0.5, -1.5)
        if state & flag.State_Selected:
            theme.fill_rounded(painter, [ground], colors.selected, 6)
            theme.fill_rounded(
                painter, [QRectF(ground.left(), ground.top() + 10, 3, ground.height() - 20)], colors.bar, 1.5
            )
        elif state & flag.State_MouseOver:
            theme.fill_rounded(painter, [ground], colors.hover, 6)
        if state & flag.State_HasFocus and state & flag.State_KeyboardFocusChange:
            painter.setPen(colors.accent)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(ground, 6, 6)

    def _paint_entry(self, painter: QPainter, option: QStyleOptionViewItem, entry: Entry) -> None:
        colors = theme.colors()
        title_font, small_font = _fonts(option.font)
        area = option.rect.adjusted(_MARGIN + _PADDING + 2, _PADDING, -_MARGIN - _PADDING, 0)

        title_area = QRect(area)
        if button := button_of(entry):
            theme.icon(button, "muted").paint(painter, button_rect(option.rect).adjusted(5, 5, -5, -5))
            title_area.setRight(button_rect(option.rect).left())
        area.setTop(area.top() + _line(painter, title_area, entry.title, title_font, colors.text) + _GAP)

        status_area, status = QRect(area), self._wording.status(entry)
        tone = "danger" if entry.state in (State.FAILED, State.MISSING) else "muted"
        if icon := _STATE_ICONS.get(entry.state):
            inset = (QFontMetrics(small_font).height() - _ICON) // 2
            theme.icon(icon, tone).paint(painter, QRect(area.left(), area.top() + inset, _ICON, _ICON))
            status_area.setLeft(area.left() + _ICON + 4)
        elif entry.title != entry.name and entry.path and not entry.busy:
            status += f" · {entry.name}"
        area.setTop(
            area.top() + _line(painter, status_area, status, small_font, getattr(colors, tone)) + _GAP
        )

        if entry.busy:
            _, done, total = entry.progress or (None, 0, 0)
            track = QRectF(area.left(), area.top() + 8, area.width(), 4)
            theme.fill_rounded(painter, [track], colors.outline, 2)
            track.setWidth(track.width() * min(1, done / total) if total else 0)
            theme.fill_rounded(painter, [track], colors.bar, 2)
        else:
            detail = self._wording.detail(entry)
            for text in _wrapped(detail, small_font, area.width()):
                area.setTop(area.top() + _line(painter, area, text, small_font, colors.text, detail))


def _fonts(base: QFont) -> tuple[QFont, QFont]:
    title, small = QFont(base), QFont(base)
    title.setWeight(QFont.Weight.DemiBold)
    small.setPointSizeF(max(8.0, base.pointSizeF() * 0.92))
    return title, small


def _line(painter: QPainter, area: QRect, text: str, font: QFont, color: QColor, whole: str = "") -> int:
    """Draw one line at the top of the area, and return its height. The `whole` text sets its direction."""
    metrics = QFontMetrics(font)
    painter.setFont(font)
    painter.setPen(color)
    direction = (
        Qt.LayoutDirection.RightToLeft if is_right_to_left(whole or text) else Qt.LayoutDirection.LeftToRight
    )
    painter.setLayoutDirection(direction)
    text = metrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, area.width())
    flags = Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
    painter.drawText(QRect(area.left(), area.top(), area.width(), metrics.height()), flags, text)
    return metrics.height()


def _wrapped(text: str, font: QFont, width: int) -> list[str]:
    """The last line takes all the rest."""
    layout = QTextLayout(text, font)
    layout.setTextOption(flow(is_right_to_left(text)))
    starts: list[int] = []
    layout.beginLayout()
    while len(starts) < _DETAIL_LINES and (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        starts.append(2 * line.textStart())  # Qt counts UTF-16 units
    layout.endLayout()
    units = text.encode("utf-16-le")
    return [units[start:end].decode("utf-16-le") for start, end in pairwise([*starts, len(units)])]
