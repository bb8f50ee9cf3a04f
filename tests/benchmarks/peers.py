"""Text to summary on 2,000 sentences, against the packaged summarizers, in one run.

uv run --group bench python tests/benchmarks/peers.py BOOK.txt
"""

import re
import sys
import timeit
from functools import partial

import sentencex
import Stemmer
from lexrank import STOPWORDS, LexRank
from summa.summarizer import summarize as summa_summarize
from sumy.parsers.plaintext import PlaintextParser
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.summarizers.text_rank import TextRankSummarizer

import skimlight

SENTENCES, SUMMARY, TARGET = 2000, 10, 100


class Tokenizer:
    """Stands in for sumy's own, which needs a download and is slower."""

    language = "english"
    to_sentences = staticmethod(partial(sentencex.segment, "en"))
    to_words = staticmethod(re.compile(r"[^\W\d_]+").findall)


def sumy(summarizer_class, text):
    summarizer = summarizer_class(Stemmer.Stemmer("english").stemWord)
    summarizer.stop_words = STOPWORDS["en"]
    return summarizer(PlaintextParser.from_string(text, Tokenizer()).document, SUMMARY)


def lexrank(text):
    paragraphs = [Tokenizer.to_sentences(paragraph) for paragraph in text.split("\n\n")]
    sentences = [sentence for paragraph in paragraphs for sentence in paragraph]
    return LexRank(paragraphs, stopwords=STOPWORDS["en"]).get_summary(sentences, SUMMARY)


def main(book):
    analysis = skimlight.analyze(skimlight.read(book))
    first, last = (analysis.sentences[analysis.candidates[n]].block for n in (0, SENTENCES))
    text = "\n\n".join(block.text for block in analysis.documents[0].blocks[first:last])
    peers = {
        "sumy LexRank": partial(sumy, LexRankSummarizer, text),
        "sumy TextRank": partial(sumy, TextRankSummarizer, text),
        "summa": partial(summa_summarize, text, ratio=SUMMARY / SENTENCES),
        "lexrank": partial(lexrank, text),
    }
    seconds = {name: timeit.timeit(run, number=1) for name, run in peers.items()}
    for name, taken in seconds.items():
        print(f"{name:22}{taken:8.3f} s")
    ratios = {}
    for method in skimlight.Method:
        run = partial(skimlight.summarize, text, sentences=SUMMARY, method=method)
        taken = sorted(timeit.repeat(run, number=1, repeat=5))[2]
        ratios[method] = min(seconds.values()) / taken
        print(f"skimlight {method:12}{taken:8.3f} s  x{ratios[method]:.0f}")
    return min(ratios["continuous"], ratios["textrank"]) < TARGET


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
