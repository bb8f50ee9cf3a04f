"""A thresholded graph that is far too large is refused before the whole text is analyzed."""

import random

import pytest

import skimlight
from skimlight import Block, Document, LimitError, Stage
from skimlight.ranking import forecast, threshold_graph
from skimlight.ranking.vectors import tf_idf


@pytest.fixture
def document(monkeypatch):
    monkeypatch.setattr(forecast, "_SLOW_TO_ANALYZE", 50_000)
    monkeypatch.setattr(forecast, "_HALF_SAMPLE", 10_000)
    chance, words = random.Random(0), [f"word{number}x" for number in range(200)]
    return Document(tuple(Block(" ".join(chance.sample(words, 8)) + ".") for _ in range(1500)))


def edges_of(document):
    vectors = tf_idf(skimlight.analyze(document))
    return int(((vectors @ vectors.T).data > 0.1).sum())


@pytest.mark.parametrize("method", ["lexrank", "degree"])
def test_twice_the_limit_is_refused_before_the_analysis(document, monkeypatch, method):
    monkeypatch.setattr(threshold_graph, "MAX_GRAPH_EDGES", edges_of(document) // 2)
    stages = set()
    with pytest.raises(LimitError, match=r"edges.*continuous"):
        skimlight.summarize(document, method=method, progress=lambda stage, *_: stages.add(stage))
    assert Stage.ANALYZING not in stages


def test_a_graph_just_within_the_limit_is_built(document, monkeypatch):
    monkeypatch.setattr(threshold_graph, "MAX_GRAPH_EDGES", edges_of(document))
    assert len(skimlight.summarize(document, method="lexrank", sentences=3).sentences) == 3


def test_the_other_methods_have_no_such_limit(document, monkeypatch):
    monkeypatch.setattr(threshold_graph, "MAX_GRAPH_EDGES", 0)
    assert len(skimlight.summarize(document, method="continuous", sentences=3).sentences) == 3


def test_each_document_keeps_its_language(document, monkeypatch):
    chance = random.Random(0)

    def written(pattern):
        return Document(tuple(Block(pattern.format(chance.randrange(900))) for _ in range(1200)))

    documents = [
        written("It was not there, and they would have been with a{}x because of that."),
        written("Aber sie ist nicht mit dem b{}x, weil wir auch noch dort sind."),
    ]
    monkeypatch.setattr(threshold_graph, "MAX_GRAPH_COMPARISONS", 100_000)
    assert len(skimlight.summarize(documents, method="lexrank", sentences=3).sentences) == 3


def test_a_term_of_every_sentence_is_not_counted(document, monkeypatch):
    log = Document((Block(" ".join(f"Sensor a{n}x has reported b{n}x to c{n}x." for n in range(3000))),))
    monkeypatch.setattr(threshold_graph, "MAX_GRAPH_COMPARISONS", 100_000)
    assert len(skimlight.summarize(log, method="lexrank", sentences=3).sentences) == 3
