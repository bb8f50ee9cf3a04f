"""What kind of text each source is, told from the text itself. Each kind is a degree from 0 to 1."""

from dataclasses import dataclass

import numpy as np

from skimlight.analysis import NO_HEADING, Analysis
from skimlight.arrays import Flags, Floats
from skimlight.ranking.memo import per_analysis
from skimlight.ranking.methods.auto.structure import structure
from skimlight.ranking.methods.auto.wording import wording
from skimlight.ranking.vectors import Matrix, column_counts, term_counts, tf_idf

_NEARBY = range(2, 7)  # not 1: in a pool, two sentences in a row may well be from one review
_SAMPLE = 1000


@dataclass(frozen=True, eq=False)
class Genre:
    """Each array has one entry a candidate, the same throughout a source."""

    paper: Floats
    """It cites other work."""
    story: Floats
    """It is short and opens without a section heading, as a news story."""
    pool: Floats
    """Its sentences are in no order, as many reviews put together."""
    unpunctuated: Floats
    """Many of its sentences lack a capital or a full stop, as in slides, statutes and transcripts."""
    book: Floats
    """It is so long that each chosen sentence must stand for many pages."""


@per_analysis
def genre(analysis: Analysis) -> Genre:
    places = structure(analysis)

    def share(flags: Flags) -> Floats:
        return np.asarray(np.bincount(places.source, flags)[places.source] / places.source_size)

    size = places.source_size.astype(float)
    unheaded = share(analysis.sentences.heading[analysis.candidates] == NO_HEADING)
    paper = _ramp(share(wording(analysis).cites), 0.02, 0.06) * _ramp(size, 20, 40)
    pool = (
        _ramp(unheaded, 0.5, 0.9)
        * _ramp(size, 30, 50)
        * _ramp(share(places.place_in_paragraph == 0), 0.3, 0.6)
    )
    if pool.any():
        counts, vectors = term_counts(analysis), tf_idf(analysis)
        for start in np.flatnonzero((places.place_in_source == 0) & (pool > 0)).tolist():
            stop = start + places.source_size[start]
            sample = slice(start, min(stop, start + _SAMPLE))
            pool[start:stop] *= _disorder(counts[sample], vectors[sample])
    story = _ramp(unheaded, 0, 0.15) * _ramp(size, 120, 60) * (1 - pool) * (1 - paper)
    unpunctuated = _ramp(share(wording(analysis).incomplete), 0, 0.7)
    return Genre(
        paper, story, pool, unpunctuated, book=(1 - pool) * _ramp(np.log(size), np.log(300), np.log(1500))
    )


def _ramp(values: Floats, zero: float, one: float) -> Floats:
    return np.clip((values - zero) / (one - zero), 0, 1)


def _disorder(counts: Matrix, vectors: Matrix) -> float:
    """In ordered text, sentences that are near are alike, and no term is in almost all of them."""
    size = counts.shape[0]
    near = np.mean([vectors[gap:].multiply(vectors[:-gap]).sum() / (size - gap) for gap in _NEARBY])
    total = vectors.sum(axis=0)
    anywhere = (total @ total - (vectors.data**2).sum()) / (size * (size - 1))
    closeness = np.asarray(near / anywhere if anywhere > 1e-9 else 1.0)
    # A news story keeps to one topic, so in a short text the first test proves nothing.
    scattered = _ramp(closeness, 1.15, 1.05) * _ramp(np.asarray(size, float), 60, 120)
    return float(max(scattered, _ramp(column_counts(counts) / size, 0.7, 0.85).max()))
