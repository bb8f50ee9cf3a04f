"""The licences of other people's work in the built app, gathered from the packages themselves."""

import platform
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from product import PACKAGING, VERSION

LICENSES = PACKAGING / "licenses"
LICENSE_FILE = re.compile(r"\.dist-info/(licenses/|LICEN[CS]E|COPYING|NOTICE)", re.I)


def requirements(name: str, extras: Iterable[str] = ()) -> Iterator[str]:
    """The names of the packages that one needs at run time, at any depth."""
    for requirement in map(Requirement, distribution(name).requires or ()):
        marker = requirement.marker
        if not marker or any(marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            yield canonicalize_name(requirement.name)
            yield from requirements(requirement.name, requirement.extras)


def license_texts(package: Distribution) -> list[str]:
    files = [file for file in package.files or () if LICENSE_FILE.search(file.as_posix())]
    if files:
        return [f"--- {file.name}\n\n{file.read_binary().decode(errors='replace')}" for file in files]
    # Some wheels name their licence without including it.
    expression = str(package.metadata.json.get("license_expression"))
    if "LGPL-3.0-only" in expression:
        return ["Used under the GNU Lesser General Public License, version 3: see Qt, above."]
    if expression == "MIT":
        authors = package.metadata.json.get("author") or package.metadata["Author-email"]
        return [f"Copyright (c) {authors} and contributors\n\n{(LICENSES / 'MIT.txt').read_text()}"]
    sys.exit(f"{package.name} ships no licence text. Add its licence ({expression}) to {__file__}.")


def sections(debian_packages: Iterable[str]) -> Iterator[tuple[str, list[str]]]:
    qt = [(LICENSES / name).read_text(encoding="utf-8") for name in ("Qt.txt", "LGPL-3.0.txt", "GPL-3.0.txt")]
    yield f"Qt and Qt for Python {distribution('pyside6-essentials').version}", qt

    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    yield f"Python {platform.python_version()}", [Path(folder, "LICENSE.txt").read_text(encoding="utf-8")]

    # PyInstaller's bootloader is in both programs; its licence has an exception for that.
    for package in map(distribution, sorted({*requirements("skimlight"), "pyinstaller"})):
        links = "\n".join(package.metadata.get_all("Project-URL", []))
        yield f"{package.name} {package.version}", [links, *license_texts(package)]

    for name in debian_packages:
        yield name, [Path("/usr/share/doc", name, "copyright").read_text(encoding="utf-8")]


def write_notices(path: Path, debian_packages: Iterable[str]) -> Path:
    """`debian_packages` are the system packages of which the app holds a copy."""
    parts = [f"Skimlight {VERSION} includes the following software, each part under its own licence."]
    for title, texts in sections(debian_packages):
        parts += [f"{'=' * 79}\n{title}\n{'=' * 79}", *filter(None, texts)]
    path.write_text("\n\n".join(parts).replace("\r\n", "\n") + "\n", encoding="utf-8")
    return path
