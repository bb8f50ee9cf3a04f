"""Every desktop test runs without a screen, and in a home folder of its own."""

import gc
import os

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"

_FOLDER_VARIABLES = (
    "HOME",
    "XDG_CACHE_HOME",
    "XDG_CONFIG_HOME",
    "XDG_DATA_HOME",
    "XDG_STATE_HOME",
    "WIN_PD_OVERRIDE_LOCAL_APPDATA",
)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Keeps the store and the log away from the user's own."""
    folder = tmp_path_factory.mktemp("home")
    for name in _FOLDER_VARIABLES:
        monkeypatch.setenv(name, str(folder))
    return folder


@pytest.fixture(autouse=True)
def collect_on_this_thread():
    """As in the application: a collection that started on a worker would destroy widgets there."""
    gc.disable()
    yield
    gc.collect()
    gc.enable()
