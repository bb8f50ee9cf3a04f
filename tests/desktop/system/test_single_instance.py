"""A second launch hands its files to the first."""

import subprocess
import sys
from pathlib import Path

import pytest

from skimlight_desktop.system.single_instance import SingleInstance

CLAIM = """
import os, pathlib, sys
from PySide6.QtCore import QCoreApplication
from skimlight_desktop.system.single_instance import SingleInstance
app = QCoreApplication()
instance = SingleInstance(pathlib.Path(sys.argv[1]))
os._exit(0 if instance.claim([pathlib.Path(name) for name in sys.argv[2:]]) else 7)
"""


@pytest.fixture
def instance(qapp, tmp_path):
    first = SingleInstance(tmp_path)
    yield first
    first.release()


def test_the_files_arrive(instance, qtbot, tmp_path):
    assert instance.claim([])
    instance.listen()
    names = ["naïve paper.pdf", *(f"paper{number}.pdf" for number in range(1000))]
    with (
        subprocess.Popen([sys.executable, "-c", CLAIM, tmp_path, *names]) as second,
        qtbot.waitSignal(instance.received, timeout=30_000) as arrival,
    ):
        pass
    assert arrival.args == [[Path(name) for name in names]]
    assert second.returncode == 7


def test_a_killed_instance_does_not_bar_the_next(instance, tmp_path):
    subprocess.run([sys.executable, "-c", CLAIM, tmp_path], check=True)
    assert (tmp_path / "running.lock").exists()
    assert instance.claim([])


def test_an_instance_that_does_not_answer_is_reported(instance, tmp_path):
    assert instance.claim([])
    instance.listen()
    with pytest.raises(TimeoutError):
        SingleInstance(tmp_path).claim([], patience=0.1)
