"""Each language's stemmer and stop words."""

from functools import cache

import Stemmer
import stopwordsiso


def stem_words(words: list[str], language: str) -> list[str]:
    try:
        stemmer = Stemmer.Stemmer(language, 0)  # not thread-safe, so one a call
    except KeyError:
        return words
    return list(stemmer.stemWords(words))


@cache
def stop_words(language: str) -> frozenset[str]:
    return frozenset(stopwordsiso.stopwords(language))
