"""Carries the window's settings and layout from one start to the next."""

from __future__ import annotations

import contextlib
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer

from skimlight.options import Length
from skimlight_desktop import theme
from skimlight_desktop.window.saved_state import from_text, to_text

if TYPE_CHECKING:
    from skimlight_desktop.window.main_window import MainWindow

_SAVE_MILLISECONDS = 1000  # all that a kill can cost


class Memory(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._services = window, window.services
        self._timer = QTimer(self, interval=_SAVE_MILLISECONDS)
        self._timer.timeout.connect(self.save)

    def restore_frame(self) -> None:
        """What the first paint shows."""
        window, saved, session = self._window, self._services.store.preferences, self._services.session
        window.restoreGeometry(from_text(saved.get("geometry", "")))
        window.splitter.restoreState(from_text(saved.get("split", "")))
        window.show_sidebar.setChecked(saved.get("sidebar", True))
        window.intake.recent = list(saved.get("recent", []))
        window.share.preferences.update(saved.get("export", {}))
        with contextlib.suppress(ValueError, TypeError):  # a spoilt setting must not bar the start
            if saved.get("scheme", theme.scheme()) != theme.scheme():
                theme.set_scheme(saved["scheme"])
            session.choose(**saved.get("settings", {}))
            session.set_length(saved.get("length") and Length(*saved["length"]))
        library = self._services.library
        opened = [entry for id in saved.get("open", []) if (entry := library.get(id))]
        session.open(opened or list(library)[:1])

    def restore_list(self) -> None:
        from skimlight_desktop.window.sidebar.model import Order

        with contextlib.suppress(ValueError):
            self._window.sidebar.set_order(Order(self._services.store.preferences.get("order", Order.ADDED)))

    def restore_rest(self) -> None:
        window, saved = self._window, self._services.store.preferences
        if window.workspace:
            window.workspace.restore(saved.get("workspace", {}))
        window.show_advanced.setChecked(saved.get("advanced", False))
        if folder := saved.get("background"):
            self._services.background.choose(Path(folder))
        self._timer.start()

    def save(self) -> None:
        if self._timer.isActive():  # or what hasn't been restored yet would be saved over
            self._services.session.save_place()
            self._services.store.save_preferences(self._snapshot())

    def stop(self) -> None:
        self.save()
        self._timer.stop()

    def _snapshot(self) -> dict[str, Any]:
        window, session, folder = self._window, self._services.session, self._services.background.folder
        settings = {
            name: getattr(session.settings, name) for name in ("method", "threshold", "damping", "tolerance")
        }
        if not self._services.store.holds_secrets:  # the focus may be a key phrase of a locked PDF
            settings["focus"] = session.settings.focus
        return {
            "geometry": to_text(window.saveGeometry()),
            "split": to_text(window.splitter.saveState()),
            "sidebar": window.show_sidebar.isChecked(),
            "advanced": window.show_advanced.isChecked(),
            "scheme": theme.scheme(),
            "order": window.sidebar.list.rows.order,
            "recent": window.intake.recent,
            "export": window.share.preferences,
            "workspace": window.workspace and window.workspace.state(),
            "settings": settings,
            "length": session.length and [session.length.amount, session.length.unit],
            "background": folder and str(folder),
            "open": [entry.id for entry in session.entries],
        }
