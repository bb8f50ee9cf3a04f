"""A long text is read and split in a helper process, with the same results and messages."""

import pytest

import skimlight
from skimlight import Cancelled, ReadError, Stage, analysis, reading
from skimlight.helpers import pool

PARTS = "# Locks\n\nA lock lifts boats. Its gates are oak.\n\n## Weirs\n\n- A weir holds water.\n\n"


@pytest.fixture
def long_from(monkeypatch):
    def set_size(size):
        monkeypatch.setattr(pool, "LONG_TEXT", size)
        monkeypatch.setattr(reading, "LONG_TEXT", size)
        monkeypatch.setattr(analysis, "LONG_TEXT", size)

    return set_size


def test_a_helper_gives_the_same_sentences(tmp_path, long_from):
    (path := tmp_path / "locks.md").write_text(PARTS * 2000)
    here = list(skimlight.analyze(skimlight.read(path)).sentences)
    long_from(1)
    document = skimlight.read(path)
    assert list(skimlight.analyze(document).sentences) == here
    assert (document.name, document.path, document.format) == ("locks.md", path, "markdown")
    assert pool.text_pool.idle


def test_a_helper_names_the_cause(tmp_path, long_from):
    long_from(1)
    (path := tmp_path / "blank.txt").write_text(" \n" * 50)
    with pytest.raises(ReadError, match="no text"):
        skimlight.read(path)


@pytest.mark.parametrize("stage", [Stage.READING, Stage.ANALYZING])
def test_cancelling_ends_the_helper(tmp_path, long_from, stage):
    long_from(1)
    (path := tmp_path / "locks.md").write_text(PARTS)

    def cancel(now, *_):
        if now is stage:
            raise Cancelled

    with pytest.raises(Cancelled):
        skimlight.summarize(path, progress=cancel)
    assert not pool.text_pool.working


def test_work_goes_on_after_the_idle_helpers_are_dismissed(tmp_path, long_from):
    long_from(1)
    (path := tmp_path / "locks.md").write_text(PARTS)
    before = skimlight.read(path).blocks
    dismissed = list(pool.text_pool.idle)
    pool.text_pool.dismiss_idle()
    assert skimlight.read(path).blocks == before
    assert dismissed
    assert all(helper.process.wait(20) for helper in dismissed)
