"""`skimlight-cli`: summaries without a window."""

import argparse
import json
import math
import sys

import skimlight


def main() -> int:
    parser = argparse.ArgumentParser(prog="skimlight-cli")
    parser.add_argument("paths", nargs="+")
    parser.add_argument("--together", action="store_true")
    for name, kind in dict(sentences=int, words=int, percent=float, threshold=float, damping=float).items():
        parser.add_argument(f"--{name}", type=kind)
    for name in ("method", "focus", "language", "password", "format"):
        parser.add_argument(f"--{name}")
    options = {name: value for name, value in vars(parser.parse_args()).items() if value is not None}
    paths, as_json = list(skimlight.find_documents(options.pop("paths"))), options.pop("format", "") == "json"
    status = 0
    for group in [paths] if options.pop("together") else [[path] for path in paths]:
        try:
            summary = skimlight.summarize(group, **options)
        except skimlight.SkimlightError as error:
            print(f"{group[0]}: {error}", file=sys.stderr)
            status = 1
            continue
        chosen = set(summary.numbers.tolist())
        sentences = [
            dict(text=s.text, source=s.source, page=s.page, role=s.role, selected=s.number in chosen)
            | {"score": None if math.isnan(score) else score}
            for s, score in zip(summary.analysis.sentences, summary.ranking.scores.tolist(), strict=True)
        ]
        record = {
            "sources": [str(path) for path in group],
            "language": summary.analysis.language,
            "method": summary.ranking.settings.method,
            "keyphrases": summary.keyphrases,
            "sentences": sentences,
        }
        print(json.dumps(record) if as_json else summary.text)
    return status
