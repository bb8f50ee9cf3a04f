import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import numpy as np
import pytest

import skimlight
from skimlight import Block, Document, Length, Method, Role, Settings, Signal
from skimlight.language.discourse import leaning_opener
from skimlight.ranking.ahead import work_ahead
from skimlight.ranking.methods.auto.features import features
from skimlight.ranking.methods.auto.genre import genre
from skimlight.ranking.methods.auto.phrasing import phrasing
from skimlight.ranking.methods.auto.weights import WEIGHTS
from skimlight.ranking.methods.auto.wording import wording


def prose(count, topic="t", seed=0):
    """Sentences that share a few words throughout, and more with their neighbours."""
    chance = random.Random(seed)

    def word(place):
        return f"{topic}{chance.choice([chance.randrange(25), 100 + place + chance.randrange(12)])}x"

    return [f"The {' of the '.join(f'{word(n)} {word(n)}' for _ in range(4))}." for n in range(count)]


def document(*parts, title=""):
    blocks = (
        Block(part, Role.HEADING, 1) if isinstance(part, str) else Block(" ".join(part)) for part in parts
    )
    return Document(tuple(blocks), title=title)


def ranked(*documents, **options):
    return skimlight.rank(skimlight.analyze(documents, language="en"), Settings(**options))


def factors(ranking, text):
    number = next(sentence.number for sentence in ranking.analysis.sentences if sentence.text == text)
    return dict(skimlight.explain(ranking, number).factors)


def test_every_feature_has_a_weight():
    assert {feature.name for feature in features(ranked(document(prose(3))).analysis)} == set(WEIGHTS)


def test_a_sentence_unlike_all_others_scores_low():
    lines = prose(30)
    lines.insert(15, "Purple walruses rarely enjoy trombone lessons during long and rainy winter evenings.")
    assert ranked(document(lines), method="continuous").scores[15] == pytest.approx(1)
    assert ranked(document(lines)).scores.argmin() == 15


def test_a_story_leads_with_its_opening():
    assert ranked(document(prose(20))).order[0] == 0


def test_a_story_may_have_subheadings_and_a_sentence_a_paragraph():
    lines = [[line] for line in random.Random(0).sample(prose(55), 55)]
    for parts in (lines, [*lines[:12], "What comes next", *lines[12:]]):
        assert genre(ranked(document(*parts)).analysis).story[0] == 1


def test_position_counts_only_in_ordered_text():
    lines = prose(200)
    shuffled = random.Random(0).sample(lines, len(lines))
    in_order, pooled = (ranked(document(*([line] for line in text))) for text in (lines, shuffled))
    assert (genre(in_order.analysis).pool[0], genre(pooled.analysis).pool[0]) == (0, 1)
    assert factors(in_order, lines[0])[Signal.POSITION] > 1.5
    assert Signal.POSITION not in factors(pooled, shuffled[0])


def test_a_paper_is_steered_by_title_sections_findings_and_clutter():
    cited = [line.replace(".", " [4].") for line in prose(40)]
    titled = "The silt in harbours is the subject of the t1x and the t2x."
    finding = "In this paper we show that the t1x of the t2x is in the t3x."
    cluttered = "See Table 2 (x = 3; y < 4) for the t1x and the t2x."
    conclusion, thanks = prose(3, seed=1), prose(3, seed=2)
    parts = ("Setting", [*cited, titled, finding, cluttered], "Conclusions", conclusion, "Funding", thanks)
    ranking = ranked(document(*parts, title="Silt in Harbours"))
    assert factors(ranking, titled)[Signal.TITLE] > 1
    assert factors(ranking, finding)[Signal.FINDING] > 1
    assert factors(ranking, cluttered)[Signal.CLUTTER] < 1
    assert factors(ranking, conclusion[1])[Signal.SECTION] > 1 > factors(ranking, thanks[1])[Signal.SECTION]


