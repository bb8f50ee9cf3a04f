"""Whole runs of the command line: ten times the text, a second core, and each feature's cost. Linux only.

uv run python tests/benchmarks/scaling.py DATA    (a folder with books/*.txt and pdfs/*.pdf)
"""

import html
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CLI = str(Path(sys.executable).with_name("skimlight-cli"))


def run(*arguments, cores=None, status=0):
    """Seconds in all, seconds to the first output, and peak megabytes: the best of three runs."""
    pinned = ["taskset", "--cpu-list", cores] if cores else []
    # A child starts at its parent's peak memory, so GNU time, which is small, stands between the two.
    command = ["time", "--quiet", "--format=%M", *pinned, CLI, *map(str, arguments)]
    samples = []
    for _ in range(3):
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            process.stdout.read(1)
            first = time.perf_counter() - start
            process.stdout.read()
            *faults, kilobytes = process.stderr.read().decode().splitlines()
        if process.returncode != status:
            sys.exit("\n".join(faults))
        samples.append((time.perf_counter() - start, first, int(kilobytes) / 1024))
    return min(samples)


def ten_times_the_text(books, scratch):
    text = "\n\n".join(book.read_text() for book in books)
    sentence = "The same old barge went down the same old river. "
    shapes = {
        "books": text,
        "one line": " ".join(text.split()),
        "no full stops": re.sub("[.!?]", "", text),
        "one sentence": sentence * (len(text) // len(sentence)),
    }
    for shape, whole in shapes.items():
        (large := scratch / "large.txt").write_text(whole)
        (small := scratch / "small.txt").write_text(whole[: len(whole) // 10])
        for method in ("auto", "continuous", "textrank") if shape == "books" else ("auto",):
            (short, _, low), (long, _, high) = (run(path, "--method", method) for path in (small, large))
            print(
                f"{shape:14}{method:11}{long:6.2f} s x{long / short:4.1f} {high:5.0f} MB x{high / low:4.1f}"
            )


def refusal(books, scratch):
    (path := scratch / "twice.txt").write_text("\n\n".join(book.read_text() for book in 2 * books))
    refused, whole = run(path, "--method", "lexrank", status=1)[0], run(path)[0]
    print(f"twice the books: lexrank refused after {refused:.2f} s, x{refused / whole:.2f} of a run of auto")


def second_core(pdfs):
    first, second = sorted(os.sched_getaffinity(0))[:2]
    one, two = run(*pdfs, cores=f"{first}"), run(*pdfs, cores=f"{first},{second}")
    print(
        f"{len(pdfs)} PDFs: {two[0]:.2f} s, x{one[0] / two[0]:.2f} on two cores, first after {two[1]:.2f} s"
    )


def features(book, other_book, scratch):
    plain = run(book)[0]
    print(f"{book.name}: {plain:.2f} s. Against that:")
    calls = {"focus": [book, "--focus", "army"], "together with another": [book, other_book, "--together"]}
    for name in ("text", "markdown", "html", "docx", "csv", "json"):
        calls[f"half of it to {name}"] = [book, "--percent", 50, "--format", name, "--output", scratch / name]
    paragraphs = "".join(f"<p>{html.escape(part)}</p>" for part in book.read_text().split("\n\n"))
    (scratch / "book.html").write_text(f"<html><body><article>{paragraphs}</article></body></html>")
    (scratch / "book.md").write_bytes(book.read_bytes())
    run(book, "--percent", 100, "--paragraphs", "--output", scratch / "book.docx")
    calls |= {f"from {suffix}": [scratch / f"book{suffix}"] for suffix in (".md", ".html", ".docx")}
    for name, arguments in calls.items():
        print(f"  {name:26}x{run(*arguments)[0] / plain:.1f}")


def highlighting(pdf, scratch):
    plain = run(pdf)[0]
    for length in (["--sentences", 20], ["--percent", 50]):
        taken = run(pdf, *length, "--output", scratch / "highlighted.pdf")[0]
        print(f"{pdf.name}: {plain:.2f} s; highlighting {length[0]} {length[1]} x{taken / plain:.1f}")


def main(data):
    books = sorted(data.glob("books/*.txt"), key=lambda path: -path.stat().st_size)
    pdfs = sorted(path for path in data.glob("pdfs/*.pdf") if not path.name.startswith(("password", "scan")))
    with tempfile.TemporaryDirectory() as scratch:
        ten_times_the_text(books, Path(scratch))
        refusal(books, Path(scratch))
        second_core(pdfs)
        features(*books[:2], Path(scratch))
        highlighting(data / "pdfs/book_619p.pdf", Path(scratch))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
