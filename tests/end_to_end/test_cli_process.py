"""What only a real process shows: pipes, terminals, signals and imports."""

import os
import select
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from reportlab.pdfgen.canvas import Canvas

START = "import sys; from skimlight.cli import main; "
COMMAND = [sys.executable, "-c", START + "sys.exit(main())"]
PROSE = "The café roasts its own beans. Roasted beans keep for a month. 咖啡 is on the sign above the beans."

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and pseudo-terminals")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.txt").write_text(PROSE, encoding="utf-8")


def on_terminal(*words, answers=()):
    """The exit status and all that a terminal shows. Each answer is typed at a prompt."""
    import pty

    ours, theirs = pty.openpty()
    process = subprocess.Popen(
        [*COMMAND, *words], stdin=theirs, stdout=theirs, stderr=theirs, start_new_session=True
    )
    os.close(theirs)
    shown, answers = b"", list(answers)
    with suppress(OSError):
        while select.select([ours], [], [], 60)[0] and (chunk := os.read(ours, 4096)):
            shown += chunk
            if shown.endswith(b"skips it): "):
                os.write(ours, answers.pop(0).encode() + b"\n")
    os.close(ours)
    return process.wait(), shown.decode()


def test_a_pipe_gets_utf8_and_no_progress_and_qt_stays_unloaded():
    script = START + "main(); sys.exit(any('PySide' in name for name in sys.modules))"
    legacy = os.environ | {"PYTHONIOENCODING": "ascii", "LC_ALL": "C"}
    run = subprocess.run(
        [sys.executable, "-c", script, "-"], input=PROSE.encode(), capture_output=True, env=legacy
    )
    assert (run.returncode, run.stderr) == (0, b"")
    assert "咖啡" in run.stdout.decode()


def test_help_does_not_wait_for_numpy():
    script = "import sys, skimlight.cli.command; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@posix
def test_a_closed_pipe_is_a_clean_exit():
    with subprocess.Popen([*COMMAND, "a.txt"], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@posix
def test_a_closed_standard_error_does_not_cost_the_summary():
    run = subprocess.run(
        ["sh", "-c", '"$@" 2>&-', "sh", *COMMAND, "gone.txt", "a.txt"], stdout=subprocess.PIPE
    )
    assert (run.returncode, b"beans" in run.stdout) == (1, True)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_behind_standard_output_gets_one_line():
    with Path("/dev/full").open("wb") as full:
        run = subprocess.run([*COMMAND, "a.txt"], stdout=full, stderr=subprocess.PIPE)
    assert (run.returncode, run.stderr) == (
        1,
        b"skimlight-cli: a.txt to standard output: The disk is full.\n",
    )


@posix
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_is_quiet_and_leaves_no_draft(number):
    words = ["a.txt", "gone.txt", "-", "--output", "digest.md"]
    with subprocess.Popen([*COMMAND, *words], stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert b"gone.txt" in process.stderr.readline()
        assert list(Path().glob(".skimlight*"))
        process.send_signal(number)
        assert (process.stderr.read(), process.wait()) == (b"", 128 + number)
    assert list(Path().iterdir()) == [Path("a.txt")]


@posix
def test_a_terminal_shows_progress_and_no_escape_sequence():
    name = "b\x1b]0;title\x07.txt"
    Path(name).write_text(f"The \x1b[31mred beans are raw. {PROSE}", encoding="utf-8")
    status, shown = on_terminal(name, "a.txt", "--sentences", "9")
    assert (status, "[1/2] b" in shown, "red beans" in shown) == (0, True, True)
    assert not {"\x1b", "\x07"} & set(shown)
    left_on_screen = [line.rsplit("\r", 1)[-1] for line in shown.split("\r\n")]
    assert not any("[1/2]" in line or "[2/2]" in line for line in left_on_screen)


@posix
def test_a_binary_format_never_reaches_a_terminal():
    status, shown = on_terminal("a.txt", "--format", "docx")
    assert (status, "--output" in shown) == (2, True)


@posix
def test_a_terminal_is_asked_for_a_password_until_it_fits():
    canvas = Canvas("locked.pdf", encrypt="sesame")
    canvas.drawString(72, 400, "The safe holds the recipe for the house blend of beans.")
    canvas.save()
    status, shown = on_terminal("locked.pdf", answers=["barley", "sesame"])
    assert (status, shown.count("Password for locked.pdf"), "house blend" in shown) == (0, 2, True)
    assert "sesame" not in shown
    assert on_terminal("locked.pdf", answers=[""])[0] == 1


@posix
def test_the_file_behind_standard_input_is_not_overwritten():
    with Path("a.txt").open("rb") as source:
        run = subprocess.run([*COMMAND, "-", "-o", "a.txt"], stdin=source, capture_output=True)
    assert (run.returncode, Path("a.txt").read_text(encoding="utf-8")) == (1, PROSE)


@posix
def test_the_file_behind_standard_output_is_not_replaced():
    Path("log").write_bytes(b"earlier\n")
    with Path("log").open("ab") as log:
        subprocess.run([*COMMAND, "a.txt", "-o", "/dev/stdout"], stdout=log, check=True)
    assert Path("log").read_bytes().startswith(b"earlier\na.txt\n")
