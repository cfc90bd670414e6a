#!/bin/bash
# Runs a Windows program under Wine: `wine.sh python -m pytest`.
# The first run sets up build/wine, with a Windows Python and all of the project's dependencies.
set -euo pipefail
cd "$(dirname "$0")/../.."

home=$PWD/build/wine
here=packaging/windows
export WINEPREFIX="$home/prefix" WINEDEBUG=-all
# No .NET, browser or Linux menu entries; and ours in place of Wine's mscms and C runtime.
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=;mscms,ucrtbase=n,b"
# An installed copy must run without Python's libraries on the path.
[ "$1" != python ] || export WINEPATH="Z:$home/python;Z:$home/python/Library/bin"
# Or each start would compile every library again.
unset PYTHONDONTWRITEBYTECODE

from_conda_forge() {
    folder=$1
    shift
    micromamba create --yes --quiet --prefix "$home/$folder" --platform win-64 -c conda-forge "$@"
}

make_python() {
    from_conda_forge python python=3.11
    .venv/bin/python - > "$home/requirements.txt" <<'PYTHON'
import tomllib
with open("pyproject.toml", "rb") as file:
    project = tomllib.load(file)["project"]
extras = project["optional-dependencies"]
wanted = project["dependencies"] + extras["camera"] + extras["bundle"] + extras["dev"]
linters = ("mypy", "ruff", "types-")
print(*(one for one in wanted if not one.startswith(linters)), sep="\n")
PYTHON
    .venv/bin/python -m pip install --quiet --no-compile --upgrade --only-binary=:all: \
        --platform win_amd64 --python-version 3.11 --target "$home/python/Lib/site-packages" \
        -c constraints.txt -r "$home/requirements.txt" -r $here/requirements.txt
    # As an editable install would.
    echo "Z:$PWD" > "$home/python/Lib/site-packages/dealer-console.pth"
}

# Wine 8 lacks three libraries that Windows has. These stand-ins go in the prefix's own system
# folder, from which PyInstaller takes nothing.
make_prefix() {
    wine winecfg -v win10
    system=$WINEPREFIX/drive_c/windows/system32
    # Apart from Python, beside which it would be bundled, and would hide Windows' own.
    from_conda_forge icu --no-deps icu=78
    cp "$home/icu/Library/bin/icuuc78.dll" "$home/icu/Library/bin/icudt78.dll" "$system"
    # Wine's C runtime lacks the complex numbers that NumPy uses.
    cp "$home/python/ucrtbase.dll" "$system"
    for source in "$here"/shims/*; do
        name=$(basename "${source%.*}")
        x86_64-w64-mingw32-gcc -shared -o "$system/$name.dll" "$source" -lbcrypt
    done
    # Windows shares each drive with itself, as \\localhost\C$. A backup's test goes there.
    mkdir -p "$WINEPREFIX/dosdevices/unc/localhost"
    ln -s "$WINEPREFIX/drive_c" "$WINEPREFIX/dosdevices/unc/localhost/C\$"
}

recipe=$({ pwd; sed '/^\[project.scripts/q' pyproject.toml; cat constraints.txt $here/wine.sh \
    $here/requirements.txt $here/shims/*; } | cksum)
if [ "$recipe" != "$(cat "$home/recipe" 2>/dev/null)" ]; then
    command -v micromamba >/dev/null || {
        echo "Install micromamba first: it fetches the Windows Python." >&2
        exit 2
    }
    echo "Setting up Wine and a Windows Python in build/wine."
    rm -rf "$home"
    mkdir -p "$home"
    make_python
    make_prefix
    echo "$recipe" > "$home/recipe"
fi

# Windows' Python cannot start on a Linux file or socket as its streams, so it is given pipes.
wine "$@" </dev/null 2>&1 | cat
