"""Fit the weights of `auto`, and check them on records and corpora that the fit has not seen.

    uv run python tools/fit_auto.py FOLDER [--check]

FOLDER holds `peers.json`, a `NAME.jsonl` for each corpus in it, and further records in `tuning/`.
A corpus is fitted on its tuning records or, where it has none, on every second record.
"""

import argparse
import json
import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

import skimlight
from skimlight.arrays import Floats, offsets_of
from skimlight.language.stems import stem_words
from skimlight.ranking.cosine_graph import cosine_graph
from skimlight.ranking.methods.auto import weights
from skimlight.ranking.methods.auto.features import features
from skimlight.ranking.methods.auto.scoring import WALK_POWER
from skimlight.ranking.power import power_method
from skimlight.ranking.vectors import tf_idf

# ROUGE is blind to what makes a sentence hard to read alone. No corpus holds books, and the only news
# stories lack their lead paragraphs. So these weights are set, and the others are fitted around them.
SET_WEIGHTS = {
    "leans": -0.7,
    "incomplete": -1.3,
    "short_in_book": -1.5,
    "common_terms_in_book": 1.0,
    "overlong": -0.3,
    "symbols": -2.0,
    "boilerplate": -1.0,
    "side": -0.9,
    "lead_of_story": 1.3,
}
RIDGE = 0.004

Pairs = Counter[tuple[str, str]]


class Record(NamedTuple):
    analysis: skimlight.Analysis
    language: str
    references: list[Pairs]
    measures: dict[str, Floats]
    offset: Floats
    """The part of each sentence's log score that has no weight: its centrality."""
    target: Floats
    """Each sentence's share of the word pairs that the references have too."""


def word_pairs(text: str, language: str) -> Pairs:
    stems = stem_words(re.findall(r"[^\W_]+", text.lower()), language)
    return Counter(pairwise(stems))


def load(path: Path) -> list[Record]:
    records = []
    for item in map(json.loads, path.read_bytes().splitlines()):
        analysis = skimlight.analyze([skimlight.read_text(text) for text in item["documents"]])
        references = [word_pairs(text, item["language"]) for text in item["references"]]
        pairs = (word_pairs(analysis.sentences[n].text, item["language"]) for n in analysis.candidates)
        hits = np.array([mean((own & r).total() / (r.total() + 1) for r in references) for own in pairs])
        length = analysis.terms.words + 3.0
        graph = cosine_graph(tf_idf(analysis), self_loops=False)
        centrality = power_method(graph, np.ones(len(hits)), skimlight.Settings())
        # A summary is the top of the ranking, so a sentence dense in hits counts for more than its share.
        target = (hits / length) ** 2.5 * length
        measures = {name: values.astype(float) for _, name, values in features(analysis)}
        offset = np.log(centrality**WALK_POWER * length)
        records.append(
            Record(analysis, item["language"], references, measures, offset, target / (target.sum() or 1))
        )
    return records


def fit(corpora: list[list[Record]]) -> dict[str, float]:
    """A softmax regression over each record's sentences, in which every corpus counts the same."""
    records = [record for corpus in corpora for record in corpus]
    shares = np.array([record.target.sum() / len(corpus) for corpus in corpora for record in corpus])
    sizes = np.array([len(record.target) for record in records])
    columns = {name: np.concatenate([r.measures[name] for r in records]) for name in records[0].measures}
    offset = np.concatenate([record.offset for record in records])
    offset += sum(weight * columns.pop(name) for name, weight in SET_WEIGHTS.items())
    target = np.concatenate([record.target for record in records]) * np.repeat(shares, sizes)
    matrix = np.column_stack(list(columns.values()))
    scales = matrix.std(axis=0) + 0.1
    matrix /= scales

    def loss(values: Floats) -> tuple[float, Floats]:
        logs = matrix @ values + offset
        totals = np.add.reduceat(np.exp(logs), offsets_of(sizes)[:-1])
        predicted = np.exp(logs) * np.repeat(shares / totals, sizes)
        cost = shares @ np.log(totals) - target @ logs + RIDGE * values @ values
        return float(cost), matrix.T @ (predicted - target) + 2 * RIDGE * values

    best = minimize(loss, np.zeros(len(columns)), jac=True, method="L-BFGS-B").x / scales
    found = dict(zip(columns, best.round(2).tolist(), strict=True)) | SET_WEIGHTS
    return {name: found[name] for name in records[0].measures}


def rouge_2(records: list[Record], words: int, fitted: dict[str, float]) -> float:
    weights.WEIGHTS.update(fitted)
    scores = []
    for record in records:
        ranking = skimlight.rank(replace(record.analysis))  # a copy, as signals are kept for each analysis
        summary = skimlight.select(ranking, skimlight.Length(words, skimlight.Unit.WORDS))
        ours = word_pairs(summary.text, record.language)
        scores.append(
            mean(2 * (ours & r).total() / max(1, ours.total() + r.total()) for r in record.references)
        )
    return 100 * mean(scores)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--check", action="store_true", help="print ROUGE-2 on unseen records")
    args = parser.parse_args()
    peers = json.loads((args.folder / "peers.json").read_bytes())
    scored = {name: load(args.folder / f"{name}.jsonl") for name in peers}
    seen, unseen = {}, {}
    for name, records in scored.items():
        tuning = args.folder / f"tuning/{name}.jsonl"
        seen[name], unseen[name] = (
            (load(tuning), records) if tuning.exists() else (records[::2], records[1::2])
        )

    fitted = fit(list(seen.values()))
    Path(weights.__file__).write_text(
        '"""The weight of each feature in the log of the prior. Written by tools/fit_auto.py."""\n\n'
        + "WEIGHTS = {\n"
        + "".join(f'    "{name}": {weight},\n' for name, weight in fitted.items())
        + "}\n"
    )
    if args.check:
        print("corpus           all  unseen  left out")
        for name, records in scored.items():
            others = fit([corpus for other, corpus in seen.items() if other != name])
            runs = ((records, fitted), (unseen[name], fitted), (records, others))
            print(f"{name:14}", *(f"{rouge_2(part, peers[name]['words'], used):6.1f}" for part, used in runs))


if __name__ == "__main__":
    main()
