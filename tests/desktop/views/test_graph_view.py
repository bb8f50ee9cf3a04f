import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt

from skimlight import Block


def network_of(panes):
    panes.reader.show_view("graph")
    network = panes.reader.graph.network
    panes.qtbot.waitUntil(lambda: bool(network.nodes and network.nodes.ranking is panes.ranking))
    panes.settle()
    return network


def test_pointing_shows_a_sentence_and_a_click_goes_to_it(panes, prose, qtbot):
    panes.open(prose(20))
    network = network_of(panes)
    number = panes.chosen[-1]
    point = QPointF(*network.points()[network.nodes.numbers.tolist().index(number)]).toPoint()
    qtbot.mouseMove(network, point)
    qtbot.waitUntil(lambda: panes.reader.graph.caption.text() == panes.analysis.sentences[number].text)
    qtbot.mouseClick(network, Qt.MouseButton.LeftButton, pos=point)
    assert panes.reader.view == "text"
    assert panes.rects(number)


def test_similar_sentences_lie_together(panes):
    topics = ("Bees make honey from nectar in the {}.", "Ships carry cargo across oceans to the {}.")
    places = ("north", "south", "east", "west", "valley", "hills", "coast", "plain")
    panes.open([Block(topics[index % 2].format(place)) for index, place in enumerate(places)])
    points = network_of(panes).points()
    distances = np.linalg.norm(points[:, None] - points, axis=2)
    assert distances[::2, ::2].mean() < distances[::2, 1::2].mean() / 2


def test_a_long_document_shows_its_best_with_every_pick_and_pin(panes, prose, qtbot):
    panes.open(prose(150))
    network = network_of(panes)
    nodes = network.nodes
    assert len(nodes.numbers) == 200
    panes.select(sentences=30)
    assert network.nodes is nodes
    panes.select(pins={int(np.setdiff1d(panes.analysis.candidates, nodes.numbers)[0])})
    qtbot.waitUntil(lambda: set(panes.chosen) <= set(network.nodes.numbers.tolist()))


def test_the_keyboard_walks_the_nodes_by_score(panes, prose):
    panes.open(prose(10))
    network_of(panes)
    panes.press(Qt.Key.Key_Right)
    assert panes.desk.current == np.nanargmax(panes.ranking.scores)
    panes.press("j")
    assert panes.reader.view == "graph"
    panes.press(Qt.Key.Key_Return)
    assert panes.reader.view == "text"


def test_the_top_of_the_distribution_leads_to_the_best_sentence(panes, prose, qtbot):
    panes.open(prose(30))
    network_of(panes)
    qtbot.mouseClick(panes.reader.graph.distribution, Qt.MouseButton.LeftButton, pos=QPoint(50, 48))
    assert panes.desk.current == np.nanargmax(panes.ranking.scores)


@pytest.mark.parametrize(
    "text", ["Only one sentence stands here.", "It is so. " * 5, "Cats purr. Rain falls."]
)
@pytest.mark.parametrize("method", ["auto", "degree", "textrank"])
def test_the_smallest_graphs_are_drawn(panes, text, method):
    panes.open([Block(text)], method=method)
    network = network_of(panes)
    assert all(network.rect().contains(int(x), int(y)) for x, y in network.points())
