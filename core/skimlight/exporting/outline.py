"""A summary as it stands on a page, whatever the format: headings, passages and their citations."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from skimlight.document import Sentence
from skimlight.exporting import wording
from skimlight.exporting.request import Request
from skimlight.exporting.scripts import join_sentences
from skimlight.exporting.wording import plain

if TYPE_CHECKING:
    from skimlight.analysis import Sentences
    from skimlight.ranking.selection import Summary

_PARAGRAPH_SENTENCES = 5
_MAX_DEPTH = 4


class Heading(NamedTuple):
    text: str
    depth: int
    """From 1, below the summary's title."""
    language: str


class Passage(NamedTuple):
    """One bullet, or one paragraph."""

    sentences: tuple[Sentence, ...]
    citation: tuple[str, ...]
    language: str

    @property
    def text(self) -> str:
        return join_sentences(plain(sentence.text) for sentence in self.sentences)


class Outline(NamedTuple):
    title: str
    byline: tuple[str, ...]
    notes: list[str]
    body: Iterator[Heading | Passage]
    """Made as it is read, with reports of progress."""
    keyphrases: list[str]
    sources: list[tuple[str, ...]]
    """The name and title of each document, where there are several."""
    language: str


def outline(summary: Summary, request: Request) -> Outline:
    documents = summary.analysis.documents
    names, title = wording.source_names(documents), wording.title(summary)
    byline = [names[0]] if len(names) == 1 and names[0] != title else []
    byline.append(wording.extent(summary))
    if (focus := plain(summary.ranking.settings.focus).strip()) and not summary.ranking.focus_missed:
        byline.append(f"focus on “{focus}”")
    sources = [tuple(filter(None, (name, plain(d.title)))) for name, d in zip(names, documents, strict=True)]
    return Outline(
        title,
        tuple(byline),
        wording.notes(summary),
        _body(summary, names if len(names) > 1 else [], request),
        [plain(phrase) for phrase in summary.keyphrases],
        sources if len(sources) > 1 else [],
        summary.analysis.language,
    )


def _body(summary: Summary, names: list[str], request: Request) -> Iterator[Heading | Passage]:
    analysis = summary.analysis
    trails = Trails(analysis.sentences)
    shown: tuple[tuple[int, str], ...] = ()
    numbers: Iterator[int] = request.each(summary.numbers.tolist())
    for (source, heading), run in groupby(
        numbers, lambda n: (analysis.sentences.source.item(n), analysis.sentences.heading.item(n))
    ):
        language = analysis.languages[source]
        name, section = names[source] if names else "", trails.section(heading)
        if request.grouped:
            trail = trails.above(heading)
            if names:
                trail = ((-1 - source, plain(analysis.documents[source].title) or name), *trail)
            for depth, step in enumerate(trail, 1):
                if step not in shown:
                    yield Heading(step[1], min(depth, _MAX_DEPTH), language)
            shown, name, section = trail, "", ""
        sentences = tuple(map(analysis.sentences.__getitem__, run))
        count = -(-len(sentences) // _PARAGRAPH_SENTENCES) if request.paragraphs else len(sentences)
        for index in range(count):
            part = sentences[index * len(sentences) // count : (index + 1) * len(sentences) // count]
            yield Passage(part, wording.citation(part, name, section), language)


class Trails:
    """For each heading, the headings that lead to it, as sentence numbers and texts."""

    def __init__(self, sentences: Sentences) -> None:
        self._trails: dict[int, tuple[tuple[int, str], ...]] = {}
        self._uses = Counter[tuple[int, str]]()
        self._source = sentences.source
        column = sentences.heading
        changes = (column[1:] != column[:-1]).nonzero()[0] + 1
        headings = [number for number in column[[0, *changes]].tolist() if number >= 0]
        for source, numbers in groupby(headings, sentences.source.item):
            blocks = sentences.documents[source].blocks
            open_levels: dict[int, tuple[int, str]] = {}
            for number in numbers:
                block = blocks[sentences.block.item(number)]
                open_levels = {level: step for level, step in open_levels.items() if level < block.level}
                open_levels[block.level] = number, plain(block.text)
                self._trails[number] = tuple(open_levels.values())
                self._uses[source, plain(block.text)] += 1

    def above(self, heading: int) -> tuple[tuple[int, str], ...]:
        return self._trails.get(heading, ())

    def section(self, heading: int) -> str:
        """The heading's text. "Chapter 1" alone says little where every part has one, so it gets its part."""
        texts = [text for _, text in self.above(heading)]
        repeated = texts and self._uses[self._source.item(heading), texts[-1]] > 1
        return " › ".join(texts[-2 if repeated else -1 :])
