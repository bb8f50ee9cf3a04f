import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette

import skimlight
from skimlight_desktop import theme
from skimlight_resources import ICONS, SAMPLE


def contrast(first, second):
    """As WCAG 2 defines it."""

    def luminance(color):
        linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in color.getRgbF()[:3])
        return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("colors", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
@pytest.mark.parametrize(
    ("ink", "grounds", "least"),
    [
        ("text", "paper window highlight heat selection found selected accent_wash", 4.5),
        ("muted", "paper window hover selected desk selection found", 4.5),
        ("accent", "paper window", 4.5),
        ("danger", "paper window selected", 4.5),
        ("on_accent", "accent", 4.5),
        ("bar", "paper window", 3),
    ],
)
def test_contrast_meets_wcag_aa(colors, ink, grounds, least):
    for ground in grounds.split():
        assert contrast(getattr(colors, ink), getattr(colors, ground)) >= least, ground


def ink_of(icon):
    image = icon.pixmap(48).toImage()
    pixels = (image.pixelColor(x, y) for x in range(48) for y in range(48))
    return {color.name() for color in pixels if color.alpha() == 255}


def test_a_forced_scheme_recolours_the_palette_and_icons_in_use(panes, qapp):
    icon = theme.icon("pin")
    for scheme, colors in (("dark", theme.DARK), ("light", theme.LIGHT)):
        theme.set_scheme(scheme)
        assert qapp.palette().color(QPalette.ColorRole.Base) == colors.paper
        assert ink_of(icon) == {colors.text.name()}


def test_the_system_scheme_is_followed_live_unless_one_is_forced(panes, qapp, monkeypatch):
    def system_turns(scheme):
        monkeypatch.setattr(type(qapp.styleHints()), "colorScheme", lambda _: scheme)
        qapp.styleHints().colorSchemeChanged.emit(scheme)

    system_turns(Qt.ColorScheme.Dark)
    assert theme.colors() is theme.DARK
    theme.set_scheme("light")
    system_turns(Qt.ColorScheme.Dark)
    assert theme.colors() is theme.LIGHT


def test_every_icon_draws_something(qapp):
    names = [path.stem for path in ICONS.glob("*.svg")]
    assert "open" in names
    assert all(ink_of(theme.icon(name)) for name in names)
    assert ink_of(theme.app_icon())


def test_the_sample_has_a_title_and_a_summary_from_several_sections():
    summary = skimlight.summarize(SAMPLE)
    assert summary.analysis.documents[0].title == "How Trees Cool a City"
    assert len({sentence.section for sentence in summary.sentences}) >= 3


def test_empty_panes_are_painted_without_numpy():
    script = """
import sys
from PySide6.QtWidgets import QApplication
from skimlight_desktop import theme
from skimlight_desktop.desk import Desk
from skimlight_desktop.views.reader import ReaderPane
from skimlight_desktop.views.summary_pane import SummaryPane
from skimlight_desktop.worker import Worker
app = QApplication([])
theme.install(app)
desk = Desk()
reader = ReaderPane(desk, Worker())
reader.restore({"view": "graph", "why": True})
reader.grab(), SummaryPane(desk).grab()
print([name for name in sys.modules if name in ("numpy._core", "scipy")])
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert result.stdout.strip() == "[]"
