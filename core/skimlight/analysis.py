"""Step two: documents into sentences and terms."""

from array import array
from bisect import bisect
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from statistics import mode

import numpy as np

from skimlight.arrays import Ints
from skimlight.document import CANDIDATE_ROLES, Document, Role, Sentence
from skimlight.errors import ReadError
from skimlight.helpers.pool import LONG_TEXT, work_on_text
from skimlight.language.batches import sentence_batches
from skimlight.language.detection import language_of
from skimlight.language.terms import Terms, TermsBuilder
from skimlight.progress import Progress, Stage, no_progress

_PROSE_ROLES = CANDIDATE_ROLES | {Role.CAPTION, Role.FOOTNOTE}
_OWN_SHARE = 0.25  # of a long text, split by the caller: it and the helper then finish together
NO_HEADING = -1


@dataclass(frozen=True, eq=False)
class Sentences:
    """All text in reading order. It is held in arrays, and a Sentence is made on demand."""

    documents: tuple[Document, ...]
    source: Ints
    block: Ints
    start: Ints
    end: Ints
    heading: Ints
    """The number of the nearest heading above each sentence (a heading's own), or NO_HEADING."""

    def __len__(self) -> int:
        return len(self.source)

    def __iter__(self) -> Iterator[Sentence]:
        return map(self.__getitem__, range(len(self)))

    def __getitem__(self, number: int) -> Sentence:
        number = range(len(self))[number]
        source, index, start, end, heading = (
            column.item(number) for column in (self.source, self.block, self.start, self.end, self.heading)
        )
        document = self.documents[source]
        block = document.blocks[index]
        page = block.page_at(start)
        label = document.page_labels[page - 1] if page else None
        section = "" if heading == NO_HEADING else document.blocks[self.block.item(heading)].text
        text = block.text[start:end]
        return Sentence(number, text, block.role, source, index, start, end, page, label, section)

    def section_of(self, number: int) -> range:
        """The sentences under the same heading as this one, with those of its subsections."""
        source, heading = self.source.item(number), self.heading.item(number)
        first, stop = np.searchsorted(self.source, (source, source + 1)).tolist()
        blocks = self.documents[source].blocks
        later = np.unique(self.heading[number:stop])[1:].tolist()
        if heading != NO_HEADING:
            first, level = heading, blocks[self.block.item(heading)].level
            later = [other for other in later if blocks[self.block.item(other)].level <= level]
        return range(first, later[0] if later else stop)


@dataclass(frozen=True, eq=False)
class Analysis:
    sentences: Sentences
    languages: tuple[str, ...]
    """Each document's ISO 639-1 code."""
    candidates: Ints
    """The numbers of the sentences that may be chosen, ascending."""
    terms: Terms
    """The candidates' words."""

    @property
    def documents(self) -> tuple[Document, ...]:
        return self.sentences.documents

    @property
    def language(self) -> str:
        return mode(self.languages)

    @property
    def words(self) -> int:
        """The length of the prose."""
        return int(self.terms.words.sum())


def analyze(
    documents: Document | Sequence[Document],
    *,
    language: str | Sequence[str | None] | None = None,
    progress: Progress = no_progress,
) -> Analysis:
    """Split one document, or several that will rank together.

    `language` is one code for all or a code for each. Where it is None, the language is detected.
    """
    documents = (documents,) if isinstance(documents, Document) else tuple(documents)
    if not documents:
        raise ValueError("Give at least one document.")
    given = [language] * len(documents) if language is None or isinstance(language, str) else language
    languages = tuple(language_of(document, code) for code, document in zip(given, documents, strict=True))
    total, done = sum(len(block.text) for document in documents for block in document.blocks), 0
    terms, parts = TermsBuilder(), [np.empty((6, 0), np.int32)]

    def report() -> None:
        progress(Stage.ANALYZING, done, total)

    for source, (document, spoken) in enumerate(zip(documents, languages, strict=True)):
        texts = [block.text for block in document.blocks]
        is_prose, is_candidate, is_heading = (
            [block.role in roles for block in document.blocks]
            for roles in (_PROSE_ROLES, CANDIDATE_ROLES, {Role.HEADING})
        )
        flags = np.array([is_candidate, is_heading], np.bool_)
        with closing(_split(texts, is_prose, spoken, report)) as batches:
            for batch in batches:
                report()
                rows = np.asarray(batch).reshape(-1, 3)
                chosen = [texts[i][start:end] for i, start, end in rows.tolist() if is_candidate[i]]
                if chosen:
                    terms.add(chosen, spoken)
                parts.append(np.vstack((np.full(len(rows), source, np.int32), rows.T, flags[:, rows[:, 0]])))
                done += int((rows[:, 2] - rows[:, 1]).sum())

    sources, blocks, starts, ends, candidates, headings = np.hstack(parts)
    if not candidates.any():
        raise ReadError("It has no sentences to summarize, only headings, tables or the like.")
    sentences = Sentences(documents, sources, blocks, starts, ends, _nearest_headings(headings, sources))
    return Analysis(sentences, languages, np.flatnonzero(candidates), terms.build())


def _split(
    texts: list[str], is_prose: list[bool], language: str, tick: Callable[[], None]
) -> Generator["array[int]", None, None]:
    size = sum(map(len, texts))
    own = bisect(list(accumulate(map(len, texts))), _OWN_SHARE * size) if size >= LONG_TEXT else 0
    job = partial(sentence_batches, texts[own:], is_prose[own:], language, own)
    with work_on_text(job, size, tick) as rest:
        yield from sentence_batches(texts[:own], is_prose[:own], language)
        yield from rest


def _nearest_headings(is_heading: Ints, source: Ints) -> Ints:
    latest = np.maximum.accumulate(np.where(is_heading, np.arange(len(source)), NO_HEADING))
    return np.where(source[latest] == source, latest, NO_HEADING)
