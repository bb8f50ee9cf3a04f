"""The app's icon in each system's format, all drawn from the one SVG."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from skimlight_resources import APP_ICON


def write_icon(path: Path, size: int = 1024) -> Path:
    """Write a .png of that size, or an .ico or .icns with the smaller sizes too."""
    reader = QImageReader(str(APP_ICON))
    reader.setScaledSize(QSize(size, size))
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromqimage(reader.read()).save(path)
    return path
