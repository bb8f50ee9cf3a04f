import io
import json
import sys
from contextlib import closing
from pathlib import Path

import pytest
from export_samples import PROSE, SENTENCES, write_pdf

import skimlight
from skimlight import log
from skimlight.cli import batch, command
from skimlight.cli.arguments import parse
from skimlight.cli.terminal import Terminal


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("a.txt", "east/b.txt", "west/b.txt"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(PROSE, encoding="utf-8")


@pytest.fixture
def run(capsysbinary):
    def run(*words):
        try:
            status = command.run(words)
        except SystemExit as stop:
            status = stop.code
        out, err = capsysbinary.readouterr()
        return status, out.decode(), err.decode()

    return run


@pytest.fixture
def records(run):
    def records(*words):
        status, out, err = run("--format", "json", *words)
        assert (status, err) == (0, "")
        return [json.loads(line) for line in out.splitlines()]

    return records


def chosen(record):
    return [sentence["text"] for sentence in record["sentences"] if sentence["selected"]]


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"sentences": 2},
        {"words": 40},
        {"percent": 15},
        {"method": "lexrank", "threshold": 0.02, "damping": 0.5, "tolerance": 0.1},
        {"method": "textrank", "focus": "tickets", "sentences": 1},
        {"language": "de"},
    ],
)
def test_each_option_does_what_the_apis_does(records, options):
    words = [word for name, value in options.items() for word in (f"--{name}", str(value))]
    expected = skimlight.render(skimlight.summarize(Path("a.txt"), **options), "json")
    assert records("a.txt", *words) == [json.loads(expected)]


def test_a_background_changes_the_scores(records):
    Path("east/c.txt").write_text(SENTENCES[1])
    expected = skimlight.summarize(Path("a.txt"), background=skimlight.read_background("east"))
    assert records("a.txt", "--background", "east") == [json.loads(skimlight.render(expected, "json"))]
    assert records("a.txt", "--background", "east") != records("a.txt")


def test_summaries_come_in_the_order_of_the_inputs(records, monkeypatch):
    Path("long.txt").write_text(f"{PROSE}\n\n" * 500, encoding="utf-8")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(PROSE.encode("utf-16"))))
    found = records("long.txt", "west", "--sentences", "1", "-", "a.txt", "east")
    names = [Path(record["sources"][0]).as_posix() for record in found]
    assert names == ["long.txt", "west/b.txt", "Standard input", "a.txt", "east/b.txt"]
    assert chosen(found[2]) == chosen(found[3])


@pytest.mark.parametrize(("most_bytes", "started"), [(10**9, 6), (0, 3)])
def test_reading_ahead_is_bounded(monkeypatch, most_bytes, started):
    monkeypatch.setattr(batch, "CORES", 2)
    monkeypatch.setattr(batch, "_FILES_AHEAD", 5)
    monkeypatch.setattr(batch, "_BYTES_AHEAD", most_bytes)
    for number in range(9):
        Path(f"part{number}.txt").write_text(PROSE)
    readings, reading = [], batch._Reading
    monkeypatch.setattr(batch, "_Reading", lambda *given: readings.append(given) or reading(*given))
    with closing(batch.Batch(parse([f"part{number}.txt" for number in range(9)]), Terminal())) as running:
        summaries = running.summaries()
        next(summaries)
        assert len(readings) == started
        assert len(list(summaries)) == 8


def test_together_gives_one_summary(records):
    (record,) = records("a.txt", "east", "--together")
    assert {sentence["source"] for sentence in record["sentences"]} == {0, 1}


def test_a_length_past_all_bounds_is_no_fault(records):
    assert chosen(records("a.txt", "--words", "9" * 400)[0])


def test_a_name_may_start_with_a_dash(records):
    Path("a.txt").rename("-a.txt")
    assert records("--", "-a.txt")[0]["sources"] == ["-a.txt"]


def test_layout_options_reach_the_export(run):
    Path("a.md").write_text(f"# Weir\n\n## Ladder\n\n{SENTENCES[0]} {SENTENCES[1]}\n")
    assert f"\nLadder\n\n{SENTENCES[0]} {SENTENCES[1]}\n" in run("a.md", "--grouped", "--paragraphs")[1]


