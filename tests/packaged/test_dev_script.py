"""packaging/dev.py on a Linux system that lacks a library, with a stand-in package manager."""

import importlib
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system libraries")


@pytest.fixture
def dev(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(Path(__file__).resolve().parents[2] / "packaging")
    module = importlib.import_module("dev")
    monkeypatch.setattr(module, "loads", lambda library: library != "libxcb-cursor.so.0")
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    monkeypatch.setenv("PATH", str(tmp_path))
    return module


def add_program(name, script):
    Path(name).write_text(f"#!/bin/sh\n{script}\n")
    Path(name).chmod(0o755)


@pytest.mark.parametrize(
    ("manager", "command"),
    [
        ("apt-get", "sudo apt-get install -y --no-install-recommends libxcb-cursor0\n"),
        ("dnf", "sudo dnf install -y 'libxcb-cursor.so.0()(64bit)'\n"),
        ("pacman", "sudo pacman -S --needed --noconfirm xcb-util-cursor\n"),
        ("unknown", "libxcb-cursor.so.0"),
    ],
)
def test_it_gives_the_command_that_it_may_not_run(dev, manager, command):
    add_program(manager, "exit 0")
    add_program("sudo", "exit 1")
    assert dev.prepare_linux(pip=False).endswith(command)


def test_it_installs_where_it_may_even_if_a_source_is_down(dev):
    add_program("apt-get", '[ "$1" = install ] && echo "$@" > asked')
    add_program("sudo", 'shift; "$@"')
    assert dev.prepare_linux(pip=True) == ""
    assert Path("asked").read_text().split()[-2:] == ["libxcb-cursor0", "python3-venv"]
