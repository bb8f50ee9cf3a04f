"""Painting one sheet of the Pages view, with all that marks it."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QRegion, QTransform

from skimlight_desktop import theme
from skimlight_desktop.views import ink
from skimlight_desktop.views.pages.sheets import TRANSPOSED, Bar, Placed
from skimlight_desktop.views.pages.supply import Supplied
from skimlight_desktop.views.sentence_view import SentenceView
from skimlight_desktop.views.standing import Standing, standing_of

# A printed page keeps its own colours in either scheme, so its marks are always those for white paper.
_INKS = theme.LIGHT
_BAR_GAP = 8
_VEIL = QColor(255, 255, 255, 165)
_UNDER_BARS = QColor(255, 255, 255, 225)  # keeps a bar apart from a stamp or line numbers in the margin
_DIMMING = QColor(0, 0, 0, 28)


def paint_sheet(painter: QPainter, view: SentenceView, frame: QRect, scale: float, sheet: Supplied) -> None:
    painter.fillRect(frame.adjusted(-1, -1, 1, 2), QColor(0, 0, 0, 22))
    _paint_image(painter, frame, scale, sheet)
    to_screen = QTransform(scale, 0, 0, scale, frame.left(), frame.top())
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if sheet.placed:
        _paint_sentences(painter, view, frame, to_screen, sheet.placed)
    if sheet.matches is view.matches:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Darken)
        for index, rects in sheet.found.items():
            ink.paint_match(painter, [to_screen.mapRect(rect) for rect in rects], index == view.match, _INKS)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    if sheet.fault:
        band = QRect(frame.left(), frame.top(), frame.width(), 64)
        painter.fillRect(band, _INKS.accent_wash)
        painter.setPen(_INKS.text)
        painter.drawText(
            band.adjusted(16, 0, -16, 0), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, sheet.fault
        )
    if theme.colors() is theme.DARK:
        painter.fillRect(frame, _DIMMING)


def _paint_image(painter: QPainter, frame: QRect, scale: float, sheet: Supplied) -> None:
    image, ratio = sheet.image, painter.device().devicePixelRatioF()
    if image.isNull():
        painter.fillRect(frame, _INKS.paper)
    elif abs(image.width() - frame.width() * ratio) <= 2 * ratio:
        # Pixel for pixel: stretching it by even one would blur the letters.
        corner = (frame.topLeft().toPointF() * ratio).toPoint().toPointF() / ratio
        painter.drawImage(QRectF(corner, image.size().toSizeF() / ratio), image)
    else:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, sheet.scale == scale * ratio)
        painter.drawImage(frame, image)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)


def _paint_sentences(
    painter: QPainter, view: SentenceView, frame: QRect, to_screen: QTransform, placed: Placed
) -> None:
    port, shown = QRectF(frame.left(), -20, frame.width(), view.viewport().height() + 40), {}
    for number, rects in placed.rects.items():
        rects = [to_screen.mapRect(rect) for rect in rects]
        if any(map(port.intersects, rects)) and (standing := standing_of(view.desk, number)):
            shown[number] = standing, rects
    if view.mode is ink.Mode.SKIM:
        veiled = QRegion(frame)
        for rect in (
            rect
            for standing, rects in shown.values()
            if standing.chosen or standing.current
            for rect in rects
        ):
            veiled -= QRegion(rect.toAlignedRect())
        painter.setClipRegion(veiled)
        painter.fillRect(frame, _VEIL)
        painter.setClipping(False)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Darken)
    for standing, rects in shown.values():
        if wash := ink.wash_of(standing, view.mode, _INKS):
            theme.fill_rounded(painter, (rect.adjusted(-1, -0.5, 1, 0.5) for rect in rects), wash, 2)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
    for number, (standing, rects) in shown.items():
        lit = number == view.hovered or standing.current
        ink.paint_lines(painter, rects, standing, lit, _INKS)
        view.targets += [(rect.adjusted(-2, -2, 2, 2), number) for rect in rects]
        if bar := placed.bars.get(number):
            view.targets.append((_paint_bar(painter, to_screen, bar, placed.sideways, standing, lit), number))


def _paint_bar(
    painter: QPainter, to_screen: QTransform, bar: Bar, sideways: bool, standing: Standing, lit: bool
) -> QRectF:
    """Returns its slot on the screen."""
    turn = TRANSPOSED if sideways else QTransform()
    inner, height = (turn * to_screen * turn).map(bar.inner), bar.height * to_screen.m22()
    x = inner.x() - _BAR_GAP - ink.BAR_LENGTH if bar.left else inner.x() + _BAR_GAP
    slot = QRectF(x, inner.y() - height / 2, ink.BAR_LENGTH, height)
    painter.setTransform(turn)
    ink.paint_bar(painter, slot, standing, lit, _INKS, bar.left, ground=_UNDER_BARS)
    painter.resetTransform()
    return turn.mapRect(slot)
