"""The command line's words into checked values. A wrong call ends here, with status 2."""
# ruff: noqa: PTH110, PTH112 (unlike pathlib, os.path takes an unreachable path for a missing one)

import argparse
import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NoReturn

from skimlight.exporting.formats import FORMATS, Format, format_of
from skimlight.exporting.wording import plain
from skimlight.language.detection import checked_language
from skimlight.options import Length, Method, Settings, Unit

PROGRAM = "skimlight-cli"
STANDARD_STREAM = "-"


@dataclass(frozen=True)
class Call:
    paths: list[str]
    together: bool
    length: Length | None
    settings: Settings
    background: Path | None
    language: str | None
    password: str | None = field(repr=False)
    format: Format
    grouped: bool
    paragraphs: bool
    output: Path | None
    into_folder: bool
    several: bool
    """Whether the call can give more than one summary, or more than one highlighted copy."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {plain(message)}\nSee {self.prog} --help for the usage.\n")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version  # slow to load, so not left to argparse's own action

        print(f"Skimlight {version('skimlight')}")
        parser.exit()


def parse(words: Sequence[str]) -> Call:
    parser = _parser()
    # Intermixed parsing lets options stand between paths, but would drop the meaning of "--".
    given = parser.parse_args(words) if "--" in words else parser.parse_intermixed_args(words)
    try:
        return _call(given)
    except ValueError as error:
        parser.error(str(error))


def _parser() -> _Parser:
    parser = _Parser(
        prog=PROGRAM,
        usage="%(prog)s PATH... [options]",
        description="Find the sentences of a document that matter. Every sentence is the author's own.",
        epilog="The exit status is 1 if a file could not be read or written, and 2 for a wrong call.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("paths", nargs="+", metavar="PATH", help="files, folders, or - for standard input; one summary each")
    add("--version", action=_Version, nargs=0, help="show the version and exit")

    add = parser.add_argument_group("input").add_argument
    add("--together", action="store_true", help="make one summary of them all")
    add("--language", metavar="CODE", help="an ISO 639-1 code such as de (default: detected)")
    add("--password", metavar="TEXT", help="for locked PDFs (default: asked for on a terminal)")

    lengths = parser.add_argument_group("length (default: 3 to 20 sentences, by the document's size)")
    add = lengths.add_mutually_exclusive_group().add_argument
    add("--sentences", type=int, metavar="N", help="N sentences")
    add("--words", type=int, metavar="N", help="as near to N words as whole sentences allow")
    add("--percent", type=float, metavar="P", help="P percent of the sentences")

    add = parser.add_argument_group("ranking").add_argument
    add("--focus", default="", metavar="TEXT", help="favour the sentences about these words")
    methods = [method.value for method in Method]
    add("--method", choices=methods, default=Settings.method, metavar="M", help=", ".join(methods))
    for name, meaning in (
        ("threshold", "the similarity above which lexrank and degree link two sentences"),
        ("damping", "the chance that the random walk follows a link"),
        ("tolerance", "the change in the scores at which the power method stops"),
    ):
        default = getattr(Settings, name)
        add(f"--{name}", type=float, default=default, metavar="X", help=f"{meaning} (default: {default})")
    add("--background", type=Path, metavar="FOLDER", help="weigh words by their rarity in these documents")

    add = parser.add_argument_group("output").add_argument
    add("--format", choices=FORMATS, metavar="F", help=", ".join(FORMATS))
    add("-o", "--output", metavar="PATH", help="a file, whose suffix gives the default format, or a folder")
    add("--grouped", action="store_true", help="set the sentences under the document's own headings")
    add("--paragraphs", action="store_true", help="write paragraphs in place of bullets")
    return parser


def _call(given: argparse.Namespace) -> Call:
    if given.paths.count(STANDARD_STREAM) > 1:
        raise ValueError("Standard input can be read only once.")
    if "" in (*given.paths, given.output):
        raise ValueError("A path is empty.")
    if given.background and not os.path.isdir(given.background):
        raise ValueError(f"The background “{given.background}” is not a folder.")
    format = FORMATS[given.format or "text"]
    many_inputs = len(given.paths) > 1 or os.path.isdir(given.paths[0])
    several = many_inputs and (not given.together or format.copies_source)

    output = None if given.output in (None, STANDARD_STREAM) else Path(given.output)
    into_folder = output is not None and (
        os.path.isdir(output)
        or given.output.endswith(("/", os.sep))
        or (several and not output.suffix and not os.path.exists(output))
    )
    if output and output.suffix and not into_folder and not given.format:
        if not (by_suffix := format_of(output)):
            raise ValueError(f"The suffix {output.suffix} is no export format's. Add --format to choose one.")
        format = by_suffix
    if format.copies_source and len(given.paths) > 1 and not into_folder:
        raise ValueError("A highlighted PDF is a copy of one document. For several, --output takes a folder.")
    if format.binary and not output and sys.stdout.isatty():
        raise ValueError(f"The {format.name} format cannot be shown on a terminal. Add --output.")

    lengths = (Length(min(n, sys.maxsize), unit) for unit in Unit if (n := getattr(given, unit)) is not None)
    return Call(
        paths=given.paths,
        together=given.together,
        length=next(lengths, None),
        settings=Settings(given.method, given.threshold, given.damping, given.tolerance, given.focus),
        background=given.background,
        language=given.language and checked_language(given.language),
        password=given.password,
        format=format,
        grouped=given.grouped,
        paragraphs=given.paragraphs,
        output=output,
        into_folder=into_folder,
        several=several,
    )
