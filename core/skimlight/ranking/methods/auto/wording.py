"""What each candidate's words and marks give away."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntFlag, auto

import numpy as np

from skimlight.analysis import Analysis
from skimlight.arrays import Flags, Floats, Ints, offsets_of
from skimlight.document import Role
from skimlight.language.discourse import cues, leaning_opener
from skimlight.language.stems import stem_words
from skimlight.language.terms import MARK
from skimlight.language.words import fold
from skimlight.ranking.memo import per_analysis
from skimlight.ranking.vectors import stem_columns

_OPENING = 70
_PLAIN_MARKS = frozenset(".,'-。、،।")


class _Is(IntFlag):
    POINTING = auto()
    ITSELF = auto()
    AUTHORS = auto()
    FINDING = auto()
    FIGURE = auto()
    NUMBER = auto()
    YEAR = auto()
    SYMBOL = auto()
    OPENING = auto()
    SQUARE = auto()
    CLOSING = auto()
    QUOTE = auto()
    COPULA = auto()
    PERSONAL = auto()
    STOP = auto()
    TRAILING = auto()


_MARKS = {
    _Is.QUOTE: '"“”«»„「『',
    _Is.OPENING: "(",
    _Is.SQUARE: "[",
    _Is.CLOSING: ");",
    _Is.STOP: ".。।۔։።",
    _Is.TRAILING: "\"'”»«“)]」』",
}


@dataclass(frozen=True, eq=False)
class Wording:
    """Each array has one entry a candidate."""

    leans: Flags
    """It opens with a word that needs the sentence before."""
    incomplete: Flags
    """It starts in lower case, or ends otherwise than a statement does."""
    listed: Flags
    defines: Flags
    """It says early on what something is."""
    personal: Flags
    names_itself: Flags
    names_authors: Flags
    states_finding: Flags
    cites: Flags
    refers_to_figure: Flags
    quotes: Flags
    numbers: Floats
    symbols: Floats
    """These two are shares of its tokens."""


@per_analysis
def wording(analysis: Analysis) -> Wording:
    terms = analysis.terms
    classes = _form_classes(analysis).take(terms.tokens)
    lengths = np.diff(terms.offsets)

    def at(kind: _Is) -> Ints:
        return np.flatnonzero((classes & kind.value) > 0)

    def followed(places: Ints, kind: _Is, within: int = 1) -> Ints:
        after = classes.take(places[:, None] + np.arange(1, within + 1), mode="clip")
        return places[(after & kind.value).any(axis=1)]

    def count(places: Ints) -> Ints:
        return np.diff(np.searchsorted(places, terms.offsets))

    cited = count(followed(at(_Is.SQUARE), _Is.NUMBER)) + count(followed(at(_Is.YEAR), _Is.CLOSING))
    copulas = at(_Is.COPULA)
    into_sentence = copulas - terms.offsets[np.searchsorted(terms.offsets, copulas, "right") - 1]
    leans, starts_in_lower_case = _openings(analysis)
    return Wording(
        leans,
        incomplete=starts_in_lower_case | ~_ends_as_statement(classes, terms.offsets),
        listed=_listed(analysis),
        defines=count(copulas[(into_sentence > 0) & (into_sentence < 6)]) > 0,
        personal=count(at(_Is.PERSONAL)) > 0,
        names_itself=count(followed(at(_Is.POINTING), _Is.ITSELF)) > 0,
        names_authors=count(at(_Is.AUTHORS)) > 0,
        states_finding=count(at(_Is.FINDING)) > 0,
        cites=cited > 0,
        refers_to_figure=count(followed(at(_Is.FIGURE), _Is.NUMBER | _Is.OPENING, 2)) > 0,
        quotes=count(at(_Is.QUOTE)) > 0,
        numbers=count(at(_Is.NUMBER)) / (lengths + 2),
        symbols=count(at(_Is.SYMBOL)) / (lengths + 2),
    )


def _form_classes(analysis: Analysis) -> Ints:
    terms, columns = analysis.terms, stem_columns(analysis)
    lists: list[tuple[_Is, Iterable[str]]] = list(_MARKS.items())
    finding_stems = []
    for language in set(analysis.languages):
        words = cues(language)
        named = (
            (_Is.POINTING, words.pointing),
            (_Is.ITSELF, words.itself),
            (_Is.AUTHORS, words.authors),
            (_Is.FIGURE, words.figure),
            (_Is.COPULA, words.copula),
            (_Is.PERSONAL, words.personal),
        )
        lists += ((kind, fold(listed).split()) for kind, listed in named)
        finding_stems += stem_words(fold(words.finding).split(), language)

    class_of: dict[str, int] = {}
    for kind, forms in lists:
        class_of |= {form: class_of.get(form, 0) | kind.value for form in forms}
    classes = np.array([class_of.get(form, 0) for form in terms.forms], np.uint16)
    classes[np.isin(terms.stem_of, [columns[s] for s in finding_stems if s in columns])] |= _Is.FINDING.value
    for index, form in enumerate(terms.forms):
        if form[0].isdigit():
            classes[index] |= (_Is.NUMBER | _Is.YEAR if _is_year(form) else _Is.NUMBER).value
            classes[index] |= _Is.TRAILING.value if form.isdigit() else 0
        elif len(form) == 1 and form not in _PLAIN_MARKS:
            is_variable = unicodedata.name(form, "").startswith("GREEK") and "el" not in analysis.languages
            if is_variable or terms.stem_of[index] == MARK:
                classes[index] |= _Is.SYMBOL.value
    return classes


def _is_year(form: str) -> bool:
    return len(form) in (4, 5) and form[:4].isdigit() and form[:2] in ("19", "20")


def _openings(analysis: Analysis) -> tuple[Flags, Flags]:
    """Which candidates lean on the one before, and which start in lower case."""
    sentences, candidates = analysis.sentences, analysis.candidates
    leans: list[bool] = []
    lower: list[bool] = []
    for numbers in np.split(candidates, np.flatnonzero(np.diff(sentences.source[candidates])) + 1):
        source = sentences.source.item(numbers[0])
        texts = [block.text for block in analysis.documents[source].blocks]
        starts = sentences.start[numbers]
        columns = sentences.block[numbers], starts, np.minimum(sentences.end[numbers], starts + _OPENING)
        openings = [texts[i][start:end] for i, start, end in zip(*(c.data for c in columns), strict=True)]
        opener = leaning_opener(analysis.languages[source]).match
        leans += [opener(opening.lower()) is not None for opening in openings]
        lower += [opening[0].islower() for opening in openings]
    return np.array(leans), np.array(lower)


def _ends_as_statement(classes: Ints, offsets: Ints) -> Flags:
    """Whether one full stop comes last, but for closing marks and the number of a note."""
    places = np.flatnonzero((classes & _Is.TRAILING.value) == 0)
    last = np.append(-1, places)[np.searchsorted(places, offsets[1:])]
    is_stop = np.append((classes & _Is.STOP.value) > 0, [False, False])  # for places before the first
    return np.asarray(is_stop[last] & (last >= offsets[:-1]) & ~(is_stop[last - 1] & (last > offsets[:-1])))


def _listed(analysis: Analysis) -> Flags:
    sentences, documents = analysis.sentences, analysis.documents
    item = Role.LIST_ITEM
    is_item = np.array([block.role is item for document in documents for block in document.blocks])
    first_blocks = offsets_of(np.array([len(document.blocks) for document in documents]))
    return is_item.take((first_blocks[sentences.source] + sentences.block)[analysis.candidates])
