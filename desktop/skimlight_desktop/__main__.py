"""Lets `python -m skimlight_desktop` open the window."""

from skimlight_desktop.app import main

raise SystemExit(main())
