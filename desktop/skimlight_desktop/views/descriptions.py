"""What the views say about a sentence: where it stands, and how it scores."""

from __future__ import annotations

from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from PySide6.QtCore import QCoreApplication, QLocale

from skimlight.exporting import wording
from skimlight.exporting.outline import Trails
from skimlight_desktop.desk import Desk
from skimlight_desktop.views.standing import standing_of

if TYPE_CHECKING:
    from skimlight.analysis import Sentences

_names_and_trails: WeakKeyDictionary[Sentences, tuple[list[str], Trails]] = WeakKeyDictionary()


def cite(sentences: Sentences, number: int) -> tuple[str, ...]:
    """A sentence's source, where there are several, and its section and page, as the exports give them."""
    if sentences not in _names_and_trails:
        _names_and_trails[sentences] = wording.source_names(sentences.documents), Trails(sentences)
    (names, trails), sentence = _names_and_trails[sentences], sentences[number]
    source = names[sentence.source] if len(names) > 1 else ""
    return wording.citation([sentence], source, trails.section(sentences.heading.item(number)))


def describe(desk: Desk, number: int) -> str:
    """Such as "In the summary · Score 2.4 · Results · p. 4"."""
    if not (desk.summary and (standing := standing_of(desk, number))):
        return ""
    score = score_text(desk.summary.ranking.scores.item(number))
    score = QCoreApplication.translate("Standing", "Score {0}").format(score)
    return wording.SEPARATOR.join((standing.words, score, *cite(desk.summary.analysis.sentences, number)))


def score_text(score: float) -> str:
    return QLocale().toString(float(score), "f", 0 if score >= 10 else 1 if score >= 0.1 else 2)
