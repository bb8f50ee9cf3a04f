"""The slider, and the button that names the length and chooses its unit."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QMenu, QSlider, QWidget

from skimlight.options import Length, Unit
from skimlight_desktop.actions import action, choices
from skimlight_desktop.services import Services
from skimlight_desktop.widgets import label, menu_button
from skimlight_desktop.window.wording import Wording

# Fine where summaries usually are, and coarse beyond.
_STEPS = {
    Unit.SENTENCES: (
        *range(1, 30),
        *range(30, 50, 5),
        *range(50, 100, 10),
        100,
        125,
        150,
        200,
        300,
        400,
        500,
    ),
    Unit.WORDS: (
        *range(25, 500, 25),
        *range(500, 1000, 50),
        *range(1000, 3000, 250),
        3000,
        4000,
        5000,
        10000,
    ),
    Unit.PERCENT: (0.1, 0.2, 0.5, *range(1, 20), *range(20, 50, 5), *range(50, 101, 10)),
}
_USUAL = {Unit.SENTENCES: 8, Unit.WORDS: 200, Unit.PERCENT: 5}


class LengthControl(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._session, self._desk = services.session, services.desk
        self._wording = Wording(self)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setPageStep(5)
        self.slider.setAccessibleName(self.tr("Length of the summary"))
        self._caption = label(self.tr("Length"), "muted")
        self.menu = QMenu(self.tr("&Length"), self)
        self.button = menu_button(self.tr("Unit of the length"), self.menu)
        self.button.setText(self.tr("{} (auto)").format(self._wording.sentences(20)))
        self.button.ensurePolished()
        self.button.setMinimumWidth(self.button.sizeHint().width())  # the slider must not move under the hand

        names = {
            None: self.tr("&Automatic"),
            Unit.SENTENCES: self.tr("In &Sentences"),
            Unit.WORDS: self.tr("In &Words"),
            Unit.PERCENT: self.tr("In &Percent"),
        }
        self.units = choices(self.menu, names, self._choose)
        step = self.slider.triggerAction
        self.steps = [
            action(self, self.tr("L&onger"), partial(step, QSlider.SliderAction.SliderSingleStepAdd), "]"),
            action(self, self.tr("Shor&ter"), partial(step, QSlider.SliderAction.SliderSingleStepSub), "["),
        ]

        row = QHBoxLayout(self)
        row.setContentsMargins(4, 0, 0, 0)
        row.setSpacing(8)
        row.addWidget(self._caption)
        row.addWidget(self.slider, 1)
        row.addWidget(self.button)

        self.slider.valueChanged.connect(self._slide)
        self._session.choices_changed.connect(self._show)
        self._desk.summary_changed.connect(self._show)
        self._show()

    def set_roomy(self, roomy: bool) -> None:
        self._caption.setVisible(roomy)
        self.slider.setFixedWidth(150 if roomy else 100)

    def _unit(self) -> Unit:
        return self._session.length.unit if self._session.length else Unit.SENTENCES

    def _slide(self, step: int) -> None:
        self._session.set_length(Length(_STEPS[self._unit()][step], self._unit()))

    def _choose(self, unit: Unit | None) -> None:
        """The summary stays about as long as it is."""
        self._session.set_length(
            Length(_STEPS[unit][_nearest(unit, self._measure(unit))], unit) if unit else None
        )

    def _measure(self, unit: Unit) -> float:
        summary = self._desk.summary
        if not summary:
            return _USUAL[unit]
        if unit is Unit.WORDS:
            return summary.words
        count = len(summary.numbers)
        return count if unit is Unit.SENTENCES else 100 * count / len(summary.analysis.candidates)

    def _automatic(self) -> float:
        """Pins come on top of a length, so the summary itself may be longer."""
        if not (summary := self._desk.summary):
            return _USUAL[Unit.SENTENCES]
        from skimlight.ranking.selection import default_length

        return min(default_length(summary.analysis).amount, len(summary.numbers))

    def _show(self) -> None:
        length, unit = self._session.length, self._unit()
        amount = length.amount if length else self._automatic()
        self.units[unit if length else None].setChecked(True)
        self.slider.blockSignals(True)
        self.slider.setMaximum(len(_STEPS[unit]) - 1)
        if length or self._desk.summary or not self.slider.value():
            self.slider.setValue(_nearest(unit, amount))
        self.slider.blockSignals(False)

        if unit is Unit.PERCENT:
            text = self.tr("{:g}% of the text").format(amount)
        else:
            text = (self._wording.words if unit is Unit.WORDS else self._wording.sentences)(int(amount))
        if not length:
            text = self.tr("{} (auto)").format(text) if self._desk.summary else self.tr("Automatic")
        self.button.setText(text)
        self.slider.setAccessibleDescription(text)


def _nearest(unit: Unit, amount: float) -> int:
    steps = _STEPS[unit]
    return min(range(len(steps)), key=lambda step: abs(steps[step] - amount))
