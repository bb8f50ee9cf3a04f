import pytest

from skimlight.reading.cleaning import clean_text
from skimlight.reading.cues import is_page_number, is_references_heading, opens_caption, split_marker
from skimlight.reading.joining import Joiner


@pytest.mark.parametrize(
    ("lines", "elsewhere", "joined"),
    [
        (["the tem-", "perature"], "", "the temperature"),
        (["a co-", "operative"], "the co-operative", "a co-operative"),
        (["a co-", "operative"], "the cooperative", "a cooperative"),
        (["a clinic-", "based trial"], "", "a clinic-based trial"),
        (["a fixed-", "rate loan"], "the rate", "a fixed-rate loan"),
        (["a semi-", "arid plain"], "", "a semi-arid plain"),
        (["the anti-", "Roman party"], "", "the anti-Roman party"),
        (["pages 12-", "14"], "", "pages 12-14"),
        (["state-of-the-", "art"], "the art", "state-of-the-art"),
        (["Ein-", "und Ausgang"], "", "Ein- und Ausgang"),
        (["a thous-", "and ships"], "one thousand", "a thousand ships"),
        (["the govern-", "or spoke"], "", "the governor spoke"),
        (["soft\xad", "ware"], "", "software"),
        (["he left--", "she stayed"], "", "he left--she stayed"),
        (["he left -", "she stayed"], "", "he left - she stayed"),
        (["古老的", "石桥"], "", "古老的石桥"),
        (["오래된", "다리"], "", "오래된 다리"),
    ],
)
def test_lines_join_by_the_documents_own_spelling(lines, elsewhere, joined):
    assert Joiner([*lines, elsewhere]).join(lines) == joined


def test_hyphens_stay_in_a_text_that_never_breaks_words():
    habit = ["a tea-cup", *["my tea-", "cup fell"] * 3]
    assert Joiner(habit).join(["the boat-", "house"]) == "the boat-house"


def test_cleaning_keeps_the_authors_characters():
    dirty = " \ufeffﬁne\x00  \x1b[1mm²\x1b[0m\u00a0½ sur\xadface\ud800\tمی\u200cرود\u202e\n"
    assert clean_text(dirty) == "fine m² ½ surface می\u200cرود"


def test_a_huge_text_is_cleaned_like_a_small_one():
    assert clean_text("ab   " * 50_001 + " " * 300_000 + "c ") == "ab " * 50_001 + "c"


@pytest.mark.parametrize(
    ("line", "marker"),
    [
        ("•Nets", "•"),
        ("(iv) Nets", "(iv)"),
        ("12. Nets", "12."),
        ("一、渔网", "一、"),
        ("-5 °C", ""),
        ("J. Oak", ""),
    ],
)
def test_list_markers(line, marker):
    assert split_marker(line)[0] == marker


def test_cues_tell_labels_from_prose():
    assert opens_caption("Abb. 2.1: Der Hafen")
    assert not opens_caption("Figure 2.1 shows the harbour.")
    assert is_references_heading("VII. R E F E R E N C E S")
    assert not is_references_heading("References to the harbour")
    assert is_page_number("Seite 3 von 9")
    assert not is_page_number("3 ships")
