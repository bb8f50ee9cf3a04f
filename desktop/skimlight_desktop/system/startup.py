"""What has to happen before anything imports Qt."""

import builtins
import gc


def load_qt() -> None:
    gc.disable()  # a start makes many objects and little garbage
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    # PySide hooks all imports, and reads each module's source in search of its optional `__feature__` syntax.
    builtins.__import__ = plain_import
