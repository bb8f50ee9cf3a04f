"""Build the app and this system's installers into dist/, on a machine that has only Python."""

import argparse
import sys

import dev

if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    # In an environment of its own, no development tool can slip into the app as an optional import.
    environment = ["--isolated", "--no-default-groups", "--group", "build"]
    sys.exit(dev.uv(["run", *environment, "python", str(dev.ROOT / "packaging" / "release.py")]))
