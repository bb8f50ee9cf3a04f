"""Words into their Snowball stems."""

import Stemmer


def stem_words(words: list[str], language: str) -> list[str]:
    """The words stay as they are in a language that Snowball doesn't cover."""
    try:
        stemmer = Stemmer.Stemmer(language, 0)  # not thread-safe, so one a call
    except KeyError:
        return words
    return list(stemmer.stemWords(words))
