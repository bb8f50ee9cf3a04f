"""Whether a thresholded graph will be far too large, told from a sample before the text is analyzed."""

import random
from collections.abc import Sequence

import numpy as np

from skimlight.analysis import analyze
from skimlight.document import CANDIDATE_ROLES, Block, Document
from skimlight.language.detection import language_of
from skimlight.language.sentences import split_sentences
from skimlight.options import Method, Settings
from skimlight.ranking.threshold_graph import checked_comparisons
from skimlight.ranking.vectors import tf_idf

_SLOW_TO_ANALYZE = 8_000_000  # characters
_HALF_SAMPLE = 300_000
_PIECE, _MARGIN = 3000, 1500
_DOUBT = 1.5  # a sample can be off by a quarter. Nearer to the limit, `rank` decides.


def refuse_hopeless(documents: Sequence[Document], settings: Settings, language: str | None) -> None:
    """Raises the LimitError that `rank` would, without the wait."""
    if settings.method not in (Method.LEXRANK, Method.DEGREE):
        return
    prose = [[b.text for b in document.blocks if b.role in CANDIDATE_ROLES] for document in documents]
    size = sum(len(text) for texts in prose for text in texts)
    if size < _SLOW_TO_ANALYZE:
        return
    codes = [language_of(document, language) for document in documents]
    pieces = [
        (text, start, code)
        for texts, code in zip(prose, codes, strict=True)
        for text in texts
        for start in range(0, len(text), _PIECE)
    ]
    half = len(pieces) * _HALF_SAMPLE // size
    drawn = random.Random(0).sample(pieces, 2 * half)
    languages = sorted(set(codes))
    halves = [
        Document(tuple(block for piece in part if piece[2] == code for block in _whole_sentences(*piece)))
        for part in (drawn[:half], drawn[half:])
        for code in languages
    ]
    analysis = analyze(halves, language=2 * languages)
    vectors = tf_idf(analysis, settings.background)
    vectors.eliminate_zeros()
    # Sentences of one paragraph are unusually alike, so only pairs across the two halves count.
    middle = int(np.searchsorted(analysis.sentences.source, len(languages)))
    scale = (len(pieces) / half) ** 2 / _DOUBT
    checked_comparisons(vectors[:middle], vectors[middle:], settings.threshold, scale)


def _whole_sentences(text: str, start: int, language: str) -> list[Block]:
    """Those that begin in the piece. A fragment would give weight to a term that every sentence has."""
    if len(text) <= _PIECE:
        return [Block(text)]
    lead = min(start, _MARGIN)
    around = text[start - lead : start + _PIECE + _MARGIN]
    spans = split_sentences(around, language)
    return [Block(around[first:last]) for first, last in spans if lead <= first < lead + _PIECE]
