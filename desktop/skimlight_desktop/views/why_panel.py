"""The drawer that says, in plain words, why the current sentence scores as it does."""

from html import escape

from PySide6.QtCore import QEvent, QUrl
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QFrame, QTextBrowser

from skimlight.errors import SkimlightError
from skimlight.exporting import wording
from skimlight.ranking.explanation import Explanation, Signal, explain
from skimlight.ranking.rank import Ranking
from skimlight.ranking.selection import Summary
from skimlight_desktop import theme
from skimlight_desktop.desk import Desk
from skimlight_desktop.views.descriptions import score_text
from skimlight_desktop.views.lines import shortened
from skimlight_desktop.views.reader_actions import ReaderActions
from skimlight_desktop.views.standing import Standing, standing_of
from skimlight_desktop.widgets import bar_layout, panel, stack, tool_button, yielding_label
from skimlight_desktop.worker import Latest, Worker

_NOTICEABLE = 0.03
_FACTORS = 6
_SIMILAR = 3


class WhyPanel(QFrame):
    def __init__(self, desk: Desk, worker: Worker, actions: ReaderActions) -> None:
        super().__init__()
        self._desk, self._explaining = desk, Latest(worker, priority=1)
        self._asked: tuple[Ranking, int] | None = None
        self._answer: Explanation | SkimlightError | None = None
        self.verdict = yielding_label(role="heading")
        self.body = QTextBrowser(openLinks=False)
        self.body.setFrameShape(QFrame.Shape.NoFrame)
        self.body.setAccessibleName(actions.why.iconText())
        self.body.setProperty("role", "plain")
        self.body.document().setDocumentMargin(0)
        self.body.setViewportMargins(16, 0, 12, 4)
        self.body.anchorClicked.connect(self._follow)
        close = QAction(theme.icon("cancel"), self.tr("Close the Explanation"), self)
        close.triggered.connect(actions.why.toggle)
        header = panel("")
        row = bar_layout(header, 16)
        row.addWidget(self.verdict, 1)
        buttons = [tool_button(action) for action in (actions.pin, actions.exclude, close)]
        for button in buttons:
            row.addWidget(button)
        self.controls = [*buttons, self.body]
        stack(self, header, self.body)
        self.setProperty("role", "footer")
        self.setFixedHeight(header.maximumHeight() + 10 * self.fontMetrics().lineSpacing())
        desk.summary_changed.connect(self._catch_up)
        desk.current_changed.connect(self._catch_up)

    def showEvent(self, event: QShowEvent) -> None:
        self._catch_up()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self.isVisible():
            self._write()

    def _follow(self, link: QUrl) -> None:
        self._desk.jump(int(link.fragment()))

    def _catch_up(self) -> None:
        summary, number = self._desk.summary, self._desk.current
        explains = self.isVisible() and standing_of(self._desk, number)
        asked = (summary.ranking, number) if explains and summary and number is not None else None
        if asked != self._asked:
            self._explaining.cancel()
            self._asked, self._answer = asked, None
            if asked:
                self._explaining.submit(lambda _: explain(*asked), done=self._take, failed=self._take)
        self._write()

    def _take(self, answer: Explanation | SkimlightError) -> None:
        self._answer = answer
        self._write()

    def _write(self) -> None:
        summary, answer, standing = (
            self._desk.summary,
            self._answer,
            standing_of(self._desk, self._desk.current),
        )
        if not (summary and standing and self._asked):
            self.verdict.setText(self.tr("Why this sentence?"))
            self.body.setPlainText(self.tr("Click a sentence that has a score bar, or press J."))
        elif not isinstance(answer, Explanation):
            self.verdict.setText(standing.words)
            self.body.setPlainText(str(answer or ""))
        else:
            counts = (self.locale().toString(each) for each in (answer.rank, answer.candidates))
            rank = self.tr("Ranks {0} of {1}").format(*counts)
            self.verdict.setText(wording.SEPARATOR.join((standing.words, rank)))
            self.body.setHtml(self._html(summary, self._asked[1], standing, answer))

    def _html(self, summary: Summary, number: int, standing: Standing, answer: Explanation) -> str:
        colors, locale = theme.colors(), self.locale()

        def heading(text: str, gap: int) -> str:
            return f'<p style="margin:{gap}px 0 2px; color:{colors.muted.name()}">{escape(text)}</p>'

        def line(html: str) -> str:
            return f'<p style="margin:0 0 3px">{html}</p>'

        def link(other: int, lead: str) -> str:
            text = escape(shortened(summary.analysis.sentences[other].text, 85))
            style = f"text-decoration:none; color:{colors.text.name()}"
            lead = f'<b style="color:{colors.accent.name()}">{escape(lead)}</b>'
            return line(f'<a href="#{other}" style="{style}">{lead}&nbsp; {text}</a>')

        score = score_text(summary.ranking.scores.item(number))
        left = [heading(self.tr("Its score is {0}, where 1 is average").format(score), 0)]
        factors = [each for each in answer.factors if abs(each[1] - 1) > _NOTICEABLE][:_FACTORS]
        for signal, factor in factors:
            arrow, color = ("▲", colors.accent) if factor > 1 else ("▼", colors.muted)
            times = f'<span style="color:{colors.muted.name()}">×{locale.toString(factor, "f", 2)}</span>'
            words = escape(self.words_for(signal, factor > 1))
            left.append(line(f'<span style="color:{color.name()}">{arrow}</span> {words}&nbsp; {times}'))
        if not factors:
            left.append(line(escape(self.tr("It comes from how much the sentence shares with the others."))))

        right = []
        if answer.repeats is not None and not standing.chosen:
            right += [heading(self.tr("Passed over, because it repeats"), 0), link(answer.repeats, "→")]
        similar = [each for each in answer.similar if not right or each[0] != answer.repeats]
        right.append(heading(self.tr("Most similar sentences"), 9 if right else 0))
        right += [link(other, f"{cosine:.0%}") for other, cosine in similar[:_SIMILAR]]
        if not similar:
            right.append(line(escape(self.tr("No other sentence shares its terms."))))
        cells = f'<td width="46%" style="padding-right:16px">{"".join(left)}</td><td>{"".join(right)}</td>'
        name = escape(self.tr("Strongest terms"))
        name = f'<span style="color:{colors.muted.name()}">{name}</span>'
        terms = line(f"{name}&nbsp; {escape(wording.SEPARATOR.join(answer.terms))}") if answer.terms else ""
        return f'{terms}<table width="100%" cellspacing="0" style="margin-top:5px"><tr>{cells}</tr></table>'

    def words_for(self, signal: Signal, raised: bool) -> str:
        return {
            Signal.POSITION: (
                self.tr("Stands where main points seldom do"),
                self.tr("Stands where main points often do"),
            ),
            Signal.LENGTH: (self.tr("Is very short or very long"), self.tr("Is of a good length")),
            Signal.TITLE: (self.tr("Shares little with the title"), self.tr("Echoes the title")),
            Signal.SECTION: (self.tr("Is in a section of detail"), self.tr("Is in a key section")),
            Signal.FINDING: (self.tr("States no finding"), self.tr("States a finding")),
            Signal.PHRASING: (self.tr("Uses few recurring phrases"), self.tr("Uses recurring phrases")),
            Signal.CLUTTER: (self.tr("Has citations, numbers or symbols"), self.tr("Is plain prose")),
            Signal.DANGLING: (self.tr("Leans on the sentence before"), self.tr("Stands on its own")),
            Signal.FOCUS: (self.tr("Is far from your focus"), self.tr("Matches your focus")),
        }[signal][raised]
