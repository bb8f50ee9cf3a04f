"""Whether a thresholded graph will be far too large, told from a sample before the text is analyzed."""

import random
from collections.abc import Sequence

import numpy as np

from skimlight.analysis import analyze
from skimlight.document import CANDIDATE_ROLES, Block, Document
from skimlight.options import Method, Settings
from skimlight.ranking.threshold_graph import check_graph_size, comparisons_between, edges_between
from skimlight.ranking.vectors import tf_idf

_SLOW_TO_ANALYZE = 8_000_000  # characters
_HALF_SAMPLE = 300_000
_PIECE = 3000
_DOUBT = 1.5  # a sample can be off by a quarter. Nearer to the limit, `rank` decides.


def refuse_hopeless(documents: Sequence[Document], settings: Settings, language: str | None) -> None:
    """Raises the LimitError that `rank` would, without the wait."""
    if settings.method not in (Method.LEXRANK, Method.DEGREE):
        return
    texts = [b.text for document in documents for b in document.blocks if b.role in CANDIDATE_ROLES]
    size = sum(map(len, texts))
    if size < _SLOW_TO_ANALYZE:
        return
    pieces = [text[at : at + _PIECE].strip() for text in texts for at in range(0, len(text), _PIECE)]
    drawn = random.Random(0).sample(pieces, 2 * (len(pieces) * _HALF_SAMPLE // size))
    # Sentences of one paragraph are unusually alike, so only pairs across two halves count.
    halves = [Document(tuple(map(Block, drawn[half::2]))) for half in (0, 1)]
    analysis = analyze(halves, language=language)
    vectors = tf_idf(analysis, settings.background)
    vectors.eliminate_zeros()
    middle = int(np.searchsorted(analysis.sentences.source, 1))
    one, other = vectors[:middle], vectors[middle:]
    scale = (2 * len(pieces) / len(drawn)) ** 2 / _DOUBT
    check_graph_size(
        comparisons_between(one, other) * scale, edges_between(one, other, settings.threshold) * scale
    )
