"""The inputs into summaries, in order. A file that fails is reported, and the rest carry on."""

from __future__ import annotations

import sys
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from skimlight.cli.arguments import STANDARD_STREAM, Call
from skimlight.cli.libraries import load_scipy, rehearse
from skimlight.cli.terminal import SECONDS_BETWEEN_REPORTS, Terminal
from skimlight.document import Document
from skimlight.errors import PasswordError, ReadError
from skimlight.exporting import has_proposed_name
from skimlight.helpers.pool import CORES, text_pool
from skimlight.limits import MAX_TEXT_BYTES
from skimlight.progress import Cancelled, Progress, Stage
from skimlight.reading import find_documents, read, read_text

if TYPE_CHECKING:
    from skimlight.ranking.selection import Summary

# PDFs are read in helper processes, so threads that wait for them keep every core busy.
# They go on while a long file holds up the line, until this much is waiting.
_FILES_AHEAD, _BYTES_AHEAD = 16, 50_000_000
_STANDARD_INPUT = "Standard input"


class _Reading:
    """One file on its way in, on another thread."""

    def __init__(self, pool: ThreadPoolExecutor, path: Path, password: str | None) -> None:
        self._state = (Stage.READING, 0, 0)
        self.cancelled, self.size = False, 0
        with suppress(OSError):  # reading names the cause
            self.size = path.stat().st_size
        self._future = pool.submit(read, path, password=password, progress=self._note)

    @property
    def is_done(self) -> bool:
        return self._future.done()

    def result(self, progress: Progress) -> Document:
        progress(*self._state)
        while not wait([self._future], SECONDS_BETWEEN_REPORTS).done:
            progress(*self._state)
        return self._future.result()

    def _note(self, stage: Stage, done: int, total: int) -> None:
        if self.cancelled:
            raise Cancelled
        self._state = stage, done, total


class Batch:
    def __init__(self, call: Call, terminal: Terminal) -> None:
        self._call, self._terminal = call, terminal
        self._inputs = [found for path in call.paths for found in self._find(path)]
        self.passwords: dict[int, str] = {}
        """For the latest summary's sources."""
        self._readers, self._aside = ThreadPoolExecutor(CORES), ThreadPoolExecutor(1)
        self._ahead: deque[_Reading] = deque()
        self._unread = filter(None, self._inputs)

    def sources(self) -> Iterator[Path]:
        """Every file that is read, or tried. Standard input may be redirected from one."""
        yield from (path or Path("/dev/stdin") for path in self._inputs)
        if self._call.background:
            yield from find_documents(self._call.background)

    def close(self) -> None:
        for reading in self._ahead:
            reading.cancelled = True
        self._readers.shutdown(cancel_futures=True)
        self._aside.shutdown()

    def summaries(self) -> Iterator[Summary]:
        call, terminal = self._call, self._terminal
        # The first file has the other cores to itself while NumPy and SciPy load, so it shows soon.
        self._read_ahead(1)
        load_scipy()
        from skimlight.api import analyze, rank, read_background, select
        from skimlight.ranking.ahead import work_ahead
        from skimlight.ranking.forecast import refuse_hopeless

        settings = call.settings
        if self._ahead and not self._ahead[0].is_done:
            rehearse(settings)
        if call.background:
            terminal.subject = str(call.background)
            try:
                background = read_background(
                    call.background, language=call.language, progress=terminal.progress
                )
            except Exception as error:
                terminal.fail(call.background, error)
                return
            settings = replace(settings, background=background)

        opened = self._documents()
        for group in filter(None, [list(opened)]) if call.together else ([one] for one in opened):
            documents = [document for document, _ in group]
            self.passwords.clear()
            self.passwords.update((source, word) for source, (_, word) in enumerate(group) if word)
            if len(group) > 1:
                terminal.subject = name_of(documents)
            try:
                refuse_hopeless(documents, settings, call.language)
                analysis = analyze(documents, language=call.language, progress=terminal.progress)
                if not self._ahead:
                    text_pool.dismiss_idle()  # its memory is free for the ranking
                ahead = self._aside.submit(work_ahead, analysis, settings.method)
                ranking = rank(analysis, settings, progress=terminal.progress)
                ahead.result()
                yield select(ranking, call.length)
            except Exception as error:
                terminal.fail(name_of(documents), error)

    def _find(self, path: str) -> list[Path | None]:
        """The files that a path stands for; None is standard input."""
        if path == STANDARD_STREAM:
            return [None]
        found: list[Path | None] = [
            file for file in find_documents(path) if file == Path(path) or not self._is_earlier_output(file)
        ]
        if not found:
            self._terminal.fail(path, ReadError("The folder holds no documents of a type that can be read."))
        return found

    def _is_earlier_output(self, file: Path) -> bool:
        """Running a call again must not summarize the summaries that it wrote among its inputs."""
        output = self._call.output
        return bool(output and has_proposed_name(file) and file.parent.resolve() == output.resolve())

    def _documents(self) -> Iterator[tuple[Document, str | None]]:
        for number, path in enumerate(self._inputs, 1):
            place = f"[{number}/{len(self._inputs)}] " * (len(self._inputs) > 1)
            self._terminal.subject = place + (path.name if path else _STANDARD_INPUT)
            try:
                yield self._next_file(path) if path else (self._standard_input(), None)
            except PasswordError as error:
                self._terminal.fail(path, error, "" if self._call.password else "Give it with --password.")
            except Exception as error:
                self._terminal.fail(path or _STANDARD_INPUT, error)

    def _read_ahead(self, files: int) -> None:
        ahead = self._ahead
        while len(ahead) < files and (len(ahead) < CORES or sum(r.size for r in ahead) < _BYTES_AHEAD):
            if not (path := next(self._unread, None)):
                break
            ahead.append(_Reading(self._readers, path, self._call.password))

    def _next_file(self, path: Path) -> tuple[Document, str | None]:
        password, progress = self._call.password, self._terminal.progress
        try:
            return self._ahead[0].result(progress), password
        except PasswordError as error:
            return self._unlock(path, error)
        finally:
            self._ahead.popleft().cancelled = True
            self._read_ahead(_FILES_AHEAD)

    def _unlock(self, path: Path, refusal: PasswordError) -> tuple[Document, str]:
        again = False
        while password := self._terminal.ask_password(str(path), again=again):
            try:
                return read(path, password=password, progress=self._terminal.progress), password
            except PasswordError as error:
                refusal, again = error, True
        raise refusal

    def _standard_input(self) -> Document:
        # One byte past the limit is enough for a refusal, also of a stream without end.
        content = sys.stdin.buffer.read(MAX_TEXT_BYTES + 1) if sys.stdin else b""
        return read_text(content, name=_STANDARD_INPUT, progress=self._terminal.progress)


def name_of(documents: Sequence[Document]) -> str:
    first, *others = documents
    return f"{first.path or first.name}" + f" and {len(others)} more" * bool(others)
