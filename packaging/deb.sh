#!/bin/sh
# Wraps the bundle in dist/dealer-console as a Debian package, in dist/.
set -eu
cd "$(dirname "$0")/.."

version=$(dist/dealer-console/dealer-console --version | cut -d' ' -f2)
glibc=$(getconf GNU_LIBC_VERSION | cut -d' ' -f2)
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT

umask 022
mkdir -p "$root/DEBIAN" "$root/opt" "$root/usr/bin"
cp -a dist/dealer-console "$root/opt/"
ln -s /opt/dealer-console/dealer-console "$root/usr/bin/"
install -Dm644 -t "$root/usr/share/applications" packaging/dealer-console.desktop
install -Dm644 -t "$root/usr/share/icons/hicolor/scalable/apps" resources/icons/dealer-console.svg
install -Dm644 -t "$root/usr/share/icons/hicolor/512x512/apps" resources/icons/dealer-console.png
chmod -R a+rX "$root"

cat > "$root/DEBIAN/control" <<CONTROL
Package: dealer-console
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: Dealer Console maintainers
Section: misc
Priority: optional
Installed-Size: $(du -sk "$root" | cut -f1)
Depends: libc6 (>= $glibc), libstdc++6, zlib1g, $(paste -sd, packaging/qt-libraries.txt | sed 's/,/, /g')
Recommends: libcups2, libwayland-client0, libwayland-cursor0, libwayland-egl1
Description: runs a casino's table games
 Rules, payouts, floats, disputes and reports for blackjack, punto banco,
 Red Dog, Three Card Brag, Set i mig and Baccarat Banque.
CONTROL
dpkg-deb --root-owner-group --build "$root" dist
