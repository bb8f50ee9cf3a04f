"""Which language a document is in."""

import re

from skimlight.document import CANDIDATE_ROLES, Document

LANGUAGES = {
    "ar": "Arabic", "hy": "Armenian", "eu": "Basque", "bn": "Bengali", "bg": "Bulgarian", "ca": "Catalan",
    "zh": "Chinese", "hr": "Croatian", "cs": "Czech", "da": "Danish", "nl": "Dutch", "en": "English",
    "eo": "Esperanto", "et": "Estonian", "fi": "Finnish", "fr": "French", "de": "German", "el": "Greek",
    "he": "Hebrew", "hi": "Hindi", "hu": "Hungarian", "id": "Indonesian", "ga": "Irish", "it": "Italian",
    "ja": "Japanese", "ko": "Korean", "lv": "Latvian", "lt": "Lithuanian", "ms": "Malay", "ne": "Nepali",
    "no": "Norwegian", "fa": "Persian", "pl": "Polish", "pt": "Portuguese", "ro": "Romanian",
    "ru": "Russian", "sr": "Serbian", "st": "Sesotho", "sk": "Slovak", "sl": "Slovenian", "es": "Spanish",
    "sw": "Swahili", "sv": "Swedish", "ta": "Tamil", "th": "Thai", "tr": "Turkish", "uk": "Ukrainian",
    "ur": "Urdu", "vi": "Vietnamese", "yi": "Yiddish",
}  # fmt: skip
"""The languages that a menu offers, in order of name. Any other ISO 639-1 code works too."""

_DEFAULT = "en"
_USUAL_CODES = {"iw": "he", "jw": "jv", "in": "id", "ji": "yi", "mo": "ro", "nb": "no", "nn": "no"}
_TAG = re.compile(r"([a-z]{2})(?:[-_][a-z0-9]{2,8})*")
_SAMPLES = 100
_SAMPLE_LENGTH = 300


def checked_language(code: str) -> str:
    """The ISO 639-1 code in "EN" or "pt-BR". Raises ValueError for what is no language code."""
    if language := _two_letters(code):
        return language
    raise ValueError(f"{code!r} is not a two-letter language code, such as en, de or zh.")


def language_of(document: Document, given: str | None) -> str:
    return checked_language(given) if given else detect_language(document)


def detect_language(document: Document) -> str:
    """The ISO 639-1 code of most of the prose, or English if there is too little to tell."""
    import pycld2

    guesses = pycld2.detect(_sample(document), isPlainText=True, bestEffort=True)[2]
    codes = (_two_letters(code) for name, code, *_ in guesses if name != "Unknown" and name[:2] != "X_")
    return next(filter(None, codes), _DEFAULT)


def _two_letters(tag: str) -> str:
    found = _TAG.fullmatch(tag.strip().lower())
    return _USUAL_CODES.get(found[1], found[1]) if found else ""


def _sample(document: Document) -> str:
    """Stretches at even steps through the prose, as an abstract or a preface may be in another language."""
    texts = [block.text for block in document.blocks if block.role in CANDIDATE_ROLES]
    step = max(_SAMPLE_LENGTH, sum(map(len, texts)) // _SAMPLES)
    stretches, start = [], 0
    for text in texts:
        while start < len(text):
            stretches.append(text[start : start + _SAMPLE_LENGTH])
            start += step
        start = 0 if step == _SAMPLE_LENGTH else start - len(text)
    # The detector refuses a text with control characters or unassigned code points.
    sample = " ".join(stretches[: 2 * _SAMPLES])
    return sample if sample.isprintable() else "".join(filter(str.isprintable, sample))
