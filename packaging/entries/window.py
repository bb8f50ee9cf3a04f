"""The frozen `skimlight`."""

import os
import sys

from skimlight_desktop.app import main

if sys.platform == "linux":
    # PyInstaller points these at our libraries. A viewer that we open an export in must load its own.
    for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        os.environ.pop(name, None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    # The PDF helpers then have to set up their library path themselves.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"

sys.exit(main())
