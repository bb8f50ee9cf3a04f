"""The summaries to standard output, to one file, or to a file each in a folder."""

from __future__ import annotations

import errno
import os
import sys
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from skimlight.cli.arguments import Call
from skimlight.cli.batch import Batch, name_of
from skimlight.cli.terminal import Terminal
from skimlight.errors import ExportError, SkimlightError
from skimlight.exporting import Options, export, export_into, stream
from skimlight.exporting.files import cause_of

if TYPE_CHECKING:
    from skimlight.ranking.selection import Summary


def deliver(batch: Batch, call: Call, terminal: Terminal) -> None:
    options = Options(
        grouped=call.grouped, paragraphs=call.paragraphs, password=batch.passwords, progress=terminal.progress
    )
    summaries = batch.summaries()
    if call.output and call.into_folder:
        _fill_folder(summaries, call.output, call, options, terminal)
    elif first := next(summaries, None):
        content = chain([first], summaries) if call.several else first
        try:
            if call.output:
                export(content, call.output, call.format.name, spare=batch.sources(), **options)
            else:
                _print(stream(content, call.format.name, **options), terminal)
        except SkimlightError as error:
            name = name_of(first.analysis.documents)
            terminal.fail(_route("" if call.several else name, call.output or "standard output"), error)


def _fill_folder(
    summaries: Iterator[Summary], folder: Path, call: Call, options: Options, terminal: Terminal
) -> None:
    written: set[Path] = set()
    for summary in summaries:
        try:
            written.update(export_into(summary, folder, call.format.name, taken=written, **options))
        except Exception as error:
            terminal.fail(_route(name_of(summary.analysis.documents), folder), error)


def _print(chunks: Iterable[bytes], terminal: Terminal) -> None:
    on_screen = sys.stdout.isatty()
    for chunk in chunks:
        if on_screen:
            terminal.clear()
        try:
            sys.stdout.buffer.write(chunk)
            sys.stdout.buffer.flush()
        except OSError as error:
            # Python would flush what is left once more on its way out, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows reports a closed pipe as the latter
                raise BrokenPipeError from error
            raise ExportError(cause_of(error)) from error
        if on_screen:
            terminal.mid_line = not chunk.endswith(b"\n")


def _route(source: str, target: object) -> str:
    return f"{source} to {target}" if source else str(target)
