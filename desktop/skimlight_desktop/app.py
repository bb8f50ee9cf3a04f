"""The `skimlight` command."""

import argparse
from pathlib import Path

from skimlight_desktop.system.startup import load_qt


def main() -> int:
    parser = argparse.ArgumentParser("skimlight", description="Open the Skimlight window.")
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="a document, or a folder of them")
    paths = [path.absolute() for path in parser.parse_args().paths]
    load_qt()
    from skimlight_desktop.system.application import run

    return run(paths)
