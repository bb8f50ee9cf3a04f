"""Skimlight finds the sentences of a document that matter. Start with `summarize`."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from skimlight.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        # Loading on first use keeps NumPy and SciPy out of the window's start and the helper processes.
        if name.startswith("_"):  # PySide probes each module that is imported
            raise AttributeError(name)
        if find_spec(f"{__name__}.{name}"):
            return import_module(f"{__name__}.{name}")
        return getattr(import_module("skimlight.api"), name)

    def __dir__() -> list[str]:
        return import_module("skimlight.api").__all__
