"""Runs first in both frozen programs, even before PyInstaller's hook loads Qt."""

from skimlight.helpers.serving import serve_if_helper

serve_if_helper()
