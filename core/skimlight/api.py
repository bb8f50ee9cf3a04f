"""Everything that `import skimlight` offers."""

import os
from collections.abc import Sequence

from skimlight.analysis import Analysis, analyze
from skimlight.background import read_background
from skimlight.document import Block, Box, Document, Role, Sentence
from skimlight.errors import ExportError, LimitError, PasswordError, ReadError, SkimlightError
from skimlight.exporting import export, export_into, render
from skimlight.options import Background, Length, Method, Settings, Unit
from skimlight.progress import Cancelled, Progress, Stage, no_progress
from skimlight.ranking.explanation import Explanation, Signal, explain, sentence_graph
from skimlight.ranking.forecast import refuse_hopeless
from skimlight.ranking.rank import Ranking, rank
from skimlight.ranking.selection import Summary, select
from skimlight.reading import find_documents, read, read_text
from skimlight.reading.pdf import locate

__all__ = [
    "Analysis",
    "Background",
    "Block",
    "Box",
    "Cancelled",
    "Document",
    "Explanation",
    "ExportError",
    "Length",
    "LimitError",
    "Method",
    "PasswordError",
    "Progress",
    "Ranking",
    "ReadError",
    "Role",
    "Sentence",
    "Settings",
    "Signal",
    "SkimlightError",
    "Stage",
    "Summary",
    "Unit",
    "analyze",
    "explain",
    "export",
    "export_into",
    "find_documents",
    "locate",
    "rank",
    "read",
    "read_background",
    "read_text",
    "render",
    "select",
    "sentence_graph",
    "summarize",
]

Source = str | bytes | os.PathLike[str] | Document


def summarize(
    source: Source | Sequence[Source],
    *,
    sentences: int | None = None,
    words: int | None = None,
    percent: float | None = None,
    method: Method | str = Settings.method,
    threshold: float = Settings.threshold,
    damping: float = Settings.damping,
    tolerance: float = Settings.tolerance,
    focus: str = "",
    background: Background | None = None,
    language: str | None = None,
    password: str | None = None,
    progress: Progress = no_progress,
) -> Summary:
    """Summarize a text (`str` or `bytes`), a file (a `Path`), a Document, or a list of these together."""
    amounts = {Unit.SENTENCES: sentences, Unit.WORDS: words, Unit.PERCENT: percent}
    lengths = [Length(amount, unit) for unit, amount in amounts.items() if amount is not None]
    if len(lengths) > 1:
        raise ValueError("Give only one of sentences, words and percent.")
    settings = Settings(Method(method), threshold, damping, tolerance, focus, background)

    def document(item: Source) -> Document:
        if isinstance(item, Document):
            return item
        if isinstance(item, str | bytes):
            return read_text(item, progress=progress)
        return read(os.fspath(item), password=password, progress=progress)

    sources = [source] if isinstance(source, str | bytes | os.PathLike | Document) else source
    documents = [document(item) for item in sources]
    refuse_hopeless(documents, settings, language)
    analysis = analyze(documents, language=language, progress=progress)
    return select(rank(analysis, settings, progress=progress), *lengths)
