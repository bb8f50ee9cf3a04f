import random

import pytest

from skimlight.language import numbering
from skimlight.language.numbering import Numbering
from skimlight.language.tokens import code_points, cut, token_spans


@pytest.mark.parametrize("slot_bits", [2, 17])
@pytest.mark.parametrize("seed", range(5))
def test_each_spelling_keeps_one_number_however_crowded_the_slots(monkeypatch, slot_bits, seed):
    monkeypatch.setattr(numbering, "_SLOT_BITS", slot_bits)
    chance, numbers, memory = random.Random(seed), {}, Numbering()
    for _ in range(6):
        text = "".join(chance.choices("abAé\u0301,\0水门の  ", k=chance.choice([0, 3, 2000])))
        found, starts = memory.tokens(text, lambda new: [numbers.setdefault(s, len(numbers)) for s in new])
        spans = token_spans(code_points(text))
        assert found.tolist() == [numbers[token] for token in cut(text, *spans)]
        assert starts.tolist() == spans[0].tolist()


def test_known_spellings_are_not_asked_about_again():
    memory, asked = Numbering(), []
    for text in ("weir lock weir", "lock gate weir"):
        memory.tokens(text, lambda new: asked.append(new) or list(range(len(new))))
    assert asked == [["weir", "lock"], ["gate"]]
