"""Work for a second thread, beside `rank`."""

from skimlight.analysis import Analysis
from skimlight.options import Method
from skimlight.ranking.keyphrases import keyphrases
from skimlight.ranking.methods.auto.phrasing import phrasing
from skimlight.ranking.repeats import fingerprints


def work_ahead(analysis: Analysis, method: Method) -> None:
    """Compute what is needed late. It is mostly array work, which can run on another core."""
    if method is Method.AUTO:
        phrasing(analysis)
    fingerprints(analysis)
    keyphrases(analysis)
