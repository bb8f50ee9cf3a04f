# PyInstaller's recipe for all three systems: two programs that share one folder of libraries.
# ruff: noqa: F821 (PyInstaller defines Analysis, EXE and the rest)

import sys
from pathlib import Path

import scipy
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

sys.path.insert(0, SPECPATH)

from icons import write_icon
from notices import write_notices
from product import APP, APP_ID, NOTICES, PACKAGING, SUMMARY, VERSION, WORK

from skimlight.reading import SUFFIXES

# Optional imports of our libraries. release.py stops if Skimlight itself imports one.
UNUSED_MODULES = [
    *(f"scipy.{name}" for name in scipy.submodules if name != "sparse"),
    *("scipy.sparse.csgraph", "scipy.sparse.linalg"),
    *("PIL", "PyInstaller", "readline", "setuptools", "tkinter"),
]

# Parts of Qt for embedded devices, networks, other picture formats, OpenGL and other languages.
UNUSED_QT = (
    *("egldeviceintegrations", "generic", "networkinformation", "tls"),
    *("eglfs", "linuxfb", "minimal", "vkkhrdisplay", "vnc", "virtualkeyboard"),
    *("qgif", "qicns", "qpdf", "qtga", "qtiff", "qwbmp", "qwebp", "opengl32sw"),
    "translations",
)

# A Linux desktop's own libraries suit its drivers and fonts better than copies would. These small
# ones, named here by their Debian packages, are carried because many desktops lack them.
CARRIED_LIBRARIES = {
    "libxcb-cursor0": "libxcb-cursor.so.*",
    "libxcb-icccm4": "libxcb-icccm.so.*",
    "libxcb-image0": "libxcb-image.so.*",
    "libxcb-keysyms1": "libxcb-keysyms.so.*",
    "libxcb-render-util0": "libxcb-render-util.so.*",
    "libxcb-util1": "libxcb-util.so.*",
}
carried = {name: files for name, files in CARRIED_LIBRARIES.items() if Path("/usr/share/doc", name).is_dir()}


def is_used(destination):
    path = destination.lower()
    return not ("qt" in path or "pyside6" in path) or not any(name in path for name in UNUSED_QT)


def windows_version(name):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")[:3]), 0)
    strings = {
        "FileDescription": "Skimlight",
        "Comments": SUMMARY,
        "FileVersion": VERSION,
        "OriginalFilename": f"{name}.exe",
        "ProductName": "Skimlight",
        "ProductVersion": VERSION,
    }
    # 0409 and 04B0 (1033 and 1200) stand for American English and UTF-16.
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in strings.items()])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [1033, 1200])])],
    )


def program(name, script, packages, *, console):
    """One program and the files that it needs. Each is analysed apart, as only the window may load Qt."""
    with_data = [*packages, "chardet", "docx", "stopwordsiso", "trafilatura"]
    analysis = Analysis(
        [str(PACKAGING / "entries" / script)],
        # Formats and methods are imported by name, which PyInstaller cannot follow.
        hiddenimports=[module for package in packages for module in collect_submodules(package)],
        datas=[file for package in with_data for file in collect_data_files(package)]
        + copy_metadata("skimlight"),
        excludes=UNUSED_MODULES,
        runtime_hooks=[str(PACKAGING / "entries" / "helper.py")],
        # python-docx reaches its templates through "parts/../templates", so that folder must exist.
        module_collection_mode={"docx.parts": "pyz+py"},
    )
    if sys.platform == "linux":
        analysis.exclude_system_libraries(list(carried.values()))
    windows = {}
    if sys.platform == "win32":
        windows = {"icon": str(write_icon(WORK / "skimlight.ico")), "version": windows_version(name)}
    executable = EXE(
        PYZ(analysis.pure), analysis.scripts, name=name, console=console, exclude_binaries=True, **windows
    )
    return [executable, [file for file in analysis.binaries + analysis.datas if is_used(file[0])]]


window_packages = ["skimlight", "skimlight_desktop", "skimlight_resources"]
folder = COLLECT(
    *program("skimlight-cli", "command_line.py", ["skimlight"], console=True),
    *program("skimlight", "window.py", window_packages, console=False),
    [(NOTICES, str(write_notices(WORK / NOTICES, carried)), "DATA")],
    name=APP.name,
)

if sys.platform == "darwin":
    document_type = {
        "CFBundleTypeName": "Document",
        "CFBundleTypeExtensions": [suffix.removeprefix(".") for suffix in SUFFIXES],
        "CFBundleTypeRole": "Viewer",
        # Offered under Open With, but never the default.
        "LSHandlerRank": "Alternate",
    }
    BUNDLE(
        folder,
        name="Skimlight.app",
        icon=str(write_icon(WORK / "skimlight.icns")),
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist={
            "CFBundleExecutable": "skimlight",
            "CFBundleDocumentTypes": [document_type],
            "LSApplicationCategoryType": "public.app-category.productivity",
            "LSMinimumSystemVersion": "14.0",
            "NSHighResolutionCapable": True,
        },
    )
