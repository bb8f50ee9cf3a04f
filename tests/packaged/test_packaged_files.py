"""What the build holds, and how its .deb fits into a desktop."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from skimlight.reading.formats import FORMATS

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="checks the Linux packages")


def output(*command, **options):
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True, **options).stdout


def test_the_app_is_at_most_280_mib(dist):
    assert sum(path.lstat().st_size for path in (dist / "Skimlight").rglob("*")) <= 280 << 20


def test_the_notices_hold_the_licences_of_qt_pdfium_and_python(dist):
    notices = (dist / "Skimlight" / "THIRD-PARTY-NOTICES.txt").read_text(encoding="utf-8")
    for line in ("GNU LESSER GENERAL PUBLIC LICENSE", "The PDFium Authors", "PYTHON SOFTWARE FOUNDATION"):
        assert line in notices


@on_linux
def test_the_command_line_never_loads_qt(frozen, pdf):
    trace = os.environ | {"LD_DEBUG": "files"}
    loaded = output(frozen / "skimlight-cli", pdf, stderr=subprocess.STDOUT, env=trace)
    assert "libpython" in loaded
    assert "libQt6" not in loaded


@on_linux
def test_the_archive_runs_where_it_is_unpacked(dist, pdf):
    output("tar", "-xf", max(dist.glob("*.tar.gz"), key=os.path.getmtime))
    assert "bees" in output("Skimlight/skimlight-cli", pdf)


@pytest.fixture(scope="module")
def share(dist, tmp_path_factory):
    """The .deb's /usr/share."""
    root = tmp_path_factory.mktemp("deb")
    output("dpkg-deb", "--extract", max(dist.glob("*.deb"), key=os.path.getmtime), root)
    return root / "usr" / "share"


@on_linux
def test_the_desktop_entry_and_appstream_data_are_valid(share):
    (entry,) = share.glob("applications/*.desktop")
    assert output("desktop-file-validate", entry) == ""
    assert list(share.glob(f"icons/hicolor/48x48/apps/{entry.stem}.png"))
    validate = ["appstreamcli", "validate-tree", "--no-net", share.parents[1]]
    report = subprocess.run(validate, capture_output=True, text=True, env={"PATH": os.defpath}).stdout
    assert f"{entry.stem}.metainfo.xml" in report
    # Newer validators ask for a home page, and the project has none.
    assert set(re.findall(r"^ *[EW]: \S+ (\S+)", report, re.M)) <= {"url-homepage-missing"}


@on_linux
@pytest.mark.parametrize("name", FORMATS)
def test_it_is_offered_for_each_format_and_takes_over_none(share, name):
    sample = Path("sample").with_suffix(FORMATS[name].suffixes[0])
    sample.write_text("Not empty.")
    kind = output("gio", "info", "-a", "standard::fast-content-type", sample).split()[-1]

    # A desktop without chosen defaults, and a viewer whose name comes late in the alphabet.
    (entry,) = share.glob("applications/*.desktop")
    Path("applications").mkdir()
    Path("mime").symlink_to("/usr/share/mime")
    Path("applications", entry.name).write_text(entry.read_text().replace("Exec=skimlight", "Exec=true"))
    viewed = "text/plain" if name == "markdown" else kind
    viewer = f"[Desktop Entry]\nType=Application\nName=Zviewer\nExec=true %F\nMimeType={viewed};\n"
    Path("applications", "zviewer.desktop").write_text(viewer)
    output("update-desktop-database", "applications")
    here = str(Path.cwd())
    desktop = {"PATH": os.defpath, "HOME": here, "XDG_DATA_DIRS": here, "XDG_CONFIG_DIRS": here}

    default, *offered = output("gio", "mime", kind, env=desktop).splitlines()
    assert default.endswith(": zviewer.desktop")
    assert f"\t{entry.name}" in offered
    assert output("xdg-mime", "query", "default", viewed, env=desktop) == "zviewer.desktop\n"
