"""The four classic methods, against published figures and a plain dense implementation."""

import json
import math
import random
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from scipy.sparse import csr_array

import skimlight
from skimlight import Background, Block, Document, LimitError, Settings
from skimlight.ranking import threshold_graph as thresholding
from skimlight.ranking.cosine_graph import cosine_graph
from skimlight.ranking.power import power_method
from skimlight.ranking.vectors import unit_rows

PUBLISHED = json.loads(Path(__file__).with_name("published_figures.json").read_text())
CLASSIC = ["lexrank", "continuous", "degree", "textrank"]


def test_reproduces_the_lexrank_paper():
    paper = PUBLISHED["paper"]
    vectors = csr_array(np.linalg.cholesky(paper["cosine"]))  # rows with exactly these cosines
    graph = thresholding.threshold_graph(vectors, paper["threshold"])
    scores = power_method(graph, np.ones(11), Settings(damping=paper["damping"]))
    assert graph(np.ones(11)).tolist() == paper["degree"]
    assert scores / scores.max() == pytest.approx(paper["lexrank_over_max"], abs=paper["tolerance"])


def test_reproduces_the_published_continuous_example():
    example = PUBLISHED["package"]
    counts = csr_array([[float(terms.count(term)) for term in example["idf"]] for terms in example["terms"]])
    graph = cosine_graph(unit_rows(counts, np.array(list(example["idf"].values()))))
    scores = power_method(graph, np.ones(7), Settings(damping=example["damping"]))
    assert scores == pytest.approx(example["scores"], abs=example["tolerance"])


def random_sentences(seed, count=None):
    chance = random.Random(seed)
    words = [f"w{n}x" for n in range(chance.choice([3, 30, 400]))]
    rarity = [1 / (n + 1) for n in range(len(words))]
    lengths = [0, 1, 1, 2, *range(3, 40)]
    count = count or chance.choice([1, 2, 7, 90])
    return [chance.choices(words, rarity, k=chance.choice(lengths)) for _ in range(count)]


def analyzed(sentences):
    blocks = tuple(Block(" ".join(["The", *words]) + ".") for words in sentences)
    return skimlight.analyze(Document(blocks), language="en")


def dense_scores(sentences, settings):
    size, terms = len(sentences), sorted({word for words in sentences for word in words})
    counts = np.array([[words.count(term) for term in terms] for words in sentences], float)
    if settings.method == "textrank":
        logs = np.log(np.maximum(counts.sum(axis=1), 1))
        divisors = logs[:, None] + logs
        weights = np.sign(counts) @ np.sign(counts).T / np.where(divisors == 0, 1, divisors)
        np.fill_diagonal(weights, 0)
    else:
        if background := settings.background:
            total, seen = background.documents, background.frequencies
            idf = [math.log(total / seen[term] if term in seen else total + 1) for term in terms]
        else:
            idf = np.log(size / np.sign(counts).sum(axis=0))
        rows = counts * idf
        rows /= np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-300)
        weights = rows @ rows.T
        if settings.method != "continuous":
            weights = (weights > settings.threshold).astype(float)
    sums = weights.sum(axis=1, keepdims=True)
    if settings.method == "degree":
        return sums[:, 0] / sums.mean() if sums.any() else np.ones(size)
    steps = np.where(sums > 0, weights / np.where(sums > 0, sums, 1), 1 / size)
    return np.linalg.solve(np.eye(size) - settings.damping * steps.T, np.full(size, 1 - settings.damping))


@pytest.mark.parametrize("method", CLASSIC)
@pytest.mark.parametrize("seed", range(25))
def test_matches_a_dense_solve(method, seed):
    sentences = random_sentences(seed)
    background = Background(9, Counter(f"w{n % 17}x" for n in range(40))) if seed % 4 == 0 else None
    threshold, damping = [0.1, 0.03, 0.41][seed % 3], [0.85, 0.85, 0.3, 0.0, 0.97][seed % 5]
    settings = Settings(method, threshold, damping, background=background)
    scores = skimlight.rank(analyzed(sentences), settings).scores
    assert scores == pytest.approx(dense_scores(sentences, settings), rel=1e-5, abs=1e-9)


def test_a_thresholded_graph_of_several_blocks_matches_a_dense_solve():
    sentences = random_sentences(5, count=2300)
    scores = skimlight.rank(analyzed(sentences), Settings("lexrank")).scores
    assert scores == pytest.approx(dense_scores(sentences, Settings("lexrank")), rel=1e-5)


def test_terms_without_weight_are_not_compared(monkeypatch):
    monkeypatch.setattr(thresholding, "MAX_GRAPH_COMPARISONS", 0)
    assert skimlight.rank(analyzed([["old", "barge"]] * 50), Settings("lexrank")).order.tolist() == [0]


def test_a_walk_that_never_restarts_settles_on_a_two_sided_graph():
    sentences = [["hub1", "hub2"], ["hub1", "left"], ["hub2", "right"]]
    scores = skimlight.rank(analyzed(sentences), Settings("textrank", damping=1)).scores
    assert scores == pytest.approx([1.5, 0.75, 0.75])


def test_a_loose_tolerance_stops_sooner():
    analysis, steps = analyzed(random_sentences(5, count=90)), Counter()
    for tolerance in (1e-2, 1e-9):
        settings = Settings("continuous", tolerance=tolerance)
        skimlight.rank(analysis, settings, progress=lambda *_, key=tolerance: steps.update([key]))
    assert steps[1e-2] < steps[1e-9]


@pytest.mark.parametrize("method", CLASSIC)
def test_ties_go_to_the_earlier_sentence(method):
    analysis = analyzed([[f"a{n}x", f"b{n}x", f"c{n // 2}x"] for n in range(8)])
    assert skimlight.rank(analysis, Settings(method)).order.tolist() == list(range(8))


@pytest.mark.parametrize(
    ("limit", "named"), [("MAX_GRAPH_EDGES", "1,000 edges"), ("MAX_GRAPH_COMPARISONS", "1,000 comparisons")]
)
def test_too_large_a_graph_is_refused_with_a_method_that_works(monkeypatch, limit, named):
    monkeypatch.setattr(thresholding, limit, 1000)
    with pytest.raises(LimitError, match=f"{named}.*continuous"):
        skimlight.rank(analyzed(random_sentences(5, count=200)), Settings("lexrank"))
