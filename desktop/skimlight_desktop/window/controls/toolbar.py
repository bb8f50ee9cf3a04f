"""The toolbar: length, focus and method, between ways in and ways out."""

from itertools import pairwise

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QAction, QShortcut
from PySide6.QtWidgets import QComboBox, QLineEdit, QMenu, QSizePolicy, QToolBar, QToolButton

from skimlight.options import Method
from skimlight_desktop import theme
from skimlight_desktop.services import Services
from skimlight_desktop.window.controls.length import LengthControl
from skimlight_desktop.window.parts import label, menu_button

_TYPING_PAUSE_MILLISECONDS = 120


class Toolbar(QToolBar):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._session = services.session
        self.setWindowTitle(self.tr("Toolbar"))
        self.setMovable(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setIconSize(QSize(18, 18))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)

        self.length = LengthControl(services)
        self.focus = QLineEdit(placeholderText=self.tr("Focus on a topic…"), clearButtonEnabled=True)
        self.focus.setAccessibleName(self.tr("Focus of the summary"))
        self.focus.setToolTip(
            self.tr("Type a few words, and the summary turns to what the text says of them.")
        )
        self.focus.addAction(theme.icon("focus", "muted"), QLineEdit.ActionPosition.LeadingPosition)
        self.focus.setAcceptDrops(False)
        self.focus.setMaxLength(500)
        self.focus.setMinimumWidth(140)
        self.method = self._method_picker()

        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._apply_focus)
        self.focus.textEdited.connect(lambda: self._pause.start())
        self.focus.returnPressed.connect(self._apply_focus)
        QShortcut(Qt.Key.Key_Escape, self.focus, self._clear_focus, context=Qt.ShortcutContext.WidgetShortcut)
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
        self.addWidget(label(self.tr("Method"), "muted"))
        self.addWidget(self.method)
        settings = self._add_button(advanced)
        settings.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)
        self.addSeparator()
        copy_button = self._add_button(copy)
        export = menu_button(self.tr("Export or print"), exports)
        export.setText(self.tr("Export"))
        export.setIcon(theme.icon("export"))
        export.setToolButtonStyle(self.toolButtonStyle())
        self.addWidget(export)
        stops = [
            *buttons,
            self.length.slider,
            self.length.button,
            self.focus,
            self.method,
            settings,
            copy_button,
            export,
        ]
        for first, second in pairwise(stops):
            self.setTabOrder(first, second)

    def _add_button(self, action: QAction) -> QToolButton:
        button = QToolButton(toolButtonStyle=self.toolButtonStyle())
        button.setDefaultAction(action)
        self.addWidget(button)
        return button

    def _method_picker(self) -> QComboBox:
        picker = QComboBox()
        picker.setProperty("role", "quiet")
        picker.setAccessibleName(self.tr("Ranking method"))
        picker.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for method, name, meaning in (
            (
                Method.AUTO,
                self.tr("Auto"),
                self.tr("LexRank, steered by position and structure. Best for most."),
            ),
            (
                Method.LEXRANK,
                self.tr("LexRank"),
                self.tr("Links the sentences that are alike beyond a threshold."),
            ),
            (Method.CONTINUOUS, self.tr("Continuous"), self.tr("LexRank that weighs each link by likeness.")),
            (Method.DEGREE, self.tr("Degree"), self.tr("Counts how many others each sentence is like.")),
            (Method.TEXTRANK, self.tr("TextRank"), self.tr("Links sentences by the words that they share.")),
        ):
            picker.addItem(name, method.value)
            picker.setItemData(picker.count() - 1, meaning, Qt.ItemDataRole.ToolTipRole)
        return picker

    def _apply_focus(self) -> None:
        self._pause.stop()
        self._session.choose(focus=self.focus.text().strip())

    def _clear_focus(self) -> None:
        self.focus.clear()
        self._apply_focus()

    def _show_choices(self) -> None:
        settings = self._session.settings
        self.method.setCurrentIndex(self.method.findData(settings.method.value))
        if not self._pause.isActive() and self.focus.text().strip() != settings.focus:
            self.focus.setText(settings.focus)
