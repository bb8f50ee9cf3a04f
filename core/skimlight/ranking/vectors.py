"""The candidates as rows of term counts and of tf-idf weights."""

from typing import Any, TypeAlias

import numpy as np
from scipy.sparse import csr_array

from skimlight.analysis import Analysis
from skimlight.arrays import Floats, Ints
from skimlight.options import Background
from skimlight.ranking.memo import per_analysis

Matrix: TypeAlias = "csr_array[Any, tuple[int, int]]"


def count_rows(columns: Ints, offsets: Ints, width: int) -> Matrix:
    """How often each column number occurs in each run that `offsets` bounds."""
    indices, bounds = columns.astype(np.int32), offsets.astype(np.int32)
    counts = csr_array((np.ones(len(indices)), indices, bounds), shape=(len(offsets) - 1, width))
    # Turning it over twice sorts each row, in half the time that SciPy takes for it.
    by_column = counts.tocsc()
    by_column.sum_duplicates()
    return by_column.tocsr()


def with_values(matrix: Matrix, values: Floats) -> Matrix:
    return csr_array((values, matrix.indices, matrix.indptr), shape=matrix.shape)


def presence(counts: Matrix) -> Matrix:
    """1 wherever there is a count."""
    return with_values(counts, np.ones(counts.nnz))


def column_counts(matrix: Matrix) -> Ints:
    """In how many rows each column has an entry."""
    return np.bincount(matrix.indices, minlength=matrix.shape[1])


@per_analysis
def term_counts(analysis: Analysis) -> Matrix:
    terms = analysis.terms
    forms, offsets = terms.only(terms.is_term)
    return count_rows(terms.stem_of.take(forms), offsets, len(terms.stems))


@per_analysis
def stem_columns(analysis: Analysis) -> dict[str, int]:
    return {stem: column for column, stem in enumerate(analysis.terms.stems)}


def source_weights(analysis: Analysis) -> Floats:
    """1 for each candidate, or less where its source is so long that it would outvote the others."""
    source = analysis.sentences.source[analysis.candidates]
    sizes = np.bincount(source)
    ascending = np.sort(sizes[sizes > 0])
    return np.asarray(np.minimum(1, ascending[(len(ascending) - 1) // 4] / sizes[source]))


def inverse_frequencies(analysis: Analysis, background: Background | None = None) -> Floats:
    if background is None:
        counts = term_counts(analysis)
        return np.asarray(np.log(counts.shape[0] / np.maximum(column_counts(counts), 1)))
    total = background.documents
    found = np.array([background.frequencies.get(stem, 0) for stem in analysis.terms.stems])
    return np.log(np.where(found > 0, total / np.maximum(found, 1), total + 1))


def unit_rows(counts: Matrix, weights: Floats) -> Matrix:
    """Weigh the columns, and scale each row to length 1. A row without weight stays zero."""
    values = counts.data * weights.take(counts.indices)
    norms = np.sqrt(with_values(counts, values**2).sum(axis=1))
    return with_values(counts, values / np.repeat(np.where(norms > 0, norms, 1), np.diff(counts.indptr)))


def tf_idf(analysis: Analysis, background: Background | None = None) -> Matrix:
    return unit_rows(term_counts(analysis), inverse_frequencies(analysis, background))
