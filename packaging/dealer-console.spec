# PyInstaller's recipe for the desktop bundle, on Linux, Windows and macOS: `make bundle`.
import runpy
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from dealer_console import __version__

ROOT = Path(SPECPATH).parent
ICON = {
    "win32": str(ROOT / "packaging/windows/dealer-console.ico"),
    "darwin": str(ROOT / "resources/icons/dealer-console.png"),
}.get(sys.platform)
# What Python's own modules link to. Qt's libraries come from the system, to match its drivers.
PYTHONS_OWN = ["libpython*", "libssl*", "libcrypto*", "libsqlite3*", "libffi*", "libbz2*", "liblzma*"]

found = Analysis(
    [str(ROOT / "dealer_console/__main__.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(ROOT / folder), f"dealer_console/_bundled/{folder}")
        for folder in ("resources", "db", "docs/games")
    ]
    + collect_data_files("dealer_console.games")
    + collect_data_files("chardet"),
    # Commands, pages and games are imported by name, as are the database drivers.
    # chardet is compiled, which hides its imports.
    hiddenimports=[
        *collect_submodules("dealer_console"),
        *collect_submodules("chardet"),
        "psycopg",
        "psycopg_binary",
    ],
    # Optional imports of the dependencies, which a development environment happens to satisfy.
    excludes=[
        *("hypothesis", "mypy", "onnx", "pygments", "pytest", "readline", "rich", "setuptools"),
        *("tkinter", "torch"),
    ],
)
if sys.platform == "linux":
    found.exclude_system_libraries(list_of_exceptions=PYTHONS_OWN)

# Packages that are compiled, or that read their own source, are among the files.
held = [name for name, *_ in found.pure]
held += [Path(name).parts[0] for name, *_ in found.binaries + found.datas]
notices = Path(workpath, "third-party-notices.txt")
notices.write_text(runpy.run_path(str(ROOT / "packaging/notices.py"))["notices"](held), "utf-8")
found.datas.append((f"dealer_console/_bundled/{notices.name}", str(notices), "DATA"))
modules = PYZ(found.pure)


def program(name, *, console):
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=ICON)


programs = [program("dealer-console", console=True)]
if sys.platform != "linux":
    # There a program either has a terminal or has none, so the icon opens a second one.
    programs.insert(0, program("Dealer Console", console=False))
folder = COLLECT(*programs, found.binaries, found.datas, name="dealer-console")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Dealer Console.app",
        icon=ICON,
        version=__version__,
        info_plist={"CFBundleExecutable": "Dealer Console", "LSBackgroundOnly": False},
    )
