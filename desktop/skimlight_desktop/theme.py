"""The product's look: colours for the light and the dark scheme, the style sheet, icons and shapes."""

from collections.abc import Iterable
from functools import cache
from string import Template
from typing import Literal, NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QIconEngine, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from skimlight_resources import APP_ICON, ICONS, STYLE_SHEET

Scheme = Literal["system", "light", "dark"]


class Colors(NamedTuple):
    window: QColor  # bars and side panes
    paper: QColor  # behind text that is read or typed
    desk: QColor  # around a PDF's pages
    hover: QColor
    selected: QColor  # a selected row
    line: QColor  # between panes
    outline: QColor  # around controls
    knob: QColor
    text: QColor
    muted: QColor
    faded: QColor  # what skimming passes over
    disabled: QColor
    danger: QColor
    accent: QColor
    on_accent: QColor
    accent_wash: QColor
    highlight: QColor  # behind a chosen sentence
    heat: QColor  # behind the best sentence of a heat map
    selection: QColor  # behind selected text
    found: QColor  # behind the matches of a search
    bar: QColor  # a chosen sentence's score
    quiet_bar: QColor  # any other sentence's


_LIGHT_AND_DARK = {
    "window": ("#f6f5f2", "#252528"),
    "paper": ("#ffffff", "#1c1c1f"),
    "desk": ("#e9e7e2", "#141416"),
    "hover": ("#edebe6", "#2f2f33"),
    "selected": ("#e5e2db", "#39393e"),
    "line": ("#e2dfd9", "#38383c"),
    "outline": ("#d0ccc4", "#4b4b51"),
    "knob": ("#ffffff", "#d9d7d2"),
    "text": ("#22211f", "#e8e6e1"),
    "muted": ("#66625b", "#a9a6a0"),
    "faded": ("#a39f97", "#6f6d6a"),
    "disabled": ("#a8a49c", "#6d6b68"),
    "danger": ("#b3261e", "#ff9a8f"),
    "accent": ("#965400", "#f2b64c"),
    "on_accent": ("#ffffff", "#241a05"),
    "accent_wash": ("#fbf0d6", "#38301f"),
    "highlight": ("#ffeaa3", "#54431a"),
    "heat": ("#ffc552", "#7d5710"),
    "selection": ("#d0e4fb", "#233a59"),
    "found": ("#c4ebd3", "#19422f"),
    "bar": ("#c77c08", "#e9ab3c"),
    "quiet_bar": ("#b3afa6", "#68676a"),
}
LIGHT = Colors(**{name: QColor(light) for name, (light, _) in _LIGHT_AND_DARK.items()})
DARK = Colors(**{name: QColor(dark) for name, (_, dark) in _LIGHT_AND_DARK.items()})

_scheme: Scheme = "system"
_colors = LIGHT


def colors() -> Colors:
    """The present scheme's colours. Ask while painting: a change of scheme repaints every widget."""
    return _colors


def scheme() -> Scheme:
    return _scheme


def install(app: QApplication) -> None:
    """Give the application its look, and keep it in step with the system's scheme."""
    if not app.styleSheet():
        app.setWindowIcon(app_icon())
        app.styleHints().colorSchemeChanged.connect(_apply)
    _apply()


def set_scheme(wanted: Scheme) -> None:
    global _scheme
    _scheme = wanted
    # The hint reaches what the system draws, such as the title bar. Not every platform takes it.
    hints = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
    QApplication.styleHints().setColorScheme(hints.get(wanted, Qt.ColorScheme.Unknown))
    _apply()


def _apply() -> None:
    global _colors
    system_is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    _colors = DARK if _scheme == "dark" or (_scheme == "system" and system_is_dark) else LIGHT
    names = {name: color.name() for name, color in _colors._asdict().items()}
    sheet = Template(STYLE_SHEET.read_text("utf-8")).safe_substitute(names, icons=ICONS.as_posix())
    app = QApplication.instance()
    if isinstance(app, QApplication) and sheet != app.styleSheet():
        app.setPalette(_palette(_colors))
        app.setStyleSheet(sheet)


def _palette(c: Colors) -> QPalette:
    role, palette = QPalette.ColorRole, QPalette(c.window, c.window)
    texts = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText)
    for color, roles in (
        (c.text, texts),
        (c.paper, (role.Base, role.ToolTipBase)),
        (c.window, (role.AlternateBase,)),
        (c.selected, (role.Highlight,)),
        (c.muted, (role.PlaceholderText,)),
        (c.accent, (role.Accent, role.Link, role.LinkVisited)),
        (c.outline, (role.Mid,)),
    ):
        for each in roles:
            palette.setColor(each, color)
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, c.disabled)
    return palette


def app_icon() -> QIcon:
    return QIcon(str(APP_ICON))


@cache
def icon(name: str, color: str = "text") -> QIcon:
    """One of the resources' icons, drawn in the named colour of whichever scheme is in force."""
    (ICONS / f"{name}.svg").stat()  # a wrong name fails here, and not in the middle of a paint
    return QIcon(_TintedIcon(name, color))


def draw_icon(painter: QPainter, name: str, rect: QRectF, color: QColor) -> None:
    _renderer(name, color.name()).render(painter, rect)


def with_alpha(color: QColor, alpha: float) -> QColor:
    return QColor(color.red(), color.green(), color.blue(), round(255 * alpha))


def fill_rounded(painter: QPainter, rects: Iterable[QRectF], color: QColor, radius: float = 3) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(color)
    for rect in rects:
        painter.drawRoundedRect(rect, radius, radius)


@cache
def _renderer(name: str, color: str) -> QSvgRenderer:
    renderer = QSvgRenderer((ICONS / f"{name}.svg").read_bytes().replace(b"currentColor", color.encode()))
    renderer.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
    return renderer


class _TintedIcon(QIconEngine):
    def __init__(self, name: str, color: str) -> None:
        super().__init__()
        self._name, self._color = name, color

    def clone(self) -> QIconEngine:
        return _TintedIcon(self._name, self._color)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        color = getattr(_colors, "disabled" if mode == QIcon.Mode.Disabled else self._color)
        draw_icon(painter, self._name, QRectF(rect), color)

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        pixmap = QPixmap(size)
        if not pixmap.isNull():
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                self.paint(painter, pixmap.rect(), mode, state)
        return pixmap
