"""The files that ship with the window: its icons and the sample document."""

from pathlib import Path

_HERE = Path(__file__).parent

APP_ICON = _HERE / "skimlight.svg"
ICONS = _HERE / "icons"
SAMPLE = _HERE / "sample.md"
STYLE_SHEET = _HERE / "style.qss"
TRANSLATIONS = _HERE / "translations"
