"""Tries the installer under Wine, from installing to uninstalling: `make try-windows`."""

import getpass
import shutil
import subprocess
from pathlib import PureWindowsPath

from dealer_console import __version__
from dealer_console.paths import bundled
from tests.first_shift import desktop, play_first_shift
from tests.waiting import until

_WINE = ("bash", bundled("packaging", "windows", "wine.sh"))
_SETUP = bundled("dist", f"dealer-console-{__version__}-setup.exe")
_DRIVE = bundled("build", "wine", "prefix", "drive_c")
_FOLDER = _DRIVE / "Program Files/Dealer Console"
_MENU = _DRIVE / "ProgramData/Microsoft/Windows/Start Menu/Programs"
_ICON, _AT_STARTUP = _MENU / "Dealer Console.lnk", _MENU / "StartUp/Dealer Console.lnk"
_DATA = _DRIVE / "users" / getpass.getuser() / "AppData/Local/dealer-console"


def _spelled(path):
    return str(PureWindowsPath("Z:", path))


def try_setup(screen):
    def run(*words):
        return subprocess.call([*_WINE, *words], env=screen.environment)

    def opening(shortcut):
        """Its exit status is not the program's: Wine always gives 1 for a shortcut."""
        return (*_WINE, "start", "/wait", "/unix", shortcut)

    def data():
        return {path: path.read_bytes() for path in _DATA.rglob("*") if path.is_file()}

    shutil.rmtree(_DATA, ignore_errors=True)
    assert run(_SETUP, "/S", "/KIOSK=") == 0
    assert _ICON.exists() and not _AT_STARTUP.exists()
    program = (*_WINE, _FOLDER / "Dealer Console.exe")
    play_first_shift(screen, program, _DATA, _spelled)
    with screen.running(*opening(_ICON)) as console:
        screen.wait_for("Casino")
        screen.close(console)
    live = _spelled(_DATA / "dealer-console.db")
    assert run(_FOLDER / "dealer-console.exe", "demo", "--db", live) == 0

    kept, outdated = data(), _FOLDER / "_internal/outdated.dll"
    outdated.touch()
    assert run(_SETUP, "/S", "/KIOSK=RD1") == 0
    assert data() == kept and not outdated.exists()
    with screen.running(*opening(_AT_STARTUP)) as console:
        screen.wait_for("Casino")
        screen.look("14-kiosk")
        assert "1280x800" in screen.xdotool("getactivewindow", "getwindowgeometry")
        assert run(_SETUP, "/S") == 2, "a running console must stop an upgrade"
        screen.close(console)
    assert run(_FOLDER / "dealer-console.exe", "verify") == 0

    kept = data()
    assert run(_FOLDER / "uninstall.exe", "/S") == 0
    until(lambda: not _FOLDER.exists(), 300)  # The uninstaller goes on from a copy of itself.
    assert not _ICON.exists() and not _AT_STARTUP.exists()
    assert data() == kept and not list(_DATA.glob("Logs/*"))


if __name__ == "__main__":
    with desktop(bundled("build", "windows-shots")) as own:
        own.environment.pop("DEALER_CONSOLE_HOME", None)
        try_setup(own)
    print(f"It installs, plays, upgrades and uninstalls. The screenshots are in {own.folder}.")
