"""Document frequencies from a folder of the user's own documents."""

from collections import Counter
from pathlib import Path

import numpy as np

from skimlight.analysis import analyze
from skimlight.errors import ReadError, SkimlightError
from skimlight.options import Background
from skimlight.progress import Progress, Stage, no_progress
from skimlight.reading import find_documents, read


def read_background(
    folder: str | Path, *, language: str | None = None, progress: Progress = no_progress
) -> Background:
    """Count terms over the folder's documents. Those that can't be read don't count."""
    paths = list(find_documents([folder]))
    frequencies: Counter[str] = Counter()
    documents = 0
    for done, path in enumerate(paths):

        def report(*_: object, done: int = done) -> None:
            progress(Stage.READING, done, len(paths))

        try:
            terms = analyze(read(path, progress=report), language=language, progress=report).terms
        except SkimlightError:
            continue
        frequencies.update(terms.stems[stem] for stem in np.unique(terms.stem_of[terms.is_term]).tolist())
        documents += 1
    if documents < 2:
        raise ReadError("A background needs a folder with at least two readable documents.")
    return Background(documents, frequencies)
