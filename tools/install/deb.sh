#!/bin/sh
# Makes a Debian package of a build. Usage: deb.sh BUILD VERSION FOLDER
# DEBFULLNAME and DEBEMAIL name its maintainer, as they do for Debian's own tools.
set -eu
umask 022

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM
package=$scratch/debian/flittermouse
program=$package/usr/lib/flittermouse/flitter

DESTDIR=$package PREFIX=/usr tools/install/files.sh install "$1" >/dev/null
strip "$program"
gzip -9n "$package/usr/share/man/man6/flitter.6"
size=$(du -sk "$package" | cut -f1)

mkdir "$package/DEBIAN"
: >"$scratch/debian/control" # dpkg-shlibdeps will not start without one
libraries=$(cd "$scratch" && dpkg-shlibdeps -O "$program")

(cd "$package" && find usr -type f -exec md5sum {} + | sort -k2) >"$package/DEBIAN/md5sums"
cat >"$package/DEBIAN/control" <<CONTROL
Package: flittermouse
Version: $2
Architecture: $(dpkg --print-architecture)
Maintainer: ${DEBFULLNAME:-Flittermouse} <${DEBEMAIL:-root@localhost}>
Installed-Size: $size
Depends: ${libraries#shlibs:Depends=}, fonts-quicksand
Section: games
Priority: optional
Description: one-button game of a bat in the dark, with two zombie modes
 Fly a bat through caves, slide a squad across a road full of zombies, or hold
 a town under siege. Levels are plain text, and come with an editor, a checker
 and a solver.
CONTROL
mkdir -p "$3"
dpkg-deb --root-owner-group --build "$package" "$3"
