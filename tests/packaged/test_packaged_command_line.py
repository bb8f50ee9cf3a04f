"""Each library that `skimlight-cli` loads late, or that has data files, made it into the build."""

import json
import subprocess
from importlib.metadata import version
from pathlib import Path

import docx
import pypdf
import pytest
from packaged_samples import SENTENCES, WRITERS

from skimlight import exporting, reading
from skimlight.options import Method


def run(programs, *arguments):
    done = subprocess.run([programs / "skimlight-cli", *arguments], capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def summarize(programs, *arguments):
    return json.loads(run(programs, "--format", "json", "--sentences", "2", *arguments))


def candidates(summary):
    return [sentence["text"] for sentence in summary["sentences"] if sentence["score"] is not None]


def picks(summary):
    return [sentence["text"] for sentence in summary["sentences"] if sentence["selected"]]


def test_it_knows_its_version(programs):
    assert version("skimlight") in run(programs, "--version")


@pytest.mark.parametrize("name", reading.formats.FORMATS)
def test_it_reads_each_format(programs, name):
    path = Path("bees").with_suffix(reading.formats.FORMATS[name].suffixes[0])
    WRITERS[name](path)
    summary = summarize(programs, path)
    assert candidates(summary) == SENTENCES
    assert len(picks(summary)) == 2


@pytest.mark.parametrize("name", exporting.formats.FORMATS)
def test_it_writes_each_format(frozen, pdf, name):
    path = Path("summary").with_suffix(exporting.formats.FORMATS[name].suffixes[0])
    run(frozen, pdf, "--sentences", "1", "--format", name, "--output", path)
    if name == "docx":
        text = " ".join(paragraph.text for paragraph in docx.Document(path).paragraphs)
    elif name == "highlighted-pdf":
        (highlight,) = pypdf.PdfReader(path).pages[0].annotations
        text = highlight.get_object()["/Contents"]
    else:
        text = path.read_text(encoding="utf-8")
    assert any(sentence in text for sentence in SENTENCES)


@pytest.mark.parametrize("method", Method)
def test_it_ranks_by_each_method(frozen, pdf, method):
    summary = summarize(frozen, pdf, "--method", method, "--focus", "harvest")
    assert summary["method"] == method
    assert SENTENCES[6] in picks(summary)


def test_a_locked_pdf_stays_locked(frozen, pdf):
    locked = pypdf.PdfWriter(clone_from=pdf)
    locked.encrypt("clover", algorithm="AES-256")
    locked.write("locked.pdf")
    run(frozen, "locked.pdf", "--password", "clover", "--sentences", "2", "--output", "marked.pdf")
    assert len(pypdf.PdfReader("marked.pdf", password="clover").pages[0].annotations) == 2


RUSSIAN = [
    "Пчёлам на городской крыше нужны защита от ветра и чистая вода.",
    "Низкая стена рядом с ульем хорошо защищает пчёл от ветра.",
    "Липы на бульваре цветут около трёх недель в начале лета.",
    "Первого урожая мёда хватило на девятнадцать больших банок.",
]
JAPANESE = [
    "屋上で蜜蜂を飼うには、風よけときれいな水が必要です。",
    "巣箱のそばの低い壁が、蜜蜂を強い風から守ります。",
    "通りの木は、六月に三週間ほど花を咲かせます。",
    "最初の収穫では、十九本の瓶がいっぱいになりました。",
]


@pytest.mark.parametrize(
    ("language", "sentences", "encoding", "focus"),
    [("ru", RUSSIAN, "cp1251", "мёд"), ("ja", JAPANESE, "shift_jis", "収穫")],
    ids=["ru", "ja"],
)
def test_it_handles_other_languages(programs, language, sentences, encoding, focus):
    path = Path(f"{focus}.txt")
    path.write_text(" ".join(sentences), encoding=encoding)
    summary = summarize(programs, path, "--focus", focus)
    assert summary["language"] == language
    assert candidates(summary) == sentences
    assert sentences[3] in picks(summary)
