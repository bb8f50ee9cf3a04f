"""Reading a PDF with all layout work, against pypdf's plain text, and how soon a read can be cancelled.

python tests/benchmarks/pdf_reading.py LONG.pdf
"""

import sys
import time
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from pypdf import PdfReader

from skimlight.progress import Cancelled
from skimlight.reading.pdf import read_pdf


def main(path):
    start = time.perf_counter()
    for page in PdfReader(path).pages:
        page.extract_text()
    theirs = time.perf_counter() - start

    reports = [time.perf_counter()]
    read_pdf(path, None, lambda *_: reports.append(time.perf_counter()))
    reports.append(time.perf_counter())
    ours = reports[-1] - reports[0]
    silence = max(later - earlier for earlier, later in pairwise(reports))

    def cancel_halfway(stage, done, total):
        if 2 * done > total:
            reports.append(time.perf_counter())
            raise Cancelled

    with suppress(Cancelled):
        read_pdf(path, None, cancel_halfway)
    stopping = time.perf_counter() - reports[-1]

    print(f"reading {ours:.2f} s, pypdf {theirs:.2f} s: x{theirs / ours:.1f}")
    print(f"longest wait for a chance to cancel {silence * 1000:.0f} ms, stopping {stopping * 1000:.0f} ms")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
