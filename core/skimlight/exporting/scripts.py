"""What the formats must know of writing systems: which way a text runs, and whether it uses spaces."""

import re
from collections.abc import Iterable, Iterator

# The blocks from Hebrew to Arabic Extended-A, their presentation forms, and the right-to-left planes.
_RTL = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
# Wide ranges are slow to compile, so that waits for their first use.
_LTR_LETTER = rf"[^\W\d_{_RTL}]"
_RTL_WORD = f"[{_RTL}]+"
_LTR_WORD = f"{_LTR_LETTER}+"
_RTL_STRETCH = rf"([{_RTL}](?:(?:(?!{_LTR_LETTER}).)*[{_RTL}])?)"
_LTR_STRETCH = rf"({_LTR_LETTER}(?:[^{_RTL}]*[^\W_{_RTL}])?)"
_UNSPACED_END = "[\u3000-\u9fff\uff00-\uffef][”’]?$"
_SAMPLE, _STRETCH = 100, 200


def is_right_to_left(text: str) -> bool:
    """By most of its words, since an Arabic sentence may well open with a Latin name."""
    if text.isascii():
        return False
    if len(text) > _SAMPLE * _STRETCH:  # an endless line would hold up other threads
        text = " ".join(text[at : at + _STRETCH] for at in range(0, len(text), len(text) // _SAMPLE))
    if not re.search(_RTL_WORD, text):
        return False
    return len(re.findall(_RTL_WORD, text)) >= len(re.findall(_LTR_WORD, text))


def directed_runs(text: str, right_to_left: bool) -> Iterator[tuple[str, bool]]:
    """The stretches of a paragraph that has this direction, each with whether it runs right to left."""
    against = _LTR_STRETCH if right_to_left else _RTL_STRETCH
    for index, run in enumerate(re.split(against, text)):
        if run:
            yield run, right_to_left != bool(index % 2)


def gap_after(sentence: str) -> str:
    """Chinese and Japanese put no space between sentences."""
    return "" if not sentence.isascii() and re.search(_UNSPACED_END, sentence[-2:]) else " "


def join_sentences(sentences: Iterable[str]) -> str:
    return "".join(sentence + gap_after(sentence) for sentence in sentences).rstrip()
