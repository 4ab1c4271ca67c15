#!/bin/sh
# Puts the game under $DESTDIR$PREFIX, or takes it away. Usage: files.sh install BUILD | uninstall
#
# The program finds its files beside itself, so they share a folder and bin/ has a link. That folder
# is not share/flittermouse: with a PREFIX of ~/.local, that one holds the player's saves and levels.
set -eu
umask 022

case $PREFIX in
/*) top=${DESTDIR:-}$PREFIX ;;
*) echo "error: PREFIX must be a full path, such as \$HOME/.local, not '$PREFIX'" >&2 && exit 1 ;;
esac
home=$top/lib/flittermouse
link=$top/bin/flitter
page=$top/share/man/man6/flitter.6
entry=$top/share/applications/flittermouse.desktop
icon=$top/share/icons/hicolor/scalable/apps/flittermouse.svg

# An install starts with this too, so that no level of an older version stays.
rm -rf "$home"
rm -f "$link" "$page" "$entry" "$icon"
if [ "$1" = uninstall ]; then
    echo "Removed Flittermouse from $top. Players' saves and levels stay."
    exit
fi

build=$2
mkdir -p "$home" "${link%/*}" "${page%/*}" "${entry%/*}" "${icon%/*}"
cp -R assets levels "$build/masters" "$build/sound" "$build/flitter" "$home"
rm -r "$home/assets/sound" "$home/sound/rendered" # only the build reads these
chmod -R u=rwX,go=rX "$home"
ln -s ../lib/flittermouse/flitter "$link"
tools/install/man-page.sh "$build/flitter" >"$page"
install -m 644 tools/install/flittermouse.desktop "$entry"
install -m 644 assets/hud/icon.svg "$icon"
echo "Installed $link"
