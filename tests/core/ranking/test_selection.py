import random
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import skimlight
from skimlight import Block, Cancelled, Document, Length, Method, ReadError, Role, Settings

LOCKS = """The canal has nine locks between the river and the basin. Each lock lifts a barge by two metres.
A keeper works the gates of every lock by hand. Barges wait for an hour at the top lock in summer.
The basin was dug for coal barges. Herons fish below the weir. The river floods the towpath each winter.
New gates for the bottom lock will be made of oak.""".replace("\n", " ")


def ranked(text=LOCKS, **options):
    return skimlight.rank(skimlight.analyze(skimlight.read_text(text)), Settings(**options))


def test_a_summary_is_in_reading_order():
    summary = skimlight.summarize(LOCKS, sentences=4)
    places = [LOCKS.index(sentence.text) for sentence in summary.sentences]
    assert len(places) == 4
    assert places == sorted(places)


@pytest.mark.parametrize("words", [1, 14, 25, 38, 1000])
def test_words_takes_the_nearest_prefix(words):
    ranking = ranked()
    lengths = [len(skimlight.select(ranking, Length(n)).text.split()) for n in range(1, 9)]
    summary = skimlight.select(ranking, Length(words, "words"))
    assert summary.words == min(lengths, key=lambda length: abs(length - words))


@pytest.mark.parametrize(("percent", "count"), [(0.1, 1), (25, 2), (50, 4), (100, 8)])
def test_percent_is_of_the_candidates(percent, count):
    assert len(skimlight.summarize(LOCKS, percent=percent).sentences) == count


@pytest.mark.parametrize(("candidates", "count"), [(10, 3), (250, 8), (5000, 20)])
def test_the_default_length_grows_with_the_document(candidates, count):
    text = " ".join(f"Crate c{n}x holds part p{n}x." for n in range(candidates))
    assert len(skimlight.summarize(text).sentences) == count


def test_pins_join_and_exclusions_make_room():
    ranking = ranked()
    first, second, third, *_, last = ranking.order.tolist()
    summary = skimlight.select(ranking, Length(2), pins=[last], excluded=[first])
    assert summary.numbers.tolist() == sorted([second, third, last])


def test_excluding_everything_leaves_an_empty_summary():
    assert skimlight.select(ranked(), Length(20, "words"), excluded=range(8)).sentences == ()


@pytest.mark.parametrize("method", Method)
def test_repeats_are_passed_over(method):
    copy, near = "EACH LOCK LIFTS A BARGE BY TWO METRES!", "Each lock lifts a laden barge by two metres."
    ranking = ranked(f"{LOCKS} {copy} {near}", method=method)
    assert len({1, 8, 9} & set(ranking.order[:8].tolist())) == 1
    assert len(ranking.order) == 9
    assert np.isfinite(ranking.scores).all()
    assert skimlight.explain(ranking, ranking.order[-1]).repeats in {1, 8, 9}


def test_the_same_words_in_another_order_are_no_copy():
    assert len(ranked("Otters chase minks. Minks chase otters.").order) == 2


def test_repeats_are_found_far_down_a_long_order():
    lines = [f"Crate a{n}x b{n}x c{n}x d{n}x sailed{tail}." for n in range(700) for tail in ("", " late")]
    order = ranked(" ".join(lines), method="continuous").order
    assert len(set((order[:700] // 2).tolist())) == 700


def test_only_prose_is_scored():
    blocks = (Block("Locks", Role.HEADING, 1), Block(LOCKS), Block("1 2 3", Role.TABLE))
    summary = skimlight.summarize(Document(blocks), percent=100)
    assert np.isnan(summary.ranking.scores).tolist() == [True] + [False] * 8 + [True]
    assert {sentence.section for sentence in summary.sentences} == {"Locks"}
    assert skimlight.select(summary.ranking, Length(1), pins=[0]).pins == frozenset()


def test_a_section_holds_its_subsections():
    levels = [0, 1, 0, 2, 0, 1, 0]
    blocks = [Block("Name", Role.HEADING, n) if n else Block("Boats float.") for n in levels]
    sentences = skimlight.analyze([Document(tuple(blocks))] * 2).sentences
    spans = [sentences.section_of(number) for number in (0, 2, 4, 6, 7)]
    assert spans == [range(1), range(1, 5), range(3, 5), range(5, 7), range(7, 8)]


def test_bytes_are_text_and_no_source_is_a_wrong_call():
    assert skimlight.summarize(LOCKS.encode("utf-16")).text == skimlight.summarize(LOCKS).text
    with pytest.raises(ValueError, match="at least one"):
        skimlight.summarize([])


def test_a_document_without_prose_is_refused():
    with pytest.raises(ReadError, match="no sentences"):
        skimlight.summarize(Document((Block("Only a heading", Role.HEADING, 1),)))


@pytest.mark.parametrize(
    "options",
    [{"sentences": 0}, {"percent": 101}, {"damping": 2}, {"threshold": -1}, {"sentences": 1, "words": 9}],
)
def test_wrong_options_are_refused(options):
    with pytest.raises(ValueError, match=r"must|at most|only one"):
        skimlight.summarize(LOCKS, **options)


@pytest.mark.parametrize("method", Method)
def test_ranking_can_be_cancelled(method):
    calls = []

    def cancel(*report):
        calls.append(report)
        if len(calls) == 2:
            raise Cancelled

    with pytest.raises(Cancelled):
        skimlight.rank(ranked().analysis, Settings(method), progress=cancel)


PIECES = st.sampled_from(
    ["This ", "lock ", "gate ", ". ", "\n\n", "水门。", "However, ", "- ", "[1] ", "ห้อง"]
)


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(st.lists(PIECES | st.text(max_size=8), max_size=60).map("".join), st.sampled_from(Method), st.text())
def test_any_text_gives_finite_repeatable_scores(text, method, focus):
    try:
        first = ranked(text, method=method, focus=focus)
    except ReadError:
        return
    again = ranked(text, method=method, focus=focus)
    candidates = first.analysis.candidates
    assert first.scores[candidates].mean() == pytest.approx(1)
    assert ((first.strengths[candidates] >= 0) & (first.strengths[candidates] <= 1)).all()
    assert (first.order.tolist(), first.keyphrases) == (again.order.tolist(), again.keyphrases)
    assert skimlight.explain(first, first.order[0]).rank >= 1


@pytest.mark.parametrize("method", Method)
@pytest.mark.parametrize("unit", ["sentences", "words", "percent"])
def test_a_longer_summary_contains_the_shorter(method, unit):
    chance, words = random.Random(1), LOCKS.replace(".", "").lower().split()
    lines = (" ".join([chance.choice(["This", "The"]), *chance.sample(words, 6)]) + "." for _ in range(80))
    ranking = ranked(" ".join(lines), method=method)
    summaries = [set(skimlight.select(ranking, Length(n, unit)).numbers.tolist()) for n in range(1, 100)]
    assert all(shorter <= longer for shorter, longer in pairwise(summaries))
    assert summaries[0] < summaries[-1]
