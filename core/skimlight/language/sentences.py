"""Paragraphs into sentences."""

import sentencex


def split_sentences(text: str, language: str) -> list[tuple[int, int]]:
    """The start and end of each sentence of a block's text. Only spaces lie between them."""
    spans, end = [], 0
    for sentence in filter(None, map(str.strip, sentencex.segment(language, text))):
        start = text.index(sentence, end)
        end = start + len(sentence)
        spans.append((start, end))
    return spans
