"""How a text is written throughout, which tells how much the looks of one paragraph mean."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from skimlight.document import Role
from skimlight.reading.cues import ends_sentence, split_marker
from skimlight.reading.plain.paragraph import Paragraph
from skimlight.reading.plain.wrapping import opens_turn

_SAMPLES = 300
_INNER_STOP = re.compile(r"[.!?](?<=[^\W\d]{2}.)[\"”’)]? [^a-z]|[。！？।].")
_LONGEST_LABEL = 100


class Habits(NamedTuple):
    shouts: bool
    """All in capitals."""
    one_liners: bool
    """A sentence to a paragraph."""
    careless: bool
    """Pooled reviews or a chat, where a missing full stop means nothing."""


def habits_of(paragraphs: Sequence[Paragraph]) -> Habits:
    sample = [paragraph.text[:1000] for paragraph in paragraphs[:: len(paragraphs) // _SAMPLES + 1]]
    closed = list(filter(ends_sentence, sample))
    shouts = 2 * sum(map(str.isupper, closed or sample)) > len(closed or sample)
    longer = sum(bool(_INNER_STOP.search(text)) for text in closed)
    one_liners = len(closed) > 10 and 5 * longer < len(closed)
    slips = sum(text[0].islower() or text[-2:] in (" .", " !") for text in closed)
    is_chat = 2 * sum(map(opens_turn, sample)) > len(sample) > 3
    return Habits(shouts, one_liners, is_chat or (one_liners and 10 * slips > len(closed)))


def could_follow(paragraph: Paragraph, heading: Paragraph) -> bool:
    """Whether it reads as what stands under a heading. In Thai, only its length shows that."""
    if paragraph.role is not Role.BODY:
        return paragraph.role in (Role.TABLE, Role.CAPTION, Role.CONTENTS, Role.FOOTNOTE)
    text = paragraph.text
    is_set_off = ends_sentence(text) or text[-1] in ":：" or bool(split_marker(text[:40])[0])
    return is_set_off or len(text) > max(_LONGEST_LABEL, 4 * len(heading.text))
