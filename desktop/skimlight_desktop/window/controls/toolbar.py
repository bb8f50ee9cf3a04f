"""The toolbar: length, focus and method, between ways in and ways out."""

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QComboBox, QMenu, QSizePolicy, QToolBar, QToolButton

from skimlight.options import Method
from skimlight_desktop import theme
from skimlight_desktop.services import Services
from skimlight_desktop.widgets import chain_tabs, label, menu_button
from skimlight_desktop.window.controls.length import LengthControl
from skimlight_desktop.window.search_field import SearchField

_TYPING_PAUSE_MILLISECONDS = 60  # it can be short, since a superseded ranking stops at once


class Toolbar(QToolBar):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._session = services.session
        self._focus_shown = ""
        self._roomy_width = 0
        self._captioned: list[QToolButton] = []
        self.setWindowTitle(self.tr("Toolbar"))
        self.setMovable(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setIconSize(QSize(18, 18))

        self.length = LengthControl(services)
        self.focus = SearchField(self.tr("Focus of the summary"), self.tr("Focus on a topic…"), "focus")
        self.focus.setToolTip(
            self.tr("Type a few words, and the summary turns to what the text says of them.")
        )
        self.focus.setMinimumWidth(140)
        self.method = self._method_picker()

        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._apply_focus)
        self.focus.textChanged.connect(lambda: self._pause.start())
        self.focus.submitted.connect(self._apply_focus)
        self.method.activated.connect(lambda: self._session.choose(method=self.method.currentData()))
        self._session.choices_changed.connect(self._show_choices)

    def fill(self, ways_in: list[QAction], advanced: QAction, copy: QAction, exports: QMenu) -> None:
        buttons = [self._add_button(each) for each in ways_in]
        self.addSeparator()
        self.length.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)
        self.addWidget(self.length)
        self.addSeparator()
        self.addWidget(self.focus)
        self.addSeparator()
        self._method_caption = self.addWidget(label(self.tr("Method"), "muted"))
        self.addWidget(self.method)
        settings = self._add_button(advanced)
        self.addSeparator()
        copy_button = self._add_button(copy)
        export = menu_button(self.tr("Export or print"), exports)
        export.setText(self.tr("Export"))
        export.setIcon(theme.icon("export"))
        self.addWidget(export)
        self._captioned = [*buttons, copy_button, export]
        steering = (self.length.slider, self.length.button, self.focus, self.method, settings)
        chain_tabs(*buttons, *steering, copy_button, export)
        self.last_stop = export

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow window the captions go, so that every control stays in sight."""
        if not self._roomy_width:
            self._set_roomy(True)
            self._roomy_width = self.sizeHint().width()
        self._set_roomy(self.width() >= self._roomy_width)

    def _set_roomy(self, roomy: bool) -> None:
        self.length.set_roomy(roomy)
        self._method_caption.setVisible(roomy)
        style = Qt.ToolButtonStyle
        for button in self._captioned:
            button.setToolButtonStyle(style.ToolButtonTextBesideIcon if roomy else style.ToolButtonIconOnly)

    def _add_button(self, action: QAction) -> QToolButton:
        button = QToolButton()
        button.setDefaultAction(action)
        self.addWidget(button)
        return button

    def _method_picker(self) -> QComboBox:
        picker = QComboBox()
        picker.setProperty("role", "quiet")
        picker.setAccessibleName(self.tr("Ranking method"))
        picker.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        names = {
            Method.AUTO: self.tr("Auto"),
            Method.LEXRANK: self.tr("LexRank"),
            Method.CONTINUOUS: self.tr("Continuous"),
            Method.DEGREE: self.tr("Degree"),
            Method.TEXTRANK: self.tr("TextRank"),
        }
        meanings = {
            Method.AUTO: self.tr("LexRank, steered by position and structure. Best for most."),
            Method.LEXRANK: self.tr("Links the sentences that are alike beyond a threshold."),
            Method.CONTINUOUS: self.tr("LexRank that weighs each link by likeness."),
            Method.DEGREE: self.tr("Counts how many others each sentence is like."),
            Method.TEXTRANK: self.tr("Links sentences by the words that they share."),
        }
        for method in Method:
            picker.addItem(names.get(method, method.value), method.value)
            picker.setItemData(picker.count() - 1, meanings.get(method), Qt.ItemDataRole.ToolTipRole)
        return picker

    def _apply_focus(self) -> None:
        self._pause.stop()
        self._focus_shown = self.focus.text().strip()
        self._session.choose(focus=self._focus_shown)

    def _show_choices(self) -> None:
        settings = self._session.settings
        self.method.setCurrentIndex(self.method.findData(settings.method.value))
        if settings.focus != self._focus_shown:  # set from elsewhere, such as a key phrase
            self._focus_shown = settings.focus
            self.focus.setText(settings.focus)
