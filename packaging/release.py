"""Freeze the app, then pack it for this system. build.py runs this with the build tools installed."""

import platform
import re
import shutil
import subprocess
import sys
import tarfile

import PyInstaller.__main__
from deb import build_deb
from product import APP, DIST, NOTICES, PACKAGING, VERSION, WORK

from skimlight.reading import SUFFIXES

STEM = f"Skimlight-{VERSION}"


def freeze() -> None:
    spec = PACKAGING / "skimlight.spec"
    PyInstaller.__main__.run(
        [str(spec), f"--distpath={DIST}", f"--workpath={WORK}", "-y", "--log-level=WARN"]
    )
    # Skimlight imports lazily, so a module wrongly left out would only show in a user's hands.
    warnings = (WORK / "skimlight" / "warn-skimlight.txt").read_text(encoding="utf-8")
    if needed := re.findall(r"^excluded module named (\S+) - imported by .*\bskimlight", warnings, re.M):
        sys.exit(f"Skimlight imports what {spec.name} leaves out: {', '.join(needed)}")
    # PyInstaller puts all data in an inner folder, where nobody would look for the notices.
    shutil.move(APP / "_internal" / NOTICES, APP)


def pack_for_linux() -> None:
    def owned_by_root(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = "root"
        return member

    with tarfile.open(DIST / f"{STEM}-linux-{platform.machine()}.tar.gz", "w:gz", compresslevel=6) as archive:
        archive.add(APP, APP.name, filter=owned_by_root)
    if shutil.which("dpkg-shlibdeps"):
        build_deb()
    else:
        print("No .deb was built: that takes dpkg-dev.", file=sys.stderr)


def pack_for_windows() -> None:
    makensis = shutil.which("makensis") or shutil.which("makensis", path=r"C:\Program Files (x86)\NSIS")
    if not makensis:
        print("No installer was built: that takes NSIS.", file=sys.stderr)
        return
    types = WORK / "types.nsh"
    types.write_text("".join(f'!insertmacro ${{ACTION}} "{suffix}"\n' for suffix in SUFFIXES))
    values = {
        "APP": APP,
        "ICON": WORK / "skimlight.ico",
        "OUTPUT": DIST / f"{STEM}-windows-setup.exe",
        "TYPES": types,
        "VERSION": VERSION,
    }
    definitions = [f"-D{name}={value}" for name, value in values.items()]
    subprocess.run([makensis, "-V2", "-WX", *definitions, PACKAGING / "windows" / "setup.nsi"], check=True)


def pack_for_macos() -> None:
    volume = WORK / "volume"
    shutil.copytree(APP.with_suffix(".app"), volume / "Skimlight.app", symlinks=True)
    (volume / "Applications").symlink_to("/Applications")
    image = DIST / f"{STEM}-macos-{platform.machine()}.dmg"
    subprocess.run(
        ["hdiutil", "create", "-ov", "-volname", "Skimlight", "-srcfolder", volume, image], check=True
    )


def main() -> None:
    shutil.rmtree(WORK, ignore_errors=True)
    WORK.mkdir(parents=True)
    freeze()
    {"linux": pack_for_linux, "win32": pack_for_windows, "darwin": pack_for_macos}[sys.platform]()
    print("Built:", *sorted(DIST.iterdir()), sep="\n  ")


if __name__ == "__main__":
    main()
