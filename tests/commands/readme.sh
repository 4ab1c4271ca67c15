#!/bin/sh
# README.md is true of the program, and the manual's links lead somewhere.
# shellcheck disable=SC2016 # Markdown's backquotes
. tests/lib.sh
readme=$root/README.md

check "the README names every package that 'make run' and 'make test' install"
grep -E '^(build|game|tests)\|' tools/packages.sh | cut -d'|' -f3- | tr '|' '\n' |
    grep -vx -- - >"$scratch/packages"
holds test -s "$scratch/packages"
while read -r package; do
    grep -q "[\` ]${package}[\` ]" "$readme" || fail "README.md lacks the package $package"
done <"$scratch/packages"

check "it lists the commands that --help does"
run 0 "$flitter" --help
equal "$(sed -n '/^| `flitter` |/,/^$/s/^| `\([a-z]*\)` |.*/\1/p' "$readme" | sed 1d | sort | xargs)" \
    "$(sed -n 's/^  \([a-z][a-z]*\) .*/\1/p' "$out" | sort | xargs)"

# Prints a page's headings as links name them.
anchors() { sed -n 's/^##* //p' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-'; }

check "every link in the manual leads to a file, and to a heading in it"
for page in README.md */README.md; do
    grep -o ']([^)]*)' "$page" | sed 's/^](//; s/)$//' >"$scratch/links"
    while read -r link; do
        path=${link%%#*}
        file=$(dirname "$page")/${path:-README.md}
        holds test -e "$file"
        [ "$link" = "$path" ] || anchors "$file" | grep -qx "${link#*#}" ||
            fail "$page links to $link, which is no heading"
    done <"$scratch/links"
done

check "its example level is sound, and needs a player"
cd "$scratch" || exit 1
sed -n '/^; cave.level$/,/^```/p' "$readme" | sed '$d' >cave.level
run 0 "$flitter" check --solve cave.level
contains "$out" "0 errors, 0 warnings"
lacks "$err" "no input"
run 0 "$flitter" map cave.level -o cave.png

# version FILE: prints what the table of formats gives for that kind of file.
version() { sed -n "/^## Formats/,/^## Figures/s/^| \[$1\][^|]*| \([0-9]*\) |.*/\1/p" "$readme"; }

check "its versions of levels and replays are the newest that the program knows"
for newer in 0 1; do
    sed "s/^height.*/&\nformat = $(($(version Level) + newer))/" cave.level >versioned.level
    run $newer "$flitter" check versioned.level
done
run 0 "$flitter" run cave.level --record cave.replay
matches cave.replay "^flitter-replay $(version Replay)\$"
