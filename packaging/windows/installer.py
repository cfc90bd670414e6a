"""Wraps a Windows bundle as an installer in dist/, on any system: `installer.py FOLDER`."""

import runpy
import subprocess
import sys
from pathlib import Path

_ROOT = Path(__file__).resolve().parents[2]


def make_installer(bundle: Path) -> Path:
    # Windows has its own of each. A copy in the bundle would hide that one.
    shims = {f"{one.stem}.dll" for one in Path(__file__).with_name("shims").iterdir()}
    if found := [str(path) for path in bundle.rglob("*") if path.name.lower() in shims]:
        sys.exit(f"These must not be shipped: {', '.join(found)}")
    version = runpy.run_path(str(_ROOT / "dealer_console/__init__.py"))["__version__"]
    setup = _ROOT / "dist" / f"dealer-console-{version}-setup.exe"
    setup.parent.mkdir(exist_ok=True)
    values = {"VERSION": version, "BUNDLE": bundle.resolve(), "SETUP": setup}
    defines = [f"-D{name}={value}" for name, value in values.items()]
    script = Path(__file__).with_name("installer.nsi")
    subprocess.run(
        ["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, script], check=True
    )
    return setup


if __name__ == "__main__":
    print(f"The installer is {make_installer(Path(sys.argv[1]))}")
