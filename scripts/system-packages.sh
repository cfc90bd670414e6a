#!/bin/sh
# Installs whichever Debian or Ubuntu packages of the named groups are missing.
set -eu

packages=""
for group in "$@"; do
    case "$group" in
        venv) packages="$packages python3-venv" ;;
        window) packages="$packages $(cat "$(dirname "$0")/../packaging/qt-libraries.txt")" ;;
        fonts) packages="$packages fonts-dejavu fonts-liberation fonts-urw-base35 fonts-roboto-slab fonts-comfortaa fonts-quicksand" ;;
        bundle) packages="$packages binutils" ;;
        wine) packages="$packages wine wine64 nsis gcc-mingw-w64-x86-64" ;;
        desktop) packages="$packages xvfb xdotool openbox" ;;
        tests) packages="$packages postgresql pgbouncer openssl git xvfb xauth xdotool libxtst6 x11-xkb-utils fonts-wqy-microhei" ;;
        *) echo "Unknown group: $group" >&2; exit 2 ;;
    esac
done

if ! command -v dpkg-query >/dev/null 2>&1; then
    [ "$(uname)" != Linux ] || echo "This system needs its own equivalents of:" $packages >&2
    exit 0
fi

# A renamed package provides its old name, as libglib2.0-0t64 does libglib2.0-0.
present=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' | grep '^installed ' | tr ' ,' '\n\n')
missing=""
for package in $packages; do
    echo "$present" | grep -qxF "$package" || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing:$missing"
sudo=""
[ "$(id -u)" = 0 ] || sudo=sudo
$sudo apt-get update -qq
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
