"""Marks stay with their sentences."""

import random

import pytest

from skimlight import Block, Document, Role, analyze
from skimlight_desktop.library.marks import Marker

PINNED = "Beavers raise the water table, and the meadow stays green through August."
OTHERS = ["The survey took three summers.", "Nobody had counted the dams before."]


def analysis_of(*texts):
    blocks = [
        Block(text.lstrip("#"), Role.HEADING, text.count("#")) if "#" in text else Block(text)
        for text in texts
    ]
    return analyze(Document(tuple(blocks)), language="en")


def pins_after_edit(*texts, secret=False):
    marks = Marker(analysis_of(*OTHERS, PINNED), 0, secret=secret).toggle_pin((), 2)
    edited = analysis_of(*texts)
    pins, _ = Marker(edited, 0, secret=secret).pins_and_exclusions(marks)
    return [edited.sentences[number].text for number in pins]


@pytest.mark.parametrize(
    "now",
    [
        PINNED,
        PINNED.upper(),
        PINNED.replace(", and", " — and"),
        PINNED.replace("August", "September"),
        PINNED.replace("Beavers", "Busy beavers"),
        "Beavers raise the water table.",
        f"As Fig. 2 shows in detail for each of the valleys, {PINNED}",
    ],
)
def test_a_pin_follows_a_sentence_that_moved_changed_split_or_joined(now):
    assert pins_after_edit(now, *OTHERS, "One more sentence stands here.") == [now]


def test_a_pin_does_not_go_to_a_different_sentence():
    assert (
        pins_after_edit(
            *OTHERS, "Beavers raise the water table only where clay lies under all of the old dams."
        )
        == []
    )


def test_a_hashed_pin_follows_its_sentence():
    assert pins_after_edit(PINNED, *OTHERS, secret=True) == [PINNED]


def test_equal_sentences_are_told_apart():
    marks = Marker(analysis_of(PINNED, *OTHERS, PINNED), 0, secret=False).toggle_pin((), 3)
    edited = analysis_of("A new first sentence.", PINNED, *OTHERS, PINNED)
    assert Marker(edited, 0, secret=False).pins_and_exclusions(marks) == ({4}, set())


def test_a_lost_mark_is_kept_for_when_its_sentence_returns():
    marks = Marker(analysis_of(PINNED, *OTHERS), 0, secret=False).toggle_pin((), 0)
    assert Marker(analysis_of(*OTHERS), 0, secret=False).toggle_exclusion(marks, 0)[0] == marks[0]


@pytest.mark.parametrize("seed", range(20))
def test_any_toggles_act_as_on_plain_sets(seed):
    analysis = analysis_of(
        "Before all.", "#One", "First here.", "##Inner", "Second here.", "Third here.", "#Two", "Last."
    )
    marker, chance = Marker(analysis, 0, secret=False), random.Random(seed)
    marks, pins, excluded = (), set(), set()
    for _ in range(30):
        number, kind = (
            chance.choice(analysis.candidates.tolist()),
            chance.choice(["pin", "exclusion", "section"]),
        )
        marks = getattr(marker, f"toggle_{kind}")(marks, number)
        section = set(analysis.sentences.section_of(number))
        if kind == "pin":
            pins ^= {number}
        elif kind == "exclusion":
            excluded = excluded - {number} if number in excluded - pins else excluded | {number}
            pins -= {number}
        else:
            excluded = excluded - section if section <= excluded | pins else excluded | section
        assert Marker(analysis, 0, secret=False).pins_and_exclusions(marks) == (pins, excluded - pins)
