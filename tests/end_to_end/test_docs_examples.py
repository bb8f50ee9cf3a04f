"""Runs the Python and the `skimlight-cli` examples of the README and every docs page.

Each page runs in a folder of its own, where the documents and folders that it names are made up first.
"""

import json
import re
import shlex
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from textwrap import wrap

import docx
import pytest
from markdown_it import MarkdownIt
from reportlab.pdfgen.canvas import Canvas

import skimlight
from skimlight.cli import command
from skimlight.exporting.formats import FORMATS
from skimlight_resources import SAMPLE

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
CALL = re.compile(
    r"^(?:\$ )?(?:uv run |python packaging/dev\.py )?(?:\S*/)?skimlight-cli(?= )(.*)", re.MULTILINE
)
INPUT = re.compile(r"[\w-]+(?:/[\w-]+)*(?:\.(?:pdf|txt|md|docx)|/)")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text(encoding="utf-8"))


def examples(page, *languages):
    return [token.content for token in tokens(page) if token.type == "fence" and token.info in languages]


def calls(page):
    script = "".join(examples(page, "", "sh", "bash", "shell", "console")).replace("\\\n", " ")
    return [shlex.split(line, comments=True) for line in CALL.findall(script)]


def make_up(name, paragraphs):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.suffix:
        make_up(path / "first.pdf", paragraphs[::2])
        make_up(path / "second.pdf", paragraphs[1::2])
    elif path.suffix == ".pdf":
        canvas = Canvas(str(path))
        for paragraph in paragraphs:
            for index, line in enumerate(wrap(paragraph, 70)):
                canvas.drawString(72, 600 - 15 * index, line)
            canvas.showPage()
        canvas.save()
    elif path.suffix == ".docx":
        file = docx.Document()
        for paragraph in paragraphs:
            file.add_paragraph(paragraph)
        file.save(path)
    else:
        path.write_text("\n\n".join(paragraphs), encoding="utf-8")


@pytest.fixture
def paragraphs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return [block.text for block in skimlight.read(SAMPLE).blocks if block.role == "body"][:8]


@pytest.mark.parametrize("page", [page for page in PAGES if calls(page)], ids=lambda page: page.name)
def test_command_line_examples_succeed(page, paragraphs, monkeypatch, capsysbinary):
    for words in calls(page):
        for before, word in zip(["", *words], words, strict=False):
            if before == "--background" or (INPUT.fullmatch(word) and before not in ("-o", "--output", ">")):
                make_up(word, paragraphs)
        with ExitStack() as files:
            if "<" in words:
                monkeypatch.setattr(
                    sys, "stdin", files.enter_context(Path(words[words.index("<") + 1]).open())
                )
            own = words[: next((n for n, word in enumerate(words) if word in ("<", ">", "|")), None)]
            try:
                status = command.run(own)
            except SystemExit as stop:
                status = stop.code
        assert (status, capsysbinary.readouterr().err) == (0, b""), words


@pytest.mark.parametrize(
    "page", [page for page in PAGES if examples(page, "python")], ids=lambda page: page.name
)
def test_python_examples_run(page, paragraphs):
    script = "\n".join(["import skimlight", *examples(page, "python")])
    for name in set(re.findall(f'"({INPUT.pattern})"', script)):
        make_up(name, paragraphs)
    run = subprocess.run([sys.executable, "-X", "utf8", "-W", "error", "-c", script], capture_output=True)
    assert (run.returncode, run.stderr.decode()) == (0, "")


@each_page
def test_links_and_scripts_exist(page):
    inline = [child for token in tokens(page) for child in token.children or ()]
    targets = [child.attrs.get("href") or child.attrs.get("src") or "" for child in inline]
    paths = [page.parent / target.partition("#")[0] for target in targets if ":" not in target]
    scripts = re.findall(r"python ((?:packaging|tests)/\S+\.py)", page.read_text(encoding="utf-8"))
    assert [path for path in (*paths, *(ROOT / script for script in scripts)) if not path.exists()] == []


def test_the_json_example_has_the_real_keys():
    (shown,) = map(json.loads, examples(ROOT / "docs" / "exports.md", "json"))
    real = json.loads(skimlight.render(skimlight.summarize(SAMPLE), "json"))
    assert (list(shown), list(shown["sentences"][0])) == (list(real), list(real["sentences"][0]))


def test_every_option_format_and_function_is_documented(capsys):
    with pytest.raises(SystemExit):
        command.run(["--help"])
    wanted = {
        "command-line.md": re.findall(r"--\w+", capsys.readouterr().out),
        "exports.md": [f"`{name}`" for name in (*FORMATS, *skimlight.Role)],
        "api.md": [f"{name}(" for name in dir(skimlight) if name.islower()],
    }
    for page, names in wanted.items():
        text = (ROOT / "docs" / page).read_text(encoding="utf-8")
        assert [name for name in names if name not in text] == []
