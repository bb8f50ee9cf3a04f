"""What each candidate's words and marks give away."""

import unicodedata
from dataclasses import dataclass
from enum import IntFlag, auto

import numpy as np

from skimlight.analysis import Analysis
from skimlight.arrays import Flags, Floats, Ints
from skimlight.document import Role
from skimlight.language.discourse import cues, leaning_opener
from skimlight.language.stems import stem_words
from skimlight.language.terms import MARK
from skimlight.language.words import fold
from skimlight.ranking.memo import per_analysis
from skimlight.ranking.vectors import stem_columns

_OPENING = 70
_FULL_STOPS = frozenset(".。।۔։።")
_CLOSERS = "\"'”’»«“)]」』） 0123456789"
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
    classes = _form_classes(analysis)[terms.tokens]
    lengths = np.diff(terms.offsets)

    def at(kind: _Is) -> Ints:
        return np.flatnonzero(classes & kind.value)

    def followed(places: Ints, kind: _Is, within: int = 1) -> Ints:
        after = classes.take(places[:, None] + np.arange(1, within + 1), mode="clip")
        return places[(after & kind.value).any(axis=1)]

    def count(places: Ints) -> Ints:
        return np.diff(np.searchsorted(places, terms.offsets))

    cited = count(followed(at(_Is.SQUARE), _Is.NUMBER)) + count(followed(at(_Is.YEAR), _Is.CLOSING))
    copulas = at(_Is.COPULA)
    into_sentence = copulas - terms.offsets[np.searchsorted(terms.offsets, copulas, "right") - 1]
    return Wording(
        *_openings_and_endings(analysis),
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
    named = dict.fromkeys('"“”«»„「『', _Is.QUOTE.value) | dict.fromkeys(");", _Is.CLOSING.value)
    named |= {"(": _Is.OPENING.value, "[": _Is.SQUARE.value}
    finding_stems = []
    for language in set(analysis.languages):
        words = cues(language)
        for kind, listed in (
            (_Is.POINTING, words.pointing),
            (_Is.ITSELF, words.itself),
            (_Is.AUTHORS, words.authors),
            (_Is.FIGURE, words.figure),
            (_Is.COPULA, words.copula),
            (_Is.PERSONAL, words.personal),
        ):
            named |= {word: named.get(word, 0) | kind.value for word in fold(listed).split()}
        finding_stems += stem_words(fold(words.finding).split(), language)

    classes = np.array([named.get(form, 0) for form in terms.forms], np.uint16)
    classes[np.isin(terms.stem_of, [columns[s] for s in finding_stems if s in columns])] |= _Is.FINDING.value
    for index, form in enumerate(terms.forms):
        if form[0].isdigit():
            classes[index] |= (_Is.NUMBER | _Is.YEAR if _is_year(form) else _Is.NUMBER).value
        elif len(form) == 1 and form not in _PLAIN_MARKS:
            is_variable = unicodedata.name(form, "").startswith("GREEK") and "el" not in analysis.languages
            if is_variable or terms.stem_of[index] == MARK:
                classes[index] |= _Is.SYMBOL.value
    return classes


def _is_year(form: str) -> bool:
    return len(form) in (4, 5) and form[:4].isdigit() and form[:2] in ("19", "20")


def _openings_and_endings(analysis: Analysis) -> tuple[Flags, Flags, Flags]:
    sentences = analysis.sentences
    openers = [leaning_opener(language).match for language in analysis.languages]
    blocks = [document.blocks for document in analysis.documents]
    columns = (sentences.source, sentences.block, sentences.start, sentences.end)
    leans, incomplete, listed = [], [], []
    for source, block, start, end in zip(*(c[analysis.candidates].data for c in columns), strict=True):
        text = blocks[source][block].text[start:end]
        leans.append(openers[source](text[:_OPENING].lower()) is not None)
        ending = text.rstrip(_CLOSERS)[-2:]
        incomplete.append(text[0].islower() or ending[-1:] not in _FULL_STOPS or ending == "..")
        listed.append(blocks[source][block].role is Role.LIST_ITEM)
    return np.array(leans), np.array(incomplete), np.array(listed)
