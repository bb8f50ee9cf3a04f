"""Run Skimlight from a checkout, on a machine that has only Python.

    python packaging/dev.py run [FILE...]     open the window
    python packaging/dev.py test [OPTION...]  run the tests; the options are pytest's
    python packaging/dev.py uv COMMAND...     anything else, such as: uv run ruff check

Python packages go into .venv/ and build/ in the checkout. Missing system libraries are installed
as root or through a sudo that asks no password; otherwise the command for it is printed.
"""

# This script runs before anything is installed, on Python 3.9 too: standard library only.
from __future__ import annotations

import ctypes
import os
import shlex
import shutil
import subprocess
import sys
import venv
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
COMMANDS = {"run": ["run", "skimlight"], "test": ["run", "pytest"], "uv": []}

# Every locked package has a wheel for these, so no compiler is needed. uv fetches one if it finds none.
PYTHONS = ">=3.11,<3.14"

# What Qt's wheels expect of a Linux system, with the package that holds it on Debian and on Arch.
QT_LIBRARIES = {
    "libEGL.so.1": ("libegl1", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libx11"),
    "libbrotlidec.so.1": ("libbrotli1", "brotli"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libgssapi_krb5.so.2": ("libgssapi-krb5-2", "krb5"),
    "libwayland-cursor.so.0": ("libwayland-cursor0", "wayland"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
}


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def install_commands(libraries: list[str], *, pip: bool) -> list[list[str]]:
    """How this system's package manager installs the libraries, and pip if asked."""
    if shutil.which("apt-get"):
        names = [QT_LIBRARIES[library][0] for library in libraries] + ["python3-venv"] * pip
        return [["apt-get", "update"], ["apt-get", "install", "-y", "--no-install-recommends", *names]]
    if shutil.which("pacman"):
        names = [QT_LIBRARIES[library][1] for library in libraries] + ["python-pip"] * pip
        return [["pacman", "-S", "--needed", "--noconfirm", *names]]
    names = [f"{library}()(64bit)" for library in libraries] + ["python3-pip"] * pip
    return [[manager, "install", "-y", *names] for manager in ("dnf", "zypper") if shutil.which(manager)][:1]


def run_as_root(command: list[str]) -> bool:
    if sys.platform == "linux" and os.geteuid() != 0:
        command = ["sudo", "-n", *command]
    return bool(shutil.which(command[0])) and subprocess.call(command) == 0


def prepare_linux(*, pip: bool) -> str:
    """Install what the system lacks. Returns what is left for the user to do, if anything."""
    libraries = [library for library in QT_LIBRARIES if not loads(library)]
    if not libraries and not pip:
        return ""
    commands = install_commands(libraries, pip=pip)
    if not commands:
        return "Install these with your package manager: " + " ".join(libraries + ["pip"] * pip)
    # Refreshing the lists fails if any one source is down, which needn't stop the install.
    succeeded = [run_as_root(command) for command in commands]
    if succeeded[-1]:
        return ""
    line = " && ".join(shlex.join(["sudo", *command]) for command in commands)
    return f"Skimlight needs some system packages. Install them, then try again:\n\n    {line}\n"


def uv(arguments: list[str]) -> int:
    """Run uv on this project, after installing whatever that takes. Returns its exit status."""
    home = ROOT / "build" / "uv"
    programs = home / ("Scripts" if sys.platform == "win32" else "bin")
    installed = bool(shutil.which("uv", path=programs))
    # Debian ships ensurepip and pip as packages apart from Python. Either one will do.
    has_ensurepip = bool(find_spec("ensurepip"))
    needs_pip = not (installed or has_ensurepip or find_spec("pip"))
    advice = prepare_linux(pip=needs_pip) if sys.platform == "linux" else ""
    if advice and needs_pip:
        sys.exit(advice)
    if not installed:
        with_pip = has_ensurepip or needs_pip
        venv.create(home, clear=True, with_pip=with_pip, system_site_packages=not with_pip)
        pip = [str(programs / "python"), "-m", "pip", "--disable-pip-version-check"]
        if subprocess.call([*pip, "install", "--quiet", "--ignore-installed", "uv"]):
            sys.exit("Could not download uv. The first run needs a network connection.")
    environment = {"UV_PROJECT": str(ROOT), "UV_PYTHON": PYTHONS, **os.environ}
    # Much works without some of the libraries, so try; advice printed last is not buried under errors.
    status = subprocess.call([str(programs / "uv"), *arguments], env=environment)
    if advice:
        print(advice, file=sys.stderr)
    return status


def main() -> int:
    command, *arguments = sys.argv[1:] or [""]
    if command not in COMMANDS:
        print(__doc__)
        return 0 if command in ("-h", "--help") else 2
    if command == "test":
        os.chdir(ROOT)
    try:
        return uv(COMMANDS[command] + arguments)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
