"""A document's sentences, a batch at a time. Free of NumPy, so that a helper starts on it at once."""

from array import array
from collections.abc import Iterator

from skimlight.language.sentences import split_sentences

_CHARACTERS = 120_000  # few enough that no single call on a batch holds up another thread


def sentence_batches(
    texts: list[str], is_prose: list[bool], language: str, first: int = 0
) -> Iterator["array[int]"]:
    """Each sentence's text (counted from `first`), start and end. What is not prose stays whole."""
    batch, size = array("i"), 0
    for index, (text, splits) in enumerate(zip(texts, is_prose, strict=True), first):
        for start, end in split_sentences(text, language) if splits else [(0, len(text))]:
            batch.fromlist([index, start, end])
            size += end - start
            if size > _CHARACTERS:
                yield batch
                batch, size = array("i"), 0
    if batch:
        yield batch
