"""The bar above the reader: its tabs, and the controls of the view in front."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QFrame, QSpinBox, QTabBar

from skimlight_desktop.views.ink import Mode
from skimlight_desktop.views.reader_actions import ReaderActions
from skimlight_desktop.widgets import bar_layout, tool_button

_ROOMY = 560


class ReaderBar(QFrame):
    def __init__(self, actions: ReaderActions) -> None:
        super().__init__()
        self._actions, self._view = actions, "text"
        self.tabs = QTabBar(expanding=False, usesScrollButtons=False)
        self.tabs.setAccessibleName(self.tr("Views"))
        for action in actions.views.values():
            self.tabs.setTabToolTip(self.tabs.addTab(action.iconText()), action.toolTip())
        self.page = QSpinBox(minimum=1)
        self.page.setFixedHeight(self.fontMetrics().height() + 10)
        self.page.setKeyboardTracking(False)
        self.page.setAccessibleName(self.tr("Page"))
        self.page.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self.page.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.page.setToolTip(self.tr("Go to a page"))
        self.modes = QComboBox()
        self.modes.setAccessibleName(self.tr("How scores are shown"))
        self.modes.setProperty("role", "quiet")
        self.modes.addItems([action.iconText() for action in actions.modes.values()])
        self._steps = [tool_button(each) for each in (actions.previous_highlight, actions.next_highlight)]
        self._zooms = [tool_button(each) for each in (actions.zoom_out, actions.zoom_in)]
        self._fit = tool_button(actions.zoom_reset)
        self.setProperty("role", "bar")
        layout = bar_layout(self)
        layout.addWidget(self.tabs, 0, Qt.AlignmentFlag.AlignBottom)
        layout.addStretch()
        for widget in (self.page, self.modes, *self._steps, *self._zooms, self._fit):
            layout.addWidget(widget)
        for action in (actions.find, actions.why):
            layout.addWidget(tool_button(action))
        self.setMinimumWidth(370)
        self.tabs.currentChanged.connect(self._switch)
        self.modes.activated.connect(lambda index: list(actions.modes.values())[index].trigger())

    def present(self, view: str, mode: Mode) -> None:
        self._view = view
        with QSignalBlocker(self.tabs):
            for index, (name, action) in enumerate(self._actions.views.items()):
                self.tabs.setTabEnabled(index, action.isEnabled())
                if name == view:
                    self.tabs.setCurrentIndex(index)
        self.modes.setCurrentIndex(list(self._actions.modes).index(mode))
        self._show_what_fits()

    def show_page(self, page: int, count: int) -> None:
        with QSignalBlocker(self.page):
            if self.page.maximum() != count:
                self.page.setMaximum(count)
                self.page.setSuffix(f" / {count}")
            self.page.setValue(page)

    def _switch(self, index: int) -> None:
        """Someone who walks the tabs with the arrow keys keeps the focus there."""
        walking = self.tabs.hasFocus()
        list(self._actions.views.values())[index].trigger()
        if walking:
            self.tabs.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_what_fits()

    def _show_what_fits(self) -> None:
        """In a narrow pane, the controls that the menus also offer give way."""
        pages, reads = self._view == "pages", self._view != "graph"
        roomy = self.width() >= _ROOMY + 60 * pages
        self.page.setVisible(pages and self.width() >= _ROOMY - 100)
        self.modes.setVisible(reads)
        self._fit.setVisible(pages and roomy)
        for button in self._zooms:
            button.setVisible(reads and roomy)
        for button in self._steps:
            button.setVisible(self.width() >= _ROOMY - 120 + 100 * pages)
