"""The .deb: the frozen app in /opt, with its commands, menu entry, icons and AppStream data in /usr."""

import shutil
import subprocess
from datetime import UTC, datetime
from pathlib import Path
from string import Template

from icons import write_icon
from product import APP, APP_ID, DIST, NOTICES, PACKAGING, SUMMARY, VERSION, WORK

from skimlight_resources import APP_ICON

# Qt does without these plug-ins where their libraries (GTK, CUPS, Wayland's EGL) are absent.
OPTIONAL_PLUGINS = {"platformthemes", "printsupport", "wayland-graphics-integration-client"}


def output(*command: str | Path) -> str:
    return subprocess.run(command, cwd=WORK, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def dependencies(app: Path) -> str:
    """The packages that hold the system libraries which the app links to."""
    libraries = [path for path in app.rglob("*.so*") if not path.is_symlink()]
    needed = [path for path in libraries if path.parent.name not in OPTIONAL_PLUGINS]
    # dpkg-shlibdeps insists on a source package, even an empty one.
    (WORK / "debian").mkdir()
    (WORK / "debian" / "control").touch()
    options = ["-O", "--ignore-missing-info", "--warnings=0", f"-l{app / '_internal'}"]
    return output("dpkg-shlibdeps", *options, app / "skimlight", *needed).removeprefix("shlibs:Depends=")


def made(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def fill_in(template: str, path: Path, **values: str) -> None:
    text = Template((PACKAGING / "linux" / template).read_text(encoding="utf-8"))
    made(path).write_text(text.substitute(values, id=APP_ID, version=VERSION, summary=SUMMARY), "utf-8")


def build_deb() -> None:
    root = WORK / "deb"
    share = root / "usr" / "share"
    (root / "DEBIAN").mkdir(parents=True)
    app = shutil.copytree(APP, root / "opt" / "skimlight", symlinks=True)
    for command in ("skimlight", "skimlight-cli"):
        made(root / "usr" / "bin" / command).symlink_to(f"/opt/skimlight/{command}")
    shutil.copy(APP / NOTICES, made(share / "doc" / "skimlight" / "copyright"))

    icons = share / "icons" / "hicolor"
    shutil.copy(APP_ICON, made(icons / "scalable" / "apps" / f"{APP_ID}.svg"))
    for size in (16, 32, 48, 64, 128, 256):
        write_icon(icons / f"{size}x{size}" / "apps" / f"{APP_ID}.png", size)
    fill_in("entry.desktop", share / "applications" / f"{APP_ID}.desktop")
    today = datetime.now(UTC).date().isoformat()
    fill_in("metainfo.xml", share / "metainfo" / f"{APP_ID}.metainfo.xml", date=today)

    architecture = output("dpkg", "--print-architecture")
    fill_in(
        "control",
        root / "DEBIAN" / "control",
        architecture=architecture,
        depends=dependencies(app),
        maintainer=output("git", "log", "-1", "--format=%an <%ae>"),
        size=output("du", "-sk", "--apparent-size", root).split()[0],
    )
    # Whatever the builder's umask, every user may run the app and only root may change it.
    output("chmod", "-R", "u=rwX,go=rX", root)
    output(
        "dpkg-deb", "--root-owner-group", "--build", root, DIST / f"skimlight_{VERSION}_{architecture}.deb"
    )
