"""The store loses nothing, and overwrites nothing that it can't read."""

import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from skimlight_desktop.library.entry import Entry
from skimlight_desktop.library.store import FILE_NAME, FORMAT_VERSION, Store


@pytest.fixture
def path(tmp_path):
    """A store with 200 entries."""
    store = Store(tmp_path / "store")
    store.save(Entry(f"note {number}") for number in range(200))
    store.close()
    return tmp_path / "store" / FILE_NAME


def run_sql(statement):
    def change(path):
        with closing(sqlite3.connect(path)) as database:
            database.executescript(statement)

    return change


def overwrite_middle(path):
    data = path.read_bytes()
    path.write_bytes(data[:8192] + b"\xff" * 8192 + data[16384:])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b"not a database" * 50), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "damaged"),
        (overwrite_middle, "damaged"),
        (run_sql("UPDATE entries SET record = '{}' WHERE rowid = 7"), "damaged"),
        (run_sql("UPDATE entries SET record = CAST(x'ff' AS TEXT) WHERE rowid = 7"), "damaged"),
        (run_sql("DROP TABLE preferences"), "damaged"),
        (run_sql(f"PRAGMA user_version = {FORMAT_VERSION + 1}"), "newer"),
    ],
)
def test_a_damaged_or_newer_file_is_kept_aside(path, spoil, cause):
    spoil(path)
    spoilt = path.read_bytes()
    with closing(Store(path.parent)) as store:
        assert store.entries == []
        store.save([Entry("new")])
    [aside] = set(path.parent.iterdir()) - {path}
    assert aside.read_bytes() == spoilt
    assert cause in store.warning
    assert str(aside) in store.warning
    with closing(Store(path.parent)) as store:
        assert ([entry.name for entry in store.entries], store.warning) == (["new"], "")
        store.clear()
    assert not aside.exists()


@pytest.mark.skipif(os.name != "posix", reason="the user's folder is private by itself")
def test_only_the_user_can_read_it(path):
    assert (path.stat().st_mode & 0o777, path.parent.stat().st_mode & 0o777) == (0o600, 0o700)


def test_without_a_folder_it_works_from_memory_and_says_so(tmp_path):
    (tmp_path / "file").touch()
    with closing(Store(tmp_path / "file" / "store")) as store:
        store.save_pasted(entry := Entry("note"), "Some text.")
        assert store.pasted(entry) == "Some text."
    assert "Nothing will be remembered" in store.warning


def test_a_full_disk_is_reported_and_the_old_entries_stay(path, qtbot):
    with closing(Store(path.parent)) as store:
        store.flush()
        store._database.execute("PRAGMA max_page_count = 1")
        with qtbot.waitSignal(store.failed) as failure:
            store.save_pasted(store.entries[0], "long " * 100_000)
    assert "disk is full" in failure.args[0]
    with closing(Store(path.parent)) as store:
        assert len(store.entries) == 200


def test_a_removed_text_is_gone_from_the_file_once_it_closes(path):
    with closing(Store(path.parent)) as store:
        store.save_pasted(store.entries[0], "A private remark.")
        store.delete(store.entries[:1])
        assert store.pasted(store.entries[0]) == "A private remark."
    assert b"private" not in path.read_bytes()


WRITER = """
import itertools, pathlib, sys
from skimlight_desktop.library.store import Store
store = Store(pathlib.Path(sys.argv[1]))
for place in itertools.count(1):
    for entry in store.entries:
        entry.place = place
    store.save(store.entries)
    store.flush()
    if place == 2:
        print(flush=True)
"""


@pytest.mark.parametrize("delay", [0, 0.013, 0.031])
def test_a_kill_in_mid_write_leaves_it_whole(path, delay):
    with subprocess.Popen([sys.executable, "-c", WRITER, path.parent], stdout=subprocess.PIPE) as writer:
        writer.stdout.readline()
        time.sleep(delay)
        writer.kill()
    with closing(Store(path.parent)) as store:
        [place] = {entry.place for entry in store.entries}
        assert (len(store.entries), store.warning) == (200, "")
        assert place >= 2