@pytest.mark.parametrize("mode", [(), ("--together",)])
def test_each_failure_gets_one_line_and_the_rest_go_on(run, mode):
    Path("empty.txt").touch()
    Path("bare").mkdir()
    Path("torn.pdf").write_bytes(b"%PDF-1.7\n1 0 obj")
    status, out, err = run(
        "bare", "empty.txt", "a.txt", "gone\x1b[2J\n.txt", "torn.pdf", "--format", "json", *mode
    )
    assert status == 1
    assert json.loads(out)["sources"] == ["a.txt"]
    assert [line.split(": ")[1] for line in err.splitlines()] == [
        "bare",
        "empty.txt",
        "gone [2J .txt",
        "torn.pdf",
    ]
    assert "went wrong" not in err


def test_an_unexpected_exception_fails_one_file(run, monkeypatch):
    def read(path, **options):
        if path.name == "a.txt":
            raise KeyError(PROSE)
        return skimlight.read(path, **options)

    monkeypatch.setattr(batch, "read", read)
    monkeypatch.setattr(log, "log_path", lambda: Path("log.log"))
    status, out, err = run("a.txt", "east")
    assert (status, out.splitlines()[0]) == (1, "b.txt")
    assert err == "skimlight-cli: a.txt: Something went wrong (KeyError). The details are in log.log\n"


@pytest.mark.parametrize(
    "words",
    [
        "",
        "a.txt --sentences 0",
        "a.txt --sentences 2 --words 9",
        "a.txt --percent 101",
        "a.txt --percent nan",
        "a.txt --damping 2",
        "a.txt --method best",
        "a.txt --language klingon",
        "a.txt --background a.txt",
        "a.txt --output a.rtf",
        "a.txt east --output both.pdf",
        "a.txt --\x1b[2J",
        "- -",
    ],
)
def test_a_wrong_call_exits_with_2(run, words):
    status, out, err = run(*words.split())
    assert (status, out, len(err.splitlines())) == (2, "", 2)
    assert "\x1b" not in err


def test_a_locked_pdf_takes_its_password(run):
    write_pdf("locked.pdf", encrypt="sesame")
    status, _, err = run("locked.pdf")
    assert (status, "--password" in err) == (1, True)
    assert run("locked.pdf", "--password", "sesame", "--output", "copy.pdf") == (0, "", "")
    assert b"/Highlight" in Path("copy.pdf").read_bytes()


def test_one_output_file_is_a_digest(run):
    assert run("east", "a.txt", "--output", "all.md") == (0, "", "")
    lines = Path("all.md").read_text(encoding="utf-8").splitlines()
    assert [line for line in lines if line.startswith("# ")] == ["# b.txt", "# a.txt"]


def test_an_output_folder_gets_a_file_each_though_names_are_the_same(run):
    for _ in range(2):
        assert run("a.txt", "east", "west", "--output", "out", "--format", "html") == (0, "", "")
    names = {path.name for path in Path("out").iterdir()}
    assert names == {"a-summary.html", "b-summary.html", "b-summary-2.html"}


@pytest.mark.parametrize(
    "words",
    [
        "a.txt -o a.txt",
        "a.txt odd.txt -o odd.txt",
        "a.txt east -o east/b.txt",
        "a.txt --background . -o east/b.txt",
    ],
)
def test_no_input_is_overwritten_not_even_an_unreadable_one(run, words):
    Path("odd.txt").write_bytes(bytes(100))
    before = {path: path.read_bytes() for path in Path().rglob("*.txt")}
    status, _, err = run(*words.split())
    assert (status, "never overwritten" in err) == (1, True)
    assert before == {path: path.read_bytes() for path in Path().rglob("*.txt")}


@pytest.mark.parametrize("output", ["east/", "east/short/"])
def test_a_second_run_does_not_summarize_the_first_ones_summaries(run, output):
    assert run("east", "-o", output) == run("east", "-o", output) == (0, "", "")
    assert {path.name for path in Path("east").rglob("*.txt")} == {"b.txt", "b-summary.txt"}


def test_an_older_output_stays_if_nothing_can_be_read(run):
    assert run("gone.txt", "lost.txt", "-o", "a.txt")[0] == 1
    assert Path("a.txt").read_text(encoding="utf-8") == PROSE


def test_version(run):
    status, out, _ = run("--version")
    assert (status, out.split()[0], out.count(".")) == (0, "Skimlight", 2)