def test_a_long_recurring_name_is_no_key_sentence():
    name = "-".join(f"n{part}yl" for part in range(20))
    lines = prose(80)
    lines[30:70:10] = [f"{name}-{ending}." for ending in ("amide", "amine", "acid", "ester")]
    assert name not in skimlight.select(ranked(document(lines)), Length(5)).text


def test_a_notice_repeated_throughout_is_not_chosen():
    lines = prose(120)
    lines[5::6] = ["The t1x of the t2x and the t3x are kept by the t4x for all of the t5x."] * 20
    assert lines[5] not in skimlight.select(ranked(document(lines)), Length(8)).text


@pytest.mark.parametrize(
    ("language", "text", "leans"),
    [
        ("en", "This lowers the cost.", True),
        ("en", "“However, she stayed.”", True),
        ("en", "The gates, however, leak.", True),
        ("en", "The gates leak; however, they hold.", False),
        ("en", "It was lowered to a tenth.", True),
        ("en", "We also dredged the basin.", True),
        ("en", "This report covers the canal.", False),
        ("en", "It is clear that gates leak.", False),
        ("en", "Both gates and weirs leak.", False),
        ("en", "Heat warps the gates.", False),
        ("en", "So-called pounds hold the water.", False),
        ("de", "Deshalb bleibt das Tor zu.", True),
        ("de", "Diese Arbeit beschreibt Schleusen.", False),
        ("fr", "Il faut fermer la porte.", False),
        ("ru", "Однако шлюз закрыт.", True),
        ("zh", "因此闸门关闭。", True),
        ("fi", "Sulku on kiinni.", False),
    ],
)
def test_leaning_openers(language, text, leans):
    assert bool(leaning_opener(language).match(text.lower())) == leans


@pytest.mark.parametrize("seed", range(5))
def test_a_leaning_sentence_never_comes_before_its_antecedent(seed):
    chance = random.Random(seed)
    lines = [chance.choice(["The", "However, the", "This"]) + line[3:] for line in prose(60, seed=seed)]
    order = ranked(document(lines)).order.tolist()
    leaning = [number for number in order if number and not lines[number].startswith("The ")]
    assert leaning
    assert all(order.index(number - 1) < order.index(number) for number in leaning)


