"""The reader's commands, with their words, icons and keys."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence

from skimlight_desktop.actions import Keys, action, make_exclusive, reword
from skimlight_desktop.views.ink import Mode

_Key = QKeySequence.StandardKey


class ReaderActions(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)

        def make(text: str, *keys: Keys, icon: str = "") -> QAction:
            return action(self, text, None, *keys, icon=icon)

        self.views = {
            "text": make(self.tr("&Text"), "Ctrl+1"),
            "pages": make(self.tr("&Pages"), "Ctrl+2"),
            "graph": make(self.tr("&Graph"), "Ctrl+3"),
        }
        self.modes = {
            Mode.HIGHLIGHTS: make(self.tr("&Highlights"), "Ctrl+4"),
            Mode.HEAT_MAP: make(self.tr("Heat &Map"), "Ctrl+5"),
            Mode.SKIM: make(self.tr("S&kim"), "Ctrl+6"),
        }
        make_exclusive(self, self.views.values())
        make_exclusive(self, self.modes.values())

        self.zoom_in = make(self.tr("Zoom &In"), _Key.ZoomIn, "Ctrl+=", icon="plus")
        self.zoom_out = make(self.tr("Zoom &Out"), _Key.ZoomOut, icon="minus")
        self.zoom_reset = make(self.tr("&Normal Size"), "Ctrl+0", icon="fit")

        self.find = make(self.tr("&Find…"), _Key.Find, icon="search")
        self.find_next = make(self.tr("Find &Next"), _Key.FindNext, "F3", icon="down")
        self.find_previous = make(self.tr("Find Pre&vious"), _Key.FindPrevious, "Shift+F3", icon="up")

        self.next_highlight = make(self.tr("&Next Highlight"), "J", icon="down")
        self.previous_highlight = make(self.tr("Pre&vious Highlight"), "K", icon="up")
        self.next_sentence = make(self.tr("Next Sen&tence"), "Shift+J")
        self.previous_sentence = make(self.tr("Previous Sent&ence"), "Shift+K")

        self.pin = make(self.tr("&Pin to Summary"), "P", icon="pin")
        self.exclude = make(self.tr("E&xclude Sentence"), "X", icon="exclude")
        self.exclude_section = make(self.tr("Exclude &Section"), "Shift+X")
        self.copy = make(self.tr("&Copy Sentence"), "C", icon="copy")
        self.why = make(self.tr("&Why This Sentence?"), "W", icon="why")
        self.why.setCheckable(True)

    def word_for(self, *, pinned: bool, excluded: bool, section_excluded: bool) -> None:
        """Say what the sentence's commands would do now."""
        reword(self.pin, self.tr("Un&pin") if pinned else self.tr("&Pin to Summary"))
        reword(self.exclude, self.tr("In&clude Sentence") if excluded else self.tr("E&xclude Sentence"))
        section = self.tr("Include &Section") if section_excluded else self.tr("Exclude &Section")
        reword(self.exclude_section, section)

    def word_zoom(self, *, pages: bool) -> None:
        reword(self.zoom_reset, self.tr("Fit &Width") if pages else self.tr("&Normal Size"))
