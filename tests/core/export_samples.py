"""Small documents and summaries for the tests of the exports and the command line."""

from dataclasses import replace

import numpy as np
from reportlab.pdfgen.canvas import Canvas

import skimlight
from skimlight import Block, Document, Role

SENTENCES = (
    "The weir holds back the river through the dry months.",
    "Salmon climb the weir by a ladder of twelve pools.",
    "A café beside the ladder sells tickets to visitors.",
    "Counters in the top pool logged 4,100 salmon last autumn.",
    "Most salmon passed the counters during two wet nights.",
    "The keepers will widen the lowest pool next summer.",
)
PROSE = " ".join(SENTENCES)


def report(**changes):
    blocks = (
        Block("The Weir Report", Role.TITLE, page=1),
        Block("Running head", Role.FURNITURE, page=1),
        Block("Background", Role.HEADING, 1, page=1),
        Block(" ".join(SENTENCES[:3]), page=1),
        Block("Findings", Role.HEADING, 1, page=2),
        Block("Counts", Role.HEADING, 2, page=2),
        Block(" ".join(SENTENCES[3:5]), page=2, page_turns=((len(SENTENCES[3]) + 1, 3),)),
        Block("Plans", Role.HEADING, 1, page=3),
        Block(SENTENCES[5], Role.LIST_ITEM, 1, "1.", page=3),
    )
    return replace(Document(blocks, "The Weir Report", "weir.pdf", page_labels=("iv", "1", "2")), **changes)


class RankingWithPhrases(skimlight.Ranking):
    keyphrases = ("fish ladder", "weir")


def summary_of(*documents, picks=None, pins=(), language="en", **settings):
    """`picks` and `pins` count candidates, so that no test here depends on the ranking."""
    analysis = skimlight.analyze(documents or [report()], language=language)
    ranking = RankingWithPhrases(**vars(skimlight.rank(analysis, skimlight.Settings(**settings))))
    numbers = analysis.candidates if picks is None else analysis.candidates[list(picks)]
    return skimlight.Summary(ranking, np.array(numbers), frozenset(analysis.candidates[list(pins)].tolist()))


def write_pdf(path, pages=(SENTENCES[:3], SENTENCES[3:]), *, turned=False, **options):
    canvas = Canvas(str(path), pagesize=(842, 595) if turned else (595, 842), **options)
    for number, lines in enumerate(pages):
        if turned:
            canvas.setPageSize((595, 842))
            canvas.setPageRotation(90)
            canvas.translate(595, 0)
            canvas.rotate(90)
        for index, line in enumerate(lines):
            canvas.drawString(72, 450 - 15 * index, line)
        canvas.bookmarkPage(f"page{number}")
        canvas.addOutlineEntry(f"Part {number + 1}", f"page{number}")
        canvas.linkRect("", "page0", (20, 20, 40, 40))
        canvas.showPage()
    canvas.save()
    return path
