# PyInstaller's recipe for the desktop bundle, on Linux, Windows and macOS: `make bundle`.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from dealer_console import __version__

ROOT = Path(SPECPATH).parent
ICON = None if sys.platform == "linux" else str(ROOT / "resources/icons/dealer-console.png")
# What Python's own modules link to. Qt's libraries come from the system, to match its drivers.
PYTHONS_OWN = ["libpython*", "libssl*", "libcrypto*", "libsqlite3*", "libffi*", "libbz2*", "liblzma*"]

found = Analysis(
    [str(ROOT / "dealer_console/__main__.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(ROOT / folder), f"dealer_console/_bundled/{folder}")
        for folder in ("resources", "db", "docs/games")
    ]
    + collect_data_files("dealer_console.games"),
    # Commands, pages and games are imported by name, as are the database drivers.
    hiddenimports=[*collect_submodules("dealer_console"), "psycopg", "psycopg_binary"],
    # Optional imports of the dependencies, which a development environment happens to satisfy.
    excludes=["hypothesis", "mypy", "pytest", "readline", "rich", "setuptools", "tkinter"],
)
if sys.platform == "linux":
    found.exclude_system_libraries(list_of_exceptions=PYTHONS_OWN)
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
