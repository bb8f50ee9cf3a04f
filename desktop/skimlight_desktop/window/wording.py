"""How states and sizes are put into words, for the list and the notices alike."""

from PySide6.QtCore import QObject

from skimlight.progress import Stage
from skimlight_desktop.library.entry import Entry, Overview, State


class Wording(QObject):
    def status(self, entry: Entry) -> str:
        if entry.progress:
            return self.progress(*entry.progress)
        if entry.state is State.READY and entry.overview:
            return self.size(entry.overview)
        return {
            State.STOPPED: self.tr("Stopped"),
            State.LOCKED: self.tr("Locked"),
            State.MISSING: self.tr("File not found"),
            State.FAILED: self.tr("Can’t be read"),
        }.get(entry.state, self.tr("Waiting…"))

    def detail(self, entry: Entry) -> str:
        """The top sentence, or what stands in its way."""
        if entry.state is State.READY and entry.overview:
            return entry.overview.top_sentence
        return {
            State.LOCKED: self.tr("Enter its password to read it."),
            State.MISSING: self.tr("It was moved, renamed or deleted."),
        }.get(entry.state, entry.problem)

    def progress(self, stage: Stage, done: int, total: int) -> str:
        if stage is Stage.PAGES and total:
            return self.tr("Reading page {:,} of {:,}…").format(min(done + 1, total), total)
        names = {Stage.ANALYZING: self.tr("Finding sentences…"), Stage.RANKING: self.tr("Ranking…")}
        return names.get(stage, self.tr("Reading…"))

    def size(self, overview: Overview) -> str:
        words = self.words(overview.words)
        if not overview.pages:
            return words
        pages = self.tr("1 page") if overview.pages == 1 else self.tr("{:,} pages").format(overview.pages)
        return f"{pages} · {words}"

    def words(self, count: int) -> str:
        return self.tr("1 word") if count == 1 else self.tr("{:,} words").format(count)

    def sentences(self, count: int) -> str:
        return self.tr("1 sentence") if count == 1 else self.tr("{:,} sentences").format(count)

    def documents(self, count: int) -> str:
        return self.tr("1 document") if count == 1 else self.tr("{:,} documents").format(count)

    def title(self, entries: list[Entry]) -> str:
        return (
            entries[0].title if len(entries) == 1 else self.tr("{:,} documents together").format(len(entries))
        )
