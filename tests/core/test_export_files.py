import errno
import os
import stat

import pytest
from export_samples import PROSE, SENTENCES, report, summary_of

from skimlight import Cancelled, ExportError, export, render
from skimlight.exporting import export_into

posix = pytest.mark.skipif(os.name != "posix", reason="needs links and permission bits")


@pytest.fixture
def older(tmp_path):
    path = tmp_path / "older.txt"
    path.write_text(PROSE, encoding="utf-8")
    return path


def untouched(path):
    return path.read_text(encoding="utf-8") == PROSE and not list(path.parent.glob(".skimlight*"))


def test_the_suffix_gives_the_format(tmp_path):
    summary = summary_of()
    export(summary, tmp_path / "a.MD")
    assert (tmp_path / "a.MD").read_bytes() == render(summary, "markdown")
    with pytest.raises(ValueError, match="does not tell the format"):
        export(summary, tmp_path / "a.rtf")
    with pytest.raises(ValueError, match="markdown"):
        render(summary, "rtf")


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only")])
def test_a_failed_write_names_its_cause_and_leaves_the_older_file(older, monkeypatch, code, cause):
    def fail(descriptor):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(ExportError, match=cause):
        export(summary_of(), older)
    assert untouched(older)


def test_cancelling_leaves_the_older_file(older):
    def cancel(*report):
        raise Cancelled

    with pytest.raises(Cancelled):
        export(summary_of(), older, "json", progress=cancel)
    assert untouched(older)


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(ExportError, match="folder does not exist"):
        export(summary_of(), tmp_path / "gone" / "a.txt")


@pytest.mark.parametrize("link", [None, pytest.param(os.symlink, marks=posix), os.link])
def test_a_source_is_never_overwritten(older, link):
    target = older
    if link:
        link(older, target := older.with_name("alias.txt"))
    with pytest.raises(ExportError, match="source"):
        export([summary_of(), summary_of(report(path=older))], target)
    assert untouched(older)


@posix
def test_a_replaced_file_keeps_its_links_and_permissions(older):
    older.chmod(0o600)
    alias = older.with_name("alias.txt")
    alias.symlink_to(older)
    export(summary_of(), alias)
    assert alias.is_symlink()
    assert older.read_text(encoding="utf-8").startswith("The Weir Report")
    assert stat.S_IMODE(older.stat().st_mode) == 0o600


def test_a_folder_export_replaces_nothing(tmp_path):
    source = report(path=tmp_path / "weir.pdf")
    first, second = summary_of(source, picks=[0]), summary_of(source, picks=[1])
    paths = [export_into(summary, tmp_path / "new")[0] for summary in (first, second, first)]
    assert [path.name for path in paths] == ["weir-summary.txt", "weir-summary-2.txt", "weir-summary.txt"]
    assert SENTENCES[0] in paths[0].read_text(encoding="utf-8")
    assert len(list((tmp_path / "new").iterdir())) == 2


@pytest.mark.parametrize("title", ["../../up", "a/b\\c: d?", ".", "长" * 300, "\x1b[31m"])
def test_any_title_gives_a_name_inside_the_folder(tmp_path, title):
    (path,) = export_into(summary_of(report(title=title)), tmp_path)
    assert list(tmp_path.iterdir()) == [path]
    assert path.name.isprintable()
    assert not path.name.startswith(".")
