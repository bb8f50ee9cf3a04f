"""A seeded walk over the window. Set SKIMLIGHT_WALK_STEPS for a longer one."""

import os
import random
import time

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from skimlight import Method
from skimlight.log import log_path
from skimlight_desktop.jobs.session import Phase
from skimlight_desktop.window.sidebar.model import Order

STEPS = int(os.environ.get("SKIMLIGHT_WALK_STEPS", "300"))
SEED = int(os.environ.get("SKIMLIGHT_WALK_SEED", "1"))
KEYS = """J K P X Shift+X W ] [ Ctrl+Z Ctrl+Shift+Z Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+5 Ctrl+4 Ctrl+C Ctrl+, Ctrl+.
F5 F6 Alt+Down"""


class Walker:
    def __init__(self, launch, write, folder):
        self.chance = random.Random(SEED)
        self.launch, self.write, self.folder = launch, write, folder
        self.paths = [write(f"topic{size}", size) for size in (5, 20, 40, 200, 1500)]
        self.paths += [write("otter", 150, "open.pdf"), write("wren", 40, "locked.pdf", "secret")]
        self.paths += [folder / "empty.txt", folder / "gone.md"]
        (folder / "empty.txt").touch()
        self.summaries, self.stale = 0, []
        self.restart()

    def restart(self):
        self.ui = self.launch()
        self.ui.desk.ranking_changed.connect(self.check_arrival)

    def check_arrival(self):
        if summary := self.ui.desk.summary:
            self.summaries += 1
            session = self.ui.session
            names = [entry.name for entry in session.entries if not entry.blocked]
            if summary.ranking.settings != session.settings or names != [
                d.name for d in summary.analysis.documents
            ]:
                self.stale.append(summary)

    def check(self):
        ui = self.ui
        assert not self.stale
        assert bool(ui.session.entries) == bool(len(ui.library))
        assert all(entry in ui.library for entry in ui.session.entries)
        selected = {ui.list.rows.entry(index) for index in ui.list.selectedIndexes()}
        assert selected == set(ui.session.entries) & set(ui.list.rows.entries())
        paths = [entry.path for entry in ui.library if entry.path]
        assert len(paths) == len(set(paths))
        if ui.session.phase is Phase.SHOWN:
            assert ui.window.workspace.isVisible()
            assert ui.desk.summary.ranking.settings == ui.session.settings
        elif ui.session.phase is not Phase.RANKING:
            assert ui.desk.summary is None

    def some_row(self):
        return self.chance.choice(self.ui.list.rows.entries() or [None])

    def add(self):
        self.ui.window.intake.add_paths(self.chance.sample(self.paths, self.chance.randint(1, 4)))

    def paste(self):
        self.ui.window.intake.add_text(self.chance.choice(self.paths[:3]).read_text())

    def remove(self):
        self.ui.window.rows.remove.trigger()

    def cancel(self):
        if entry := self.some_row():
            self.ui.services.loader.cancel([entry])

    def switch(self):
        if entry := self.some_row():
            modifiers = Qt.KeyboardModifier
            self.ui.click_row(
                entry,
                self.chance.choice(
                    [modifiers.NoModifier] * 3 + [modifiers.ControlModifier, modifiers.ShiftModifier]
                ),
            )

    def slide(self):
        length = self.ui.toolbar.length
        self.chance.choice(list(length.units.values())).trigger()
        length.slider.setValue(self.chance.randint(0, length.slider.maximum()))

    def choose(self):
        self.ui.session.choose(
            method=self.chance.choice(list(Method)), focus=self.chance.choice(["", "violin", "qq"])
        )

    def language(self):
        self.ui.session.set_language(self.chance.choice([None, None, "de"]))

    def arrange(self):
        self.ui.window.sidebar.set_order(self.chance.choice(list(Order)))
        self.ui.window.sidebar.filter.setText(self.chance.choice(["", "", "topic", "pdf", "qq"]))

    def key(self):
        self.ui.press(self.chance.choice(KEYS.split()))

    def unlock(self):
        self.ui.window.rows.unlock(self.chance.choice(["secret", "secret", "wrong"]))

    def edit(self):
        self.write("topic40", self.chance.choice([30, 40, 50]))
        self.ui.services.watcher.check(list(self.ui.library))

    def export(self):
        if self.ui.desk.summary:
            path = self.folder / f"{self.chance.random()}.{self.chance.choice(['txt', 'html', 'csv'])}"
            self.ui.window.share.export.trigger()
            self.ui.choose_file(path)
            self.ui.wait(lambda: path.exists() and not QApplication.activeModalWidget())
            self.ui.activate()

    def clear(self):
        self.ui.window.clear_history()

    def rest(self):
        self.ui.settle()


@pytest.mark.timeout(120 + STEPS)
def test_no_crash_warning_or_stale_result(launch, write, tmp_path):
    walker = Walker(launch, write, tmp_path)
    weights = {
        "add": 20, "paste": 4, "remove": 10, "cancel": 8, "switch": 40, "slide": 16, "choose": 12,
        "language": 3, "arrange": 8, "key": 60, "unlock": 6, "edit": 3, "export": 3, "clear": 1,
        "rest": 24, "restart": 2,
    }  # fmt: skip
    for step in walker.chance.choices(list(weights), list(weights.values()), k=STEPS):
        getattr(walker, step)()
        time.sleep(walker.chance.choice([0, 0, 0.002, 0.01]))
        QApplication.processEvents()
        walker.check()
    walker.rest()
    assert walker.summaries > STEPS / 20
    assert not log_path().exists()
