import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from skimlight import limits
from skimlight.errors import LimitError, ReadError
from skimlight.progress import Cancelled
from skimlight.reading import SUFFIXES, find_documents, read, read_text

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs pipes and links")


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        *((f"a{suffix}", b"", "empty") for suffix in SUFFIXES),
        ("a.txt", b" \n\t\n", "no text"),
        ("a.txt", random.Random(1).randbytes(5000), "binary"),
        ("a.md", b"\x89PNG\r\n\x1a\n", "picture"),
        ("a.txt", b"{\\rtf1 Words.}", "RTF"),
        ("a.pdf", b"<!DOCTYPE html><p>Please sign in.", "web page, not a PDF"),
        ("a.pdf", b"Just words.", "not a PDF"),
        ("a.pdf", b"PK\x03\x04", "ZIP archive"),
        ("a.docx", b"\xd0\xcf\x11\xe0", "old format or with a password"),
        ("a.docx", b"PK\x03\x04 cut off", "damaged or incomplete"),
        ("a.epub", b"PK\x03\x04 cut off", "damaged or incomplete"),
        ("a.XLSX", b"PK\x03\x04", r"\.xlsx are not supported.* \.pdf, \.docx, \.epub"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_fault_is_named(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(ReadError, match=cause):
        read(tmp_path / name)


def test_a_file_without_a_suffix_is_text(tmp_path):
    (tmp_path / "NOTES").write_text("Oars are long.")
    document = read(tmp_path / "NOTES")
    assert (document.name, document.format, document.blocks[0].text) == ("NOTES", "text", "Oars are long.")


def test_a_piped_pdf_is_not_taken_for_text():
    with pytest.raises(ReadError, match="It is a PDF"):
        read_text(b"%PDF-1.4\n1 0 obj")


def test_a_vanished_file(tmp_path):
    with pytest.raises(ReadError, match="not found"):
        read(tmp_path / "gone.txt")


@posix_only
def test_a_pipe_is_refused_without_waiting(tmp_path):
    os.mkfifo(tmp_path / "a.txt")
    with pytest.raises(ReadError, match="pipe"):
        read(tmp_path / "a.txt")


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "a.txt").open("wb") as file:
        file.truncate(limits.MAX_TEXT_BYTES + 1)
    with pytest.raises(LimitError, match="limit for text is 100 MB"):
        read(tmp_path / "a.txt")


def test_too_many_lines_or_pages_are_refused():
    with pytest.raises(LimitError, match="lines"):
        read_text("a\n" * (limits.MAX_LINES + 1))
    with pytest.raises(LimitError, match="pages"):
        read_text("a\f" * (limits.MAX_TEXT_PAGES + 1))


@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.html"])
def test_reading_can_be_cancelled(tmp_path, name):
    def cancel(stage, done, total):
        raise Cancelled

    (tmp_path / name).write_text("Oars are long.")
    with pytest.raises(Cancelled):
        read(tmp_path / name, progress=cancel)


def touch(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).touch()


def test_a_folder_gives_its_documents_in_natural_order(tmp_path):
    wanted = ["b2.TXT", "B10.md", "old_files/a.pdf", "page.html"]
    touch(tmp_path, *wanted, "a.png", ".hidden.txt", ".git/a.txt", "~$open.docx", "page_files/ad.html")
    assert list(find_documents([tmp_path])) == [tmp_path / name for name in wanted]


@posix_only
def test_link_loops_end(tmp_path):
    touch(tmp_path, "in/a.txt")
    (tmp_path / "in/up").symlink_to(tmp_path)
    (tmp_path / "self.txt").symlink_to("self.txt")
    assert list(find_documents([tmp_path])) == [tmp_path / "in/a.txt", tmp_path / "self.txt"]
    with pytest.raises(ReadError, match="symbolic links"):
        read(tmp_path / "self.txt")


def test_a_locked_folder_is_reported_and_the_rest_is_found(tmp_path, monkeypatch):
    touch(tmp_path, "locked/a.txt", "z.txt")
    list_folder = Path.iterdir

    def refuse_locked(path):
        if path.name == "locked":
            raise PermissionError
        return list_folder(path)

    monkeypatch.setattr(Path, "iterdir", refuse_locked)
    assert list(find_documents([tmp_path])) == [tmp_path / "locked", tmp_path / "z.txt"]
    with pytest.raises(ReadError, match="Permission"):
        read(tmp_path / "locked")


def test_plain_text_loads_no_other_formats_library():
    script = "import sys, skimlight.reading as r; r.read_text('Oars are long.'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert not {"numpy", "lxml", "pyromark", "trafilatura", "pypdfium2"} & set(loaded.split())


@pytest.mark.parametrize(
    ("name", "unit", "count", "limit"),
    [("a.html", "<p>", limits.MAX_TAGS + 1, "tags"), ("a.md", ">", 1_000_000, "levels")],
)
def test_markup_that_would_fill_the_memory_is_refused(tmp_path, name, unit, count, limit):
    (tmp_path / name).write_text(unit * count)
    with pytest.raises(LimitError, match=limit):
        read(tmp_path / name)


@pytest.mark.parametrize("name", ["Licence-2.0", "Notes for Dr. Oak"])
def test_a_dot_in_a_name_is_not_always_a_type(tmp_path, name):
    (tmp_path / name).write_text("The tide is out.")
    assert read(tmp_path / name).blocks[0].text == "The tide is out."


def test_a_single_path_is_not_taken_letter_by_letter():
    assert [path.name for path in find_documents("a.txt")] == ["a.txt"]
