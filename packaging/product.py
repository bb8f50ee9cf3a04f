"""What every build says about Skimlight, and where builds go."""

from importlib.metadata import metadata
from pathlib import Path

VERSION = metadata("skimlight")["Version"]
SUMMARY = metadata("skimlight")["Summary"]

# Where no default is set, Linux desktops open a file with the first entry in alphabetical order.
# This name sorts last, and zz is a country code that is reserved for private use.
APP_ID = "zz.skimlight.Skimlight"

PACKAGING = Path(__file__).resolve().parent
WORK = PACKAGING.parent / "build" / "app"
DIST = PACKAGING.parent / "dist"
APP = DIST / "Skimlight"
NOTICES = "THIRD-PARTY-NOTICES.txt"
