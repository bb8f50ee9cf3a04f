"""Step two: documents into sentences and terms."""

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import mode

import numpy as np

from skimlight.arrays import Ints
from skimlight.document import CANDIDATE_ROLES, Document, Role, Sentence
from skimlight.errors import ReadError
from skimlight.language.detection import checked_language, detect_language
from skimlight.language.sentences import split_sentences
from skimlight.language.terms import Terms, TermsBuilder
from skimlight.progress import Progress, Stage, no_progress

_BATCH_CHARACTERS = 120_000  # few enough that no single call holds up another thread
_PROSE_ROLES = CANDIDATE_ROLES | {Role.CAPTION, Role.FOOTNOTE}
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
    languages = tuple(
        checked_language(code) if code else detect_language(document)
        for code, document in zip(given, documents, strict=True)
    )
    total = sum(len(block.text) for document in documents for block in document.blocks)
    rows, candidates, terms = array("i"), array("i"), TermsBuilder()
    done = number = 0
    for source, (document, spoken) in enumerate(zip(documents, languages, strict=True)):
        heading, batch, batch_start = NO_HEADING, [], done
        for index, block in enumerate(document.blocks):
            text, role = block.text, block.role
            progress(Stage.ANALYZING, done, total)
            if role is Role.HEADING:
                heading = number
            for start, end in split_sentences(text, spoken) if role in _PROSE_ROLES else [(0, len(text))]:
                rows.extend((source, index, start, end, heading))
                if role in CANDIDATE_ROLES:
                    candidates.append(number)
                    batch.append(text[start:end].replace("\n", " "))
                    if done + end - batch_start > _BATCH_CHARACTERS:
                        terms.add(batch, spoken)
                        batch, batch_start = [], done + end
                        progress(Stage.ANALYZING, done + end, total)
                number += 1
            done += len(text)
        if batch:
            terms.add(batch, spoken)
    if not candidates:
        raise ReadError("It has no sentences to summarize, only headings, tables or the like.")
    columns = np.array(rows).reshape(-1, 5).T.copy()
    return Analysis(Sentences(documents, *columns), languages, np.array(candidates), terms.build())
