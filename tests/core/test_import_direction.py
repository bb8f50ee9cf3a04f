"""Imports run one way: from the later steps to the earlier ones, and from the window to the core."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

# A module or folder may import from the rows above its own.
CORE = [
    "errors progress document options arrays",
    "helpers limits log",
    "reading language",
    "analysis",
    "background ranking",
    "exporting",
    "api",
    "cli __init__",
]
DESKTOP = [
    "__init__ desk worker theme typography widgets library",
    "actions",
    "jobs sharing",
    "services views",
    "window",
    "system",
    "app",
    "__main__",
]


def imports(package):
    """The top-level part of the package that each import stands in, and the dotted name that it loads."""
    for path in package.rglob("*.py"):
        part = path.relative_to(package).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from ((part, alias.name.split(".")) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert node.level == 0, f"{path} has a relative import"
                yield from ((part, [*node.module.split("."), alias.name]) for alias in node.names)


@pytest.mark.parametrize(
    ("folder", "rows"), [("core/skimlight", CORE), ("desktop/skimlight_desktop", DESKTOP)]
)
def test_imports_run_one_way(folder, rows):
    package = ROOT / folder
    row_of = {part: row for row, parts in enumerate(rows) for part in parts.split()}
    inner = {(part, name[1]) for part, name in imports(package) if name[0] == package.name and name[1:]}
    assert inner
    assert {(part, used) for part, used in inner if used != part and row_of[used] >= row_of[part]} == set()


@pytest.mark.parametrize(
    ("folder", "barred"),
    [
        ("core/skimlight", {"PySide6", "skimlight_desktop"}),
        ("desktop/skimlight_desktop", {"pypdfium2", "pypdf", "lxml", "Stemmer", "sentencex", "scipy"}),
    ],
)
def test_the_core_has_no_window_and_the_window_no_parsing_or_ranking(folder, barred):
    assert {name[0] for _, name in imports(ROOT / folder)} & barred == set()
