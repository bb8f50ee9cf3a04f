"""What is kept between starts: one SQLite file, written in transactions on a thread of its own."""

import json
import sqlite3
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from skimlight_desktop.library.entry import Entry
from skimlight_desktop.library.records import from_record, to_record

FORMAT_VERSION = 1
FILE_NAME = "library.sqlite"
_ASIDE_NAME = "library-set-aside-{}.sqlite"
_SCHEMA = f"""
BEGIN;
CREATE TABLE entries (id TEXT PRIMARY KEY, record TEXT NOT NULL);
CREATE TABLE pasted (id TEXT PRIMARY KEY, text TEXT NOT NULL);
CREATE TABLE vocabularies (id TEXT PRIMARY KEY, words TEXT NOT NULL);
CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL);
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""
_SIGNS_OF_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR}


class _Unusable(Exception):
    """The file is damaged, or of a later format."""


class Store(QObject):
    failed = Signal(str)

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.entries: list[Entry] = []
        self.preferences: dict[str, Any] = {}
        self.warning = ""
        """What the user should know about how the store was found."""
        self._folder = folder
        self._thread = ThreadPoolExecutor(1, "store")
        self._last_change: object = None
        self._unlocked: dict[str, str] = {}
        self._database = self._open()
        self._change(self._drop_orphans)

    @property
    def holds_secrets(self) -> bool:
        """Whether a locked PDF has been read since the start."""
        return bool(self._unlocked)

    def save(self, entries: Iterable[Entry]) -> None:
        copies = [copy(entry) for entry in entries]
        self._write("REPLACE INTO entries VALUES (?, ?)", ((each.id, to_record(each)) for each in copies))

    def delete(self, entries: Iterable[Entry]) -> None:
        """Their texts stay until the store closes, so that a removal can be undone."""
        self._write("DELETE FROM entries WHERE id = ?", [(entry.id,) for entry in entries])

    def save_preferences(self, preferences: dict[str, Any]) -> None:
        """Write those that have changed."""
        changed = [
            (name, encoded)
            for name, value in preferences.items()
            if (encoded := json.dumps(value)) != json.dumps(self.preferences.get(name))
        ]
        if changed:
            self.preferences |= {name: json.loads(encoded) for name, encoded in changed}
            self._write("REPLACE INTO preferences VALUES (?, ?)", changed)

    def save_pasted(self, entry: Entry, text: str) -> None:
        self._write("REPLACE INTO pasted VALUES (?, ?)", [(entry.id, text)])

    def save_vocabulary(self, entry: Entry, words: str) -> None:
        """A locked PDF's words stay in memory."""
        if entry.password is not None:
            self._unlocked[entry.id], words = words, ""
        self._write("REPLACE INTO vocabularies VALUES (?, ?)", [(entry.id, words)])

    def pasted(self, entry: Entry) -> str:
        """Waits for the store's thread, so it is for workers."""
        return "".join(self._read("SELECT text FROM pasted WHERE id = ?", entry.id))

    def containing(self, word: str) -> set[str]:
        """The ids of the documents with this word or part of one. Also for workers."""
        unlocked = {id for id, words in self._unlocked.copy().items() if word in words}
        return unlocked.union(self._read("SELECT id FROM vocabularies WHERE instr(words, ?)", word))

    def clear(self) -> None:
        """Erase everything, with the files that were set aside."""

        def erase() -> None:
            for table in ("entries", "pasted", "vocabularies", "preferences"):
                self._database.execute(f"DELETE FROM {table}")
            self._database.commit()
            self._database.execute("VACUUM")
            for path in self._folder.glob(_ASIDE_NAME.format("*")):
                path.unlink()

        self.preferences, self._unlocked = {}, {}
        self._change(erase)

    def flush(self) -> None:
        """Wait until all changes are on the disk."""
        self._thread.submit(lambda: None).result()

    def close(self) -> None:
        self._change(self._drop_orphans)
        self._thread.shutdown()
        self._database.close()

    def _write(self, statement: str, rows: Iterable[Sequence[str]]) -> None:
        self._change(lambda: self._database.executemany(statement, rows))

    def _change(self, change: Callable[[], object]) -> None:
        def perform() -> None:
            try:
                change()
                if self._last_change is perform:  # changes that queued up share one trip to the disk
                    self._database.commit()
            except (sqlite3.Error, OSError) as error:
                self.failed.emit(self.tr("Your latest changes could not be saved: {}.").format(error))

        self._last_change = perform
        self._thread.submit(perform)

    def _read(self, query: str, value: str) -> list[str]:
        return self._thread.submit(
            lambda: [row[0] for row in self._database.execute(query, [value])]
        ).result()

    def _drop_orphans(self) -> None:
        for table in ("pasted", "vocabularies"):
            self._database.execute(f"DELETE FROM {table} WHERE id NOT IN (SELECT id FROM entries)")

    def _open(self) -> sqlite3.Connection:
        path = self._folder / FILE_NAME
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.touch(mode=0o600)
            try:
                return self._load(path)
            except _Unusable as reason:
                aside = path.rename(path.with_name(_ASIDE_NAME.format(time.time_ns())))
                self.warning = self.tr("{} Skimlight started a new one, and kept the old one as {}").format(
                    reason, aside
                )
                path.touch(mode=0o600)
                return self._load(path)
        except (sqlite3.Error, OSError) as error:
            self.warning = self.tr("Nothing will be remembered this time, as {} can’t be opened: {}.").format(
                path, getattr(error, "strerror", error)
            )
            return self._load(":memory:")

    def _load(self, path: Path | str) -> sqlite3.Connection:
        database = sqlite3.connect(path, check_same_thread=False)
        try:
            self._fill_from(database)
        except Exception:
            database.close()
            raise
        return database

    def _fill_from(self, database: sqlite3.Connection) -> None:
        damaged = _Unusable(self.tr("The saved document list was damaged."))
        try:
            [(version,)] = database.execute("PRAGMA user_version")
            if version > FORMAT_VERSION:
                raise _Unusable(self.tr("The saved document list is from a newer version."))
            if version == 0:
                database.executescript(_SCHEMA)
            database.execute("PRAGMA secure_delete = ON")
            records = database.execute("SELECT id, record FROM entries").fetchall()
            with ThreadPoolExecutor(1) as aside:  # with many rows, each of the two would delay the start
                check = aside.submit(lambda: database.execute("PRAGMA quick_check").fetchall())
                entries = [from_record(*row) for row in records]
            if check.result() != [("ok",)]:
                raise damaged
            rows = database.execute("SELECT name, value FROM preferences")
            self.entries, self.preferences = entries, {name: json.loads(value) for name, value in rows}
        except sqlite3.Error as error:
            # Text that isn't UTF-8 comes without a code.
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _SIGNS_OF_DAMAGE:
                raise damaged from error
            raise
        except (ValueError, KeyError, TypeError) as error:
            raise damaged from error
