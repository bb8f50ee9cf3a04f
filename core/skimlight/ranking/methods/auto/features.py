"""The measures that `auto` weighs, each under the signal by which the window explains it."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from skimlight.analysis import Analysis
from skimlight.arrays import Flags, Floats
from skimlight.language.terms import terms_of
from skimlight.ranking.methods.auto.genre import genre
from skimlight.ranking.methods.auto.phrasing import phrasing
from skimlight.ranking.methods.auto.structure import Section, places_in_runs, structure
from skimlight.ranking.methods.auto.wording import wording
from skimlight.ranking.vectors import stem_columns, tf_idf

_OPENING_SENTENCES = 200  # beyond these, one place is as good as another


class Signal(StrEnum):
    """What steers `auto`, beside the graph."""

    POSITION = "position"
    LENGTH = "length"
    TITLE = "title"
    SECTION = "section"
    FINDING = "finding"
    PHRASING = "phrasing"
    CLUTTER = "clutter"
    DANGLING = "dangling"
    FOCUS = "focus"


class Feature(NamedTuple):
    signal: Signal
    name: str
    values: Floats | Flags


def features(analysis: Analysis) -> Iterator[Feature]:
    places, kind, words, phrases = structure(analysis), genre(analysis), wording(analysis), phrasing(analysis)
    place, ordered = places.place_in_source, 1 - kind.pool
    from_end = (places.source_size - 1 - place) / (0.08 * places.source_size + 1)
    introduces = places.section == Section.INTRODUCING
    antecedents_needed = places_in_runs(np.cumsum(~words.leans | (place == 0)))
    length = np.log(analysis.terms.words + 1.0)
    measures: dict[Signal, dict[str, Floats | Flags]] = {
        Signal.POSITION: {
            "late": ordered * np.log1p(np.minimum(place, _OPENING_SENTENCES)),
            "lead_of_story": kind.story * np.exp(-place / 3),
            "end_of_paper": kind.paper * np.exp(-from_end) * (places.section != Section.SIDE),
            "end_of_introduction": kind.paper * introduces * np.exp(-places.left_in_section / 8),
            "opens_section": ordered * (1 - kind.story) * (1 - kind.book / 2) / (1 + places.place_in_section),
        },
        Signal.LENGTH: {
            "length": length,
            "length_in_pool": kind.pool * length,
            "short": ordered * np.maximum(0, np.log(12) - length),
            "short_in_book": kind.book * np.maximum(0, np.log(26) - length),
            "overlong": np.maximum(0, length - np.log(50)),
        },
        Signal.TITLE: {"title": _title_overlap(analysis)},
        Signal.SECTION: {
            "concluding": places.section == Section.CONCLUDING,
            "discussing": places.section == Section.DISCUSSING,
            "introducing": introduces,
            "side": places.section == Section.SIDE,
        },
        Signal.FINDING: {
            "names_itself": words.names_itself,
            "names_authors": kind.paper * words.names_authors,
            "states_finding": kind.paper * words.states_finding,
        },
        Signal.PHRASING: {
            "topic_pairs": phrases.topic_pairs,
            "topic_pairs_in_paper": kind.paper * phrases.topic_pairs,
            "topic_pairs_in_pool": kind.pool * phrases.topic_pairs,
            "defines": words.defines,
            "defines_in_pool": kind.pool * words.defines,
            "common_terms_in_book": kind.book * phrases.common_terms,
            "plain_pairs": phrases.plain_pairs,
            "common_terms": phrases.common_terms,
        },
        Signal.CLUTTER: {
            "cites": words.cites,
            "refers_to_figure": words.refers_to_figure,
            "quotes": words.quotes,
            "personal": words.personal,
            "listed": words.listed,
            "numbers": (1 - kind.paper) * (1 - kind.story) * words.numbers,
            "symbols": words.symbols,
            "boilerplate": np.log(phrases.copies),
            "incomplete": words.incomplete * (1 - kind.unpunctuated),
        },
        Signal.DANGLING: {"leans": np.minimum(antecedents_needed, 3) ** 0.7},
    }
    for signal, named in measures.items():
        for name, values in named.items():
            yield Feature(signal, name, values)


def _title_overlap(analysis: Analysis) -> Floats:
    """The cosine of each candidate with its own source's title."""
    columns, source = stem_columns(analysis), structure(analysis).source
    overlap, vectors = np.zeros(len(source)), tf_idf(analysis)
    for index, (document, language) in enumerate(zip(analysis.documents, analysis.languages, strict=True)):
        found = {columns[stem] for stem in terms_of(document.title, language) if stem in columns}
        if found:
            rows = slice(*np.searchsorted(source, (index, index + 1)))
            title = np.bincount(list(found), minlength=len(columns))
            overlap[rows] = vectors[rows] @ title / np.sqrt(len(found))
    return overlap
