import pytest
from export_samples import report, summary_of

from skimlight.exporting import wording
from skimlight.exporting.scripts import directed_runs, is_right_to_left

LABELS = ("i", "ii", *map(str, range(1, 60)))


@pytest.mark.parametrize(
    ("pages", "opening"),
    [
        ((2,), "Page ii has"),
        ((3, 4), "Pages 1–2 have"),
        ((1, 5, 6, 7, 11), "Pages i, 3–5 and 9 have"),
        (tuple(range(3, 33, 2)), "Pages 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23 and 3 more have"),
    ],
)
def test_uncovered_pages_go_by_their_printed_numbers(pages, opening):
    (note,) = wording.notes(summary_of(report(pages_without_text=pages, page_labels=LABELS)))
    assert note.startswith(opening)


def test_among_several_documents_a_note_names_its_own():
    (note,) = wording.notes(summary_of(report(), report(name="scan.pdf", pages_without_text=(2,))))
    assert note.startswith("Page 1 of scan.pdf has")


def test_a_focus_that_matches_needs_no_note():
    assert wording.notes(summary_of(focus="salmon")) == []


def test_a_long_section_is_cut_between_words():
    (section,) = wording.citation([], section="salmon, " * 20)
    assert section == "salmon, " * 6 + "salmon…"


def test_joiners_that_persian_and_emoji_need_are_kept():
    assert wording.plain("می\u200cرود\x1b") == "می\u200cرود"


def test_direction_goes_by_most_words():
    assert is_right_to_left("NASA שיגרה לוויין חדש")
    assert is_right_to_left("NASA " * 5000 + "שיגרה לוויין חדש " * 5000)
    assert not is_right_to_left("The word שלום means peace")
    assert list(directed_runs("Say שלום עולם twice.", False)) == [
        ("Say ", False),
        ("שלום עולם", True),
        (" twice.", False),
    ]
