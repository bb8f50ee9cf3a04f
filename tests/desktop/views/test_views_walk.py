"""A seeded walk over the two panes, with odd documents. Any exception or Qt warning fails it."""

import os
import random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

import skimlight
from skimlight import Block, Document, Role

STEPS = int(os.environ.get("SKIMLIGHT_WALK_STEPS", "150"))
TEXTS = (
    "Rivers flood the plain. Yes. No. Farms suffer when rivers flood.",
    "النهر يفيض على السهل (2024) كل عام. Python لغة برمجة.",
    "河水每年泛滥。农田因此受损。",
    "😀 e\u0301 𝛼 <b>&amp;</b> \u200d.",
    "x" * 7000,
    "word " * 1500 + "end",
    "…",
)
KEYS = [
    getattr(Qt.Key, f"Key_{name}")
    for name in ("Up", "Down", "Left", "Right", "Home", "End", "PageDown", "Space", "Return", "Escape", "Tab")
]


def odd_document(rng):
    roles = [*Role, Role.BODY, Role.BODY, Role.FURNITURE]
    blocks = [
        Block(rng.choice(TEXTS), rng.choice(roles), rng.randint(0, 9), rng.choice(("", "(viii)")))
        for _ in range(rng.choice((0, 3, 30)))
    ]
    blocks.insert(rng.randint(0, len(blocks)), Block(TEXTS[0]))
    return Document(tuple(blocks), name="<odd> & name")


@pytest.mark.parametrize("seed", range(2))
def test_nothing_breaks_the_panes(panes, pdf, qtbot, seed):
    rng, reader, desk, paper = random.Random(seed), panes.reader, panes.desk, pdf(pages=3)

    def reopen():
        if rng.random() < 0.3:
            desk.show(None)
        documents = [paper if rng.random() < 0.5 else odd_document(rng) for _ in range(rng.choice((1, 1, 3)))]
        panes.open(*documents, place=rng.randrange(4), method=rng.choice(list(skimlight.Method)))

    def point():
        widget = (
            panes.childAt(QPoint(rng.randrange(panes.width()), rng.randrange(60, panes.height()))) or panes
        )
        spot = QPoint(rng.randrange(widget.width()), rng.randrange(widget.height()))
        qtbot.mouseMove(widget, spot)
        rng.choice((qtbot.mouseClick, qtbot.mouseDClick))(widget, Qt.MouseButton.LeftButton, pos=spot)

    def scroll():
        for view in (*reader.readers.values(), panes.summary.list):
            bar = view.verticalScrollBar()
            if view.isVisible():
                bar.setValue(
                    rng.choice((bar.value() + rng.randint(-300, 300), rng.randint(0, bar.maximum())))
                )

    moves = (
        reopen,
        point,
        scroll,
        *[lambda: rng.choice([*reader.actions(), panes.summary.group_action]).trigger()] * 4,
        lambda: rng.choice(reader.view_actions).trigger(),
        lambda: panes.select(sentences=rng.choice((1, 5, 500))),
        lambda: panes.resize(rng.randint(500, 1500), rng.randint(200, 900)),
        lambda: panes.press(rng.choice(KEYS)) if QApplication.focusWidget() else reader.setFocus(),
        lambda: reader.find_bar.field.setText(rng.choice(("", " ", "the", "x", "😀", "(", "يفيض", "end"))),
        lambda: desk.jump(rng.choice(panes.chosen or [0])),
        lambda: qtbot.wait(20),
    )
    reopen()
    for _ in range(STEPS):
        rng.choice(moves)()
        panes.settle()
        count = len(panes.analysis.sentences)
        assert 0 <= desk.place < count
        assert desk.current is None or 0 <= desk.current < count
        assert reader.commands.views[reader.view].isChecked()
