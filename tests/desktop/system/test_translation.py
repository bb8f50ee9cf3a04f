"""The window's words can be collected by Qt's tools, and come back in another language."""

import ast
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale, QTranslator

import skimlight_desktop
from skimlight_desktop.sharing.formats import TYPESET_PDF, label
from skimlight_desktop.system import translation
from skimlight_desktop.window.wording import Wording

SOURCES = sorted(Path(skimlight_desktop.__file__).parent.rglob("*.py"))


def qt_tool(name, *arguments):
    subprocess.run([Path(sys.executable).with_name(f"pyside6-{name}"), "-silent", *arguments], check=True)


@pytest.fixture(scope="module")
def catalogue(tmp_path_factory):
    path = tmp_path_factory.mktemp("translations") / "skimlight_de.ts"
    qt_tool("lupdate", *SOURCES, "-ts", path)
    return path


@pytest.fixture
def german(qapp):
    QLocale.setDefault(QLocale("de_DE"))
    yield
    QLocale.setDefault(QLocale.system())
    for translator in qapp.findChildren(QTranslator):
        qapp.removeTranslator(translator)


def test_every_string_is_collected(catalogue):
    calls = (n for path in SOURCES for n in ast.walk(ast.parse(path.read_bytes())) if isinstance(n, ast.Call))
    marked = {
        call.args[-1].value
        for call in calls
        if ast.unparse(call.func).endswith((".tr", "QCoreApplication.translate"))
    }
    assert marked == {source.text for source in ElementTree.parse(catalogue).iter("source")}


def test_qt_s_words_are_translated_only_along_with_ours(qapp, catalogue, german, monkeypatch):
    monkeypatch.setattr(translation, "TRANSLATIONS", catalogue.parent)
    translation.translate(qapp)
    assert qapp.translate("QPlatformTheme", "Cancel") == "Cancel"

    tree = ElementTree.parse(catalogue)
    for message in tree.iter("message"):
        message.find("translation").text = message.findtext("source").upper()
    tree.write(catalogue, "utf-8")
    qt_tool("lrelease", catalogue)
    translation.translate(qapp)
    assert (Wording().words(1), label(TYPESET_PDF)) == ("1 WORD", "PDF SUMMARY")
    assert qapp.translate("QPlatformTheme", "Cancel") == "Abbrechen"