def test_a_long_document_is_covered_from_start_to_end():
    lines = prose(3000)
    ranking = ranked(document("Summary", lines[:30], "Body", lines[30:]))
    tenths = Counter((skimlight.select(ranking, Length(20)).numbers * 10 // 3002).tolist())
    assert len(tenths) == 10
    assert tenths[0] <= 4


def test_a_long_source_does_not_crowd_out_short_ones():
    ranking = ranked(document(prose(2000, "a")), document(prose(25, "b")), document(prose(25, "c")))
    sources = Counter(sentence.source for sentence in skimlight.select(ranking, Length(9)).sentences)
    assert len(sources) == 3
    assert sources[0] <= 5


def test_a_fact_in_five_sources_is_said_once():
    reports = [
        "The storm sank the ferry Marigold off the northern cape on Tuesday.",
        "On Tuesday the storm sank the ferry Marigold near the northern cape.",
        "The ferry Marigold sank in a storm off the northern cape, officials said on Tuesday.",
        "A storm on Tuesday sank the Marigold, a ferry, off the northern cape.",
        "Off the northern cape, the old ferry Marigold sank in Tuesday's storm.",
    ]
    ranking = ranked(*(document([report, *prose(12, seed=n)]) for n, report in enumerate(reports)))
    assert skimlight.select(ranking, Length(6)).text.count("Marigold") == 1


@pytest.mark.parametrize("method", Method)
@pytest.mark.parametrize("focus", ["Otters", "the otter", "ott"])
def test_focus_brings_matching_sentences_forward(method, focus):
    lines = prose(60)
    lines[40] = "An otter swam past the old sluice."
    assert 40 not in ranked(document(lines), method=method).order[:3]
    focused = ranked(document(lines), method=method, focus=focus)
    assert focused.order[0] == 40
    assert not focused.focus_missed


@pytest.mark.parametrize("focus", ["tromso cafes", "Tromsó", "cafe", "cafés", "kraków"])
def test_a_focus_matches_with_or_without_accents(focus):
    lines = [*prose(30), "A café in Krakow was sold to Tromsó."]
    assert ranked(document(lines), focus=focus).order[0] == 30


def test_a_focus_of_stop_words_alone_still_matches():
    lines = [*prose(30), "Advice came from the WHO in spring."]
    assert ranked(document(lines), focus="WHO").order[0] == 30


def test_a_focus_that_matches_nothing_says_so_and_changes_nothing():
    plain, missed = ranked(document(prose(30))), ranked(document(prose(30)), focus="zeppelin")
    assert (plain.focus_missed, missed.focus_missed) == (False, True)
    assert np.array_equal(plain.scores, missed.scores)


def test_an_explanation_names_terms_and_neighbours():
    lines = ["Barges carry Gravel.", "Gravel fills the barges daily.", "Herons wait.", "Keepers wait."]
    ranking = ranked(document(lines), method="continuous")
    explanation = skimlight.explain(ranking, 0)
    assert explanation.terms == ("Barges", "Gravel", "carry")
    assert [number for number, _ in explanation.similar] == [1]
    assert sorted(skimlight.explain(ranking, n).rank for n in range(4)) == [1, 2, 3, 4]


def test_the_graph_holds_the_asked_for_and_the_best_sentences():
    ranking = ranked(document(prose(50)))
    worst, best = ranking.scores.argmin(), ranking.scores.argmax()
    graph = skimlight.sentence_graph(ranking, 2, including=[worst])
    assert graph.numbers.tolist() == sorted([worst, best])
    assert graph.cosines.diagonal().tolist() == [0, 0]


def test_what_is_no_whole_statement():
    incomplete = {
        "The gate leaks.": False,
        "(He said “it leaks.”)": False,
        "The gate leaks.12": False,
        "闸门漏水。": False,
        "the gate leaks.": True,
        "The gate leaks": True,
        "12)": True,
        "Does it leak?": True,
        "The gate leaks...": True,
        "The gate leaks . . .": True,
    }
    analysis = skimlight.analyze(Document(tuple(map(Block, incomplete))), language="en")
    assert dict(zip(incomplete, wording(analysis).incomplete.tolist(), strict=True)) == incomplete


@pytest.mark.parametrize("seed", range(5))
def test_recurring_pairs_are_those_of_several_sentences(seed):
    chance = random.Random(seed)
    rows = [chance.choices([f"w{n}x" for n in range(9)], k=chance.randrange(7)) for _ in range(25)]
    analysis = skimlight.analyze(Document(tuple(Block(" ".join(row) + "!") for row in rows)), language="en")
    holders = {
        pair: tuple(n for n, row in enumerate(rows) if pair in pairwise(row))
        for row in rows
        for pair in pairwise(row)
    }
    columns = [tuple(np.flatnonzero(column)) for column in phrasing(analysis).pairs.toarray().T]
    assert sorted(columns) == sorted(found for found in holders.values() if len(found) > 1)


@pytest.mark.parametrize("method", Method)
def test_working_ahead_on_another_thread_changes_nothing(method):
    alone, shared = (skimlight.analyze(document(prose(300))) for _ in range(2))
    with ThreadPoolExecutor(1) as aside:
        ahead = aside.submit(work_ahead, shared, method)
        ranking = skimlight.rank(shared, Settings(method))
        ahead.result()
    expected = skimlight.rank(alone, Settings(method))
    assert (ranking.order.tolist(), ranking.keyphrases) == (expected.order.tolist(), expected.keyphrases)


def test_a_text_without_a_single_token_has_a_score():
    assert skimlight.summarize("\uff9e").ranking.scores.tolist() == [1]
