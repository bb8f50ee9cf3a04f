"""The headers of an e-mail, and of those that it quotes."""

import re
from collections.abc import Sequence
from itertools import groupby

from skimlight.document import Role
from skimlight.reading.plain.paragraph import Paragraph

_SENDER = re.compile(r"(?:From|Von|De|Da|Van|От) ?: ", re.IGNORECASE)
_SUBJECT = re.compile(r"(?:Subject|Betreff|Objet|Asunto|Assunto|Oggetto|Onderwerp|Тема) ?: ", re.IGNORECASE)
_FIELD = re.compile(r"[^\W\d][\w-]* ?: |-{2,} ?\w[\w ]+-{2,}$")


def mark_headers(paragraphs: Sequence[Paragraph]) -> None:
    """Lines of the form "Name: value" are headers if they stand together, and name a sender and a subject."""
    for is_field, group in groupby(paragraphs, lambda line: not line.alone and bool(_FIELD.match(line.text))):
        lines = list(group) if is_field else []
        if any(_SENDER.match(line.text) for line in lines) and any(
            _SUBJECT.match(line.text) for line in lines
        ):
            for line in lines:
                is_title = lines[0] is paragraphs[0] and _SUBJECT.match(line.text)
                line.settle(Role.TITLE if is_title else Role.AUTHORS)
