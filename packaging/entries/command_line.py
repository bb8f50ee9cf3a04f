"""The frozen `skimlight-cli`."""

import sys

from skimlight.cli import main

sys.exit(main())
