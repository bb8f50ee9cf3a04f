"""The window's commands for taking a summary away. They ask here, and write on the worker."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, MutableMapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, QStandardPaths, Signal
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QDialog, QWidget

from skimlight.errors import SkimlightError
from skimlight.exporting import Options, export, export_into, proposed_name
from skimlight.exporting.formats import Format
from skimlight.exporting.request import Request
from skimlight.exporting.wording import plain
from skimlight.progress import Cancelled, Progress, Stage
from skimlight_desktop.desk import Desk
from skimlight_desktop.sharing.bulk import BulkExport, Item
from skimlight_desktop.sharing.clipboard import mime_data, plain_and_rich
from skimlight_desktop.sharing.dialogs import ExportAllDialog, FolderDialog, ProgressDialog, SaveDialog, warn
from skimlight_desktop.sharing.formats import FORMATS, TYPESET_PDF, label
from skimlight_desktop.sharing.typesetting import typeset, write_pdf
from skimlight_desktop.worker import Worker

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

    from skimlight import Summary

T = TypeVar("T")
_SENTENCES_COPIED_AT_ONCE = 300


class Exporter(QObject):
    announced = Signal(str, object)
    """A message in plain text, and the Path of a file or folder that the user may open, or None."""

    def __init__(
        self,
        window: QWidget,
        desk: Desk,
        worker: Worker,
        preferences: MutableMapping[str, str],
        sources: Callable[[], Iterable[Path]],
    ) -> None:
        """`sources` gives the files in the window's list, none of which is ever overwritten."""
        super().__init__(window)
        self._window, self._desk, self._worker = window, desk, worker
        self._preferences, self._sources = preferences, sources

        self.format_actions = [QAction(f"{label(format)}…", self) for format in FORMATS.values()]
        for action, name in zip(self.format_actions, FORMATS, strict=True):
            action.triggered.connect(lambda _=False, name=name: self.export(name))
        self.paragraphs_action = QAction(self.tr("Paragraphs in Place of &Bullets"), self, checkable=True)
        self.paragraphs_action.toggled.connect(self._remember_paragraphs)
        self.paragraphs_action.setChecked(preferences.get("paragraphs") == "1")
        desk.analysis_changed.connect(self._enable_formats)
        self._enable_formats()

    def copy(self) -> None:
        if not (summary := self._desk.summary):
            return
        layout = self._layout()
        if len(summary.numbers) <= _SENTENCES_COPIED_AT_ONCE:
            self._copied(plain_and_rich(summary, Request(**layout)))
        else:
            self._run(
                self.tr("Copying the summary…"),
                self.tr("The summary was not copied."),
                lambda progress: plain_and_rich(summary, Request(**layout | Options(progress=progress))),
                self._copied,
            )

    def export(self, format: str | None = None) -> None:
        """Ask where to write the summary, in the format of this name or else the last one."""
        if not (summary := self._desk.summary):
            return
        documents, offered = summary.analysis.documents, self._offered()
        first = FORMATS[format] if format else self._last_format()
        first = first if first in offered else TYPESET_PDF
        options = self._layout() | Options(password=dict(self._desk.passwords))
        if len(documents) > 1:
            if format and first.copies_source:
                self._ask_folder(partial(self._write_copies, summary, options, first))
                return
            offered = [other for other in offered if not other.copies_source]
            first = first if first in offered else TYPESET_PDF
        folder = self._folder()
        dialog = SaveDialog(self._window, folder, offered, first, partial(proposed_name, documents))
        dialog.chosen.connect(partial(self._write, summary, options))
        dialog.open()

    def print_summary(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        if not (summary := self._desk.summary):
            return
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(Path(proposed_name(summary.analysis.documents, TYPESET_PDF)).stem)
        dialog = QPrintDialog(printer, self._window)
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
        dialog.finished.connect(lambda accepted: self._print(summary, printer) if accepted else None)
        dialog.finished.connect(dialog.deleteLater)
        QDialog.open(dialog)  # the subclass offers only an overload that takes a slot

    def export_all(self, items: Sequence[Item]) -> None:
        if items:
            digest = self._preferences.get("digest") == "1"
            dialog = ExportAllDialog(self._window, len(items), self._last_format(), digest)
            dialog.chosen.connect(partial(self._ask_where_for_all, list(items)))
            dialog.open()

    def _copied(self, texts: tuple[str, str]) -> None:
        QGuiApplication.clipboard().setMimeData(mime_data(texts))
        self.announced.emit(self.tr("Copied the summary."), None)

    def _write(self, summary: Summary, options: Options, path: Path, format: Format) -> None:
        self._remember(path.parent, format)
        spare, name = list(self._sources()), plain(path.name)
        self._run(
            self.tr("Writing {name}…").format(name=name),
            self.tr("{name} was not written.").format(name=name),
            lambda progress: export(
                summary, path, format, spare=spare, **options | Options(progress=progress)
            ),
            lambda _: self.announced.emit(self.tr("Saved {name}.").format(name=name), path),
        )

    def _write_copies(self, summary: Summary, options: Options, format: Format, folder: Path) -> None:
        self._remember(folder, format)
        self._run(
            self.tr("Writing highlighted copies…"),
            self.tr("Not all copies were written."),
            lambda progress: export_into(summary, folder, format, **options | Options(progress=progress)),
            lambda _: self.announced.emit(self.tr("Saved a highlighted copy of each PDF."), folder),
        )

    def _print(self, summary: Summary, printer: QPrinter) -> None:
        layout = self._layout()
        if file := printer.outputFileName():  # Qt would write it in place, even over a source
            on_chosen_paper = TYPESET_PDF._replace(write=partial(write_pdf, paper=printer.pageLayout()))
            self._write(summary, layout, Path(file), on_chosen_paper)
            return

        def work(progress: Progress) -> None:
            def abortable(stage: Stage, done: int, total: int) -> None:
                try:
                    progress(stage, done, total)
                except Cancelled:
                    printer.abort()
                    raise

            typeset([summary], Request(**layout | Options(progress=abortable)), printer)

        self._run(
            self.tr("Printing…"),
            self.tr("The summary was not printed."),
            work,
            lambda _: self.announced.emit(self.tr("Sent the summary to the printer."), None),
        )

    def _ask_where_for_all(self, items: list[Item], format: Format, digest: bool) -> None:
        self._preferences["digest"] = str(int(digest))
        if not digest:
            self._ask_folder(partial(self._write_all, items, False, format=format))
            return
        offered = [other for other in FORMATS.values() if not other.copies_source]
        stem = self.tr("summaries")
        dialog = SaveDialog(self._window, self._folder(), offered, format, lambda f: stem + f.suffixes[0])
        dialog.chosen.connect(partial(self._write_all, items, True))
        dialog.open()

    def _write_all(self, items: list[Item], digest: bool, path: Path, format: Format) -> None:
        self._remember(path.parent if digest else path, format)
        bulk = BulkExport(items, format, self._layout())

        def done(_: None) -> None:
            written, name = len(items) - len(bulk.failures), plain(path.name)
            text = self.tr("Exported {written:,} of {total:,} documents to {name}.")
            message = text.format(written=written, total=len(items), name=name)
            if written:
                self.announced.emit(message, path)
            if bulk.failures:
                warn(self._window, message, bulk.failures)

        work = (
            partial(bulk.write_digest, path, list(self._sources()))
            if digest
            else partial(bulk.write_each, path)
        )
        self._run(self.tr("Exporting the list…"), self.tr("The list was not exported."), work, done)

    def _ask_folder(self, then: Callable[[Path], None]) -> None:
        dialog = FolderDialog(self._window, self._folder())
        dialog.fileSelected.connect(lambda folder: then(Path(folder)))
        dialog.open()

    def _run(
        self, doing: str, not_done: str, work: Callable[[Progress], T], then: Callable[[T], None]
    ) -> None:
        dialog = ProgressDialog(self._window, doing)

        def done(result: T) -> None:
            dialog.dismiss()
            then(result)

        def failed(error: SkimlightError) -> None:
            dialog.dismiss()
            warn(self._window, not_done, [str(error)])

        job = self._worker.submit(work, done=done, failed=failed, progress=dialog.report)
        dialog.canceled.connect(lambda: job.cancel())

    def _offered(self) -> list[Format]:
        summary = self._desk.summary
        has_pdf = summary and any(document.format == "pdf" for document in summary.analysis.documents)
        return [format for format in FORMATS.values() if summary and (has_pdf or not format.copies_source)]

    def _enable_formats(self) -> None:
        offered = self._offered()
        for action, format in zip(self.format_actions, FORMATS.values(), strict=True):
            action.setEnabled(format in offered)

    def _layout(self) -> Options:
        return Options(grouped=self._preferences.get("grouped") == "1", paragraphs=self._desk.in_paragraphs)

    def _last_format(self) -> Format:
        return FORMATS.get(self._preferences.get("format", ""), TYPESET_PDF)

    def _folder(self) -> Path:
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        choices = (self._preferences.get("folder"), documents)
        return next((Path(c) for c in choices if c and os.path.isdir(c)), Path.home())  # noqa: PTH112

    def _remember(self, folder: Path, format: Format) -> None:
        self._preferences.update(folder=str(folder), format=format.name)

    def _remember_paragraphs(self, checked: bool) -> None:
        self._preferences["paragraphs"] = str(int(checked))
        self._desk.in_paragraphs = checked
