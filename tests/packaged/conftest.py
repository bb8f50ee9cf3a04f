"""Skimlight as users get it: frozen, or installed from a wheel or a git URL, always outside the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from packaged_samples import write_pdf

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def dist():
    assert (ROOT / "dist" / "Skimlight").is_dir(), "Run `python packaging/build.py` first."
    return ROOT / "dist"


@pytest.fixture(scope="session")
def frozen(request, tmp_path_factory):
    """The folder with both frozen programs: where an installer put them, or else a copy of the build."""
    if installed := os.environ.get("SKIMLIGHT_PROGRAMS"):
        yield Path(installed)
        return
    copy = tmp_path_factory.mktemp("frozen") / "Über Skimlight"
    yield shutil.copytree(request.getfixturevalue("dist") / "Skimlight", copy, symlinks=True)
    shutil.rmtree(copy)


@pytest.fixture(scope="session")
def from_wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    uv("build", ROOT, "--out-dir", folder, cwd=folder)
    return install(*folder.glob("*.whl"), folder)


@pytest.fixture(scope="session")
def from_git(tmp_path_factory):
    return install(f"git+{ROOT.as_uri()}", tmp_path_factory.mktemp("git"))


@pytest.fixture(params=["frozen", "from_wheel", "from_git"])
def programs(request):
    return request.getfixturevalue(request.param)


def uv(*arguments, cwd):
    subprocess.run([os.environ.get("UV", "uv"), "--quiet", *arguments], cwd=cwd, check=True)


def install(source, folder):
    uv("venv", "--python", sys.executable, "environment", cwd=folder)
    uv("pip", "install", "--python", "environment", source, cwd=folder)
    return folder / "environment" / ("Scripts" if sys.platform == "win32" else "bin")


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """Work in an empty folder, with a store of the test's own."""
    monkeypatch.chdir(tmp_path)
    for name in ("XDG_DATA_HOME", "XDG_STATE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    for name in ("PYTHONPATH", "QT_QPA_PLATFORM", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def pdf(tmp_path):
    write_pdf(tmp_path / "bees.pdf")
    return tmp_path / "bees.pdf"
