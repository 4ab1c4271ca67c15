#!/bin/sh
# The game as installed and as packaged, away from its checkout.
. tests/lib.sh

# Takes the build as it is, whatever flags made it.
made() { make -s -C "$root" BUILD="${BUILD:-build}" -o "${BUILD:-build}/flitter" "$@"; }

# files FOLDER
files() { (cd "$1" && find . ! -type d | sort); }

# stands_alone PREFIX: a replay names a level as the game's own only if it is in the game's folder.
stands_alone() {
    for mode in flight horde siege; do
        rm -f own.level
        run 0 "$1/bin/flitter" new --mode $mode own.level
        run 0 "$1/bin/flitter" shot own.level --size 160x90 -o own.png
        holds test ! -s "$err"
    done
    run 0 "$1/bin/flitter" run "$1/lib/flittermouse/levels/flight/endless.level" --ticks 9 --record -
    contains "$out" 'level "flight/endless.level"'
    equal "$(find "$1" -type l)" "$1/bin/flitter"
    equal "$(files "$1/lib/flittermouse/sound")" "$(files "$build/sound" | grep -v '/rendered$')"
}

cd "$scratch" || exit 1
prefix="$scratch/a player's home/.local"

check "installed, the game runs from any folder on files of its own"
run 0 made install PREFIX="$prefix"
stands_alone "$prefix"

check "the man page has every command and option"
sed 's/\\f[BIR]//g; s/\\-/-/g' "$prefix/share/man/man6/flitter.6" >page
for command in $("$flitter" --help | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p'); do
    equal "$(sed -n "/^\.SS \"flitter $command /,/^\.S[SH]/p" page | grep -A1 '^\.TP' | grep -o -- '--[a-z][a-z-]*')" \
        "$("$flitter" "$command" --help | sed -n 's/^  ... \(--[a-z-]*\).*/\1/p' | grep -vx -- --help)"
    contains page "$("$flitter" "$command" --help | sed -n 2p)"
done

check "the desktop entry names the program and the icon"
entry=$prefix/share/applications/flittermouse.desktop
holds test -x "$prefix/bin/$(sed -n 's/^Exec=//p' "$entry")"
run 0 xmllint --noout "$prefix/share/icons/hicolor/scalable/apps/$(sed -n 's/^Icon=//p' "$entry").svg"

check "installing again drops an older version's files"
: >"$prefix/lib/flittermouse/levels/flight/00-old.level"
run 0 made install PREFIX="$prefix"
holds test ! -e "$prefix/lib/flittermouse/levels/flight/00-old.level"

check "uninstalling takes all of it, and leaves the player's own files under the same prefix"
mkdir -p "$prefix/share/flittermouse/levels"
: >"$prefix/share/flittermouse/levels/mine.level"
run 0 made uninstall PREFIX="$prefix"
equal "$(files "$prefix")" ./share/flittermouse/levels/mine.level

check "DESTDIR stages it, readable by all whatever the umask, and is written into nothing"
(umask 077 && run 0 made install DESTDIR="$scratch/stage" PREFIX=/opt/game)
equal "$(echo stage/* stage/*/*)" "stage/opt stage/opt/game"
equal "$(find stage ! -type l ! -perm -044)" ""
run 1 grep -r "$scratch" stage/opt/game/share
mv stage/opt/game moved
stands_alone "$scratch/moved"

check "a PREFIX that is not a full path is refused"
# shellcheck disable=SC2088 # as zsh passes it
run 2 made install DESTDIR="$scratch/stage" PREFIX='~/.local'
contains "$err" "PREFIX must be a full path"

version=$("$flitter" --version | cut -d' ' -f2)

name="the source tarball holds the last commit, and can be built without git"
if [ -e "$root/.git" ] && git -C "$root" rev-parse HEAD >/dev/null 2>&1; then
    check "$name"
    run 0 made dist PACKAGE_FOLDER="$scratch"
    run 0 tar -xzf "flittermouse-$version.tar.gz"
    equal "$(files "flittermouse-$version" | cut -c3-)" "$(git -C "$root" ls-tree -r --name-only HEAD | sort)"
    run 0 make -C "flittermouse-$version" -n BUILD=build all
    lacks "$out" "git "
else
    skip "$name" "it takes git, and a checkout"
fi

name="the Debian package holds the game, and depends on its libraries and font"
if command -v dpkg-shlibdeps >/dev/null; then
    check "$name"
    export DPKG_DEB_COMPRESSOR_TYPE=none # for speed
    run 0 made deb PACKAGE_FOLDER="$scratch"
    run 0 dpkg-deb --field "flittermouse_${version}"_*.deb Depends
    for package in libsdl2-2 libsdl2-image libsdl2-mixer libsdl2-ttf libinih libfontconfig fonts-quicksand; do
        contains "$out" $package
    done
    run 0 dpkg-deb --extract flittermouse_*.deb unpacked
    stands_alone "$scratch/unpacked/usr"
else
    skip "$name" "dpkg-dev is not installed"
fi
