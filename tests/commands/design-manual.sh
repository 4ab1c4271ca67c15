#!/bin/sh
# The examples of levels/README.md, run as a reader would run them.
#
# An `ini` block whose first line is `; NAME.level` is saved under that name. Every line of an `sh`
# block must succeed, and a `console` block must print what it shows.
. tests/lib.sh

manual=$root/levels/README.md
cd "$scratch" || exit 1
awk '
    /^```/ { type = substr($0, 4); file = ""; next }
    type == "ini" && file == "" { file = $0 ~ /^; [a-z-]+\.level$/ ? $2 : "nameless" }
    type == "ini" { print >file }
    type == "sh" { print >"commands" }
    type == "console" { print >"shown" }
' "$manual"

# There is no display, so what the reader plays is run instead.
flitter() {
    if [ "$1" = play ]; then
        shift
        set -- run "$@"
    fi
    "$flitter" "$@"
}

check "every example has a name, and the first one needs a player"
holds test ! -e nameless
cp first.level first.original
run 0 flitter run first.level --json
json '.hits > 0'

while IFS= read -r command <&3; do
    check "$command"
    run 0 eval "$command"
    lacks "$err" "warning:"
    lacks "$out" "no input"
done 3<commands

check "the examples leave what the manual says"
same first.level first.original
holds test -s first.png -a -s tunnel.png -a -s narrow.level

check "the output shown is the output given"
grep '^\$ ' shown | while IFS= read -r line; do
    printf '%s\n' "$line"
    eval "${line#??}" 2>&1 </dev/null
done >given
holds test -s shown
run 0 diff shown given

check "the legend lines and panel settings in the tables are accepted"
# shellcheck disable=SC2016 # the backquotes are Markdown's
{
    printf '[level]\nheight = 4\n[legend]\n'
    sed -n 's/^| `\(. = [^`]*\)` |.*/\1/p' "$manual"
    printf '[map]\n'
    sed -n 's/^| `\(\(speed\|dark\|say\)=[^`]*\)` |.*/> \1/p' "$manual"
    printf '............W\n.\n.\n#........Fsx.\n'
} >tables.level
equal "$(grep -c '^> ' tables.level)" 3
run 0 flitter check tables.level

check "the table of flight's kinds is the game's own"
run 0 flitter kinds --mode flight --markdown
awk '/^## / { flight = $2 == "Flight" } flight && /^\| Kind \|/ { on = 1 } !/^\|/ { on = 0 } on' \
    "$manual" >table
contains table "spider"
same table "$out"

check "kinds lists symbols and properties, as text and as JSON"
run 0 flitter kinds --mode flight
matches "$out" '^  \*  firefly '
matches "$out" 'drop=4 .*\(0 to 17\)'
run 0 flitter kinds --mode flight --json
json '.kinds[] | select(.name == "spider") | .properties[0] | .name == "drop" and .default == 4'
run 2 flitter kinds --mode fligt
contains "$err" "did you mean 'flight'?"
