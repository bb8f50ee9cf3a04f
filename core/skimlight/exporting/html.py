"""One self-contained page: the summary with score bars, linked to the full text with highlights."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice
from typing import TYPE_CHECKING

from skimlight.document import CANDIDATE_ROLES, Block, Role, Sentence
from skimlight.exporting import wording
from skimlight.exporting.html_style import STYLE
from skimlight.exporting.markup import attributes, element, escaped, series
from skimlight.exporting.outline import Heading, Outline, Passage, outline
from skimlight.exporting.request import Request
from skimlight.exporting.scripts import gap_after

if TYPE_CHECKING:
    from skimlight.ranking.selection import Summary

_PROMINENT_ROLES = CANDIDATE_ROLES | {Role.TITLE, Role.HEADING}
_PARTS_PER_CHUNK = 1000  # few enough to join without holding up another thread
_HEAD = """<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="generator" content="Skimlight">
<title>{title}</title>
<style>{style}</style>
</head>
<body>
"""


def write(summaries: Iterable[Summary], request: Request) -> Iterator[bytes]:
    # The full texts wait, so that a digest opens with all of its summaries.
    full_texts: list[bytes] = []
    for index, summary in enumerate(summaries):
        page = outline(summary, request)
        if not index:
            title = wording.DIGEST_TITLE if request.digest else page.title
            yield _HEAD.format(title=escaped(title), style=STYLE).encode()
        yield from _encoded(_summary(summary, page, index, request))
        full_texts += _encoded(_full_text(summary, index, request))
    yield from full_texts
    yield b"</body>\n</html>\n"


def _encoded(parts: Iterator[str]) -> Iterator[bytes]:
    while batch := list(islice(parts, _PARTS_PER_CHUNK)):
        yield "".join(batch).encode()


def _summary(summary: Summary, page: Outline, index: int, request: Request) -> Iterator[str]:
    yield f'<section class="summary">\n{element("h1", page.title, page.language)}\n'
    yield f'<p class="byline">{series(page.byline)}</p>\n'
    yield from (f'<p class="note">{escaped(note)}</p>\n' for note in page.notes)
    for is_heading, run in groupby(page.body, lambda item: isinstance(item, Heading)):
        tag = "div" if is_heading or request.paragraphs else "ul"
        yield f"<{tag}>\n"
        for item in run:
            if isinstance(item, Heading):
                yield element(f"h{item.depth + 1}", item.text, item.language) + "\n"
            else:
                yield _passage(summary, item, index, "li" if tag == "ul" else "p")
        yield f"</{tag}>\n"
    if page.keyphrases:
        side = attributes(" ".join(page.keyphrases))
        yield f'<h2{side}>{wording.KEY_PHRASES}</h2>\n<p class="phrases"{side}>'
        yield " ".join(element("bdi", phrase, page.language) for phrase in page.keyphrases) + "</p>\n"
    if page.sources:
        yield f"<h2>{wording.SOURCES}</h2>\n"
        for source, parts in enumerate(page.sources):
            yield f'<p class="source"><a href="#text-{index}-{source}">{series(parts)}</a></p>\n'
    yield "</section>\n"


def _passage(summary: Summary, passage: Passage, index: int, tag: str) -> str:
    numbers = [sentence.number for sentence in passage.sentences]
    best = max(numbers, key=summary.ranking.scores.item)
    score = f"Score {summary.ranking.scores[best]:.2f}"
    fill = f'<span style="width:{summary.ranking.strengths[best]:.0%}"></span>'
    bar = f'<span class="bar" role="img" aria-label="{score}" title="{score}">{fill}</span>'
    links = "".join(
        f'<a id="pick-{index}-{number}" href="#at-{index}-{number}">{escaped(text)}</a>{gap_after(text)}'
        for number, text, *_ in passage.sentences
    )
    citation = passage.citation if summary.pins.isdisjoint(numbers) else (*passage.citation, "pinned")
    cite = f"<cite>{series(citation)}</cite>" if citation else ""
    return f'<{tag} class="pick"{attributes(passage.text, passage.language)}>{bar}{links}{cite}</{tag}>\n'


def _full_text(summary: Summary, index: int, request: Request) -> Iterator[str]:
    analysis, chosen = summary.analysis, set(summary.numbers.tolist())
    sentences = map(analysis.sentences.__getitem__, request.each(range(len(analysis.sentences))))
    names = wording.source_names(analysis.documents)
    for source, of_source in groupby(sentences, lambda sentence: sentence.source):
        blocks, page = analysis.documents[source].blocks, None
        yield f'<article id="text-{index}-{source}"{attributes("", analysis.languages[source])}>\n'
        yield f'<h2 class="label" lang="en">{series(("Full text", names[source]))}</h2>\n'
        for number, run in groupby(of_source, lambda sentence: sentence.block):
            block, first = blocks[number], next(run)
            if block.role is Role.FURNITURE:
                continue
            if block.page != page:
                page = block.page
                yield f'<span class="page">{series(wording.citation((first,)))}</span>'
            yield from _block(block, _marked(chain([first], run), chosen, index))  # noqa: B031
        yield "</article>\n"


def _block(block: Block, content: Iterator[str]) -> Iterator[str]:
    tag = f"h{min(6, 2 + max(1, block.level))}" if block.role is Role.HEADING else "p"
    kind = block.role if block.role in _PROMINENT_ROLES else f"aside {block.role}"
    yield f'<{tag} class="{kind}"{attributes(block.text)}>'
    if block.role is Role.LIST_ITEM:
        yield f'<span class="marker">{escaped(block.marker or "•")}</span> '
    yield from content
    yield f"</{tag}>\n"


def _marked(sentences: Iterable[Sentence], chosen: set[int], index: int) -> Iterator[str]:
    end = 0
    for sentence in sentences:
        yield " " * (sentence.start > end > 0)
        end, name = sentence.end, f"{index}-{sentence.number}"
        if sentence.number in chosen:
            yield f'<a id="at-{name}" href="#pick-{name}"><mark>{escaped(sentence.text)}</mark></a>'
        else:
            yield escaped(sentence.text)
