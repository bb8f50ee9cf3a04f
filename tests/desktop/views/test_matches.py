import pytest

import skimlight
from skimlight import Block, Document
from skimlight.progress import no_progress
from skimlight_desktop.views.matches import find_matches

TEXT = "We left Zürich for Borodinó [twice]. ÉMILE’s resume was no résumé."


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("ZURICH for borodino", ["Zürich for Borodinó"]),
        ("emile's", ["ÉMILE’s"]),
        ("resume", ["resume", "résumé"]),
        ("résumé", ["résumé"]),
        ("[twice].", ["[twice]."]),
        ("^", []),
    ],
)
def test_a_plain_letter_also_finds_its_accented_forms(query, found):
    sentences = skimlight.analyze(Document((Block(TEXT),))).sentences
    matches = find_matches(sentences, query, no_progress)
    assert [TEXT[start:end] for start, end in zip(matches.starts, matches.ends, strict=True)] == found
