"""Where each candidate stands: in its source, its section and its paragraph."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from skimlight.analysis import Analysis
from skimlight.arrays import Ints, opens_run
from skimlight.language.discourse import (
    CONCLUDING_SECTION,
    DISCUSSING_SECTION,
    INTRODUCING_SECTION,
    SIDE_SECTION,
)
from skimlight.ranking.memo import per_analysis

_LONGEST_SECTION_NAME = 60


class Section(IntEnum):
    OTHER = 0
    SIDE = 1
    CONCLUDING = 2
    DISCUSSING = 3
    INTRODUCING = 4


_NAMES = {
    Section.SIDE: SIDE_SECTION,
    Section.CONCLUDING: CONCLUDING_SECTION,
    Section.DISCUSSING: DISCUSSING_SECTION,
    Section.INTRODUCING: INTRODUCING_SECTION,
}


@dataclass(frozen=True, eq=False)
class Structure:
    """Each array has one entry a candidate. Places count from 0."""

    source: Ints
    source_size: Ints
    place_in_source: Ints
    place_in_section: Ints
    left_in_section: Ints
    place_in_paragraph: Ints
    section: Ints


@per_analysis
def structure(analysis: Analysis) -> Structure:
    sentences, candidates = analysis.sentences, analysis.candidates
    source, heading = sentences.source[candidates], sentences.heading[candidates]
    return Structure(
        source,
        np.bincount(source)[source],
        places_in_runs(source),
        places_in_runs(source, heading),
        places_in_runs(source[::-1], heading[::-1])[::-1],
        places_in_runs(source, sentences.block[candidates]),
        _section_kinds(analysis)[heading],
    )


def places_in_runs(*keys: Ints) -> Ints:
    """0, 1, 2 and so on, starting again wherever a key changes."""
    places = np.arange(len(keys[0]))
    changes = np.any([opens_run(key) for key in keys], axis=0)
    return np.asarray(places - np.maximum.accumulate(places * changes))


def _section_kinds(analysis: Analysis) -> Ints:
    """By heading number, with a last entry for NO_HEADING. A subsection takes after its parent."""
    sentences = analysis.sentences
    kinds = np.zeros(len(sentences) + 1, np.int8)
    parents: list[tuple[int, int, Section]] = []
    for number in np.flatnonzero(sentences.heading == np.arange(len(sentences))).tolist():
        source = sentences.source.item(number)
        block = analysis.documents[source].blocks[sentences.block.item(number)]
        while parents and (parents[-1][0] != source or parents[-1][1] >= block.level):
            parents.pop()
        kind = parents[-1][2] if parents else Section.OTHER
        if kind is not Section.SIDE and len(block.text) <= _LONGEST_SECTION_NAME:
            kind = next((named for named, name in _NAMES.items() if name.search(block.text)), kind)
        parents.append((source, block.level, kind))
        kinds[number] = kind
    return kinds
