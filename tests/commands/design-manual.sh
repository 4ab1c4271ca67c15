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

# section TITLE: prints that part of the manual.
section() { awk -v title="## $1" '/^## / { on = $0 == title } on' "$manual"; }

# shellcheck disable=SC2016 # the backquotes are Markdown's
legend_lines() { section "$1" | sed -n 's/^| `\(. = [^`]*\)` |.*/\1/p'; }

# try_legend MODE HEADER_LINE MORE_ROWS: checks a level that uses each legend line of that section.
try_legend() {
    legend_lines "$1" >legend
    holds test -s legend
    {
        printf '[level]\nmode = %s\n%s\n[legend]\n' "$1" "$2"
        cat legend
        printf '[map]\n............%s%b\n' "$(cut -c 1 legend | tr -d '\n')" "$3"
    } >legend.level
    run 0 flitter check legend.level
}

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
    lacks "$out" "win too"
done 3<commands

check "the examples leave what the manual says"
same first.level first.original
holds test -s first.png -a -s tunnel.png -a -s narrow.level -a -s road.png -a -s road-at-10s.png
holds test -s yard.png -a -s yard-at-10s.png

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
    legend_lines "The format"
    printf '[map]\n'
    sed -n 's/^| `\(\(speed\|dark\|say\)=[^`]*\)` |.*/> \1/p' "$manual"
    printf '............W\n.\n.\n#........Fsx.\n'
} >tables.level
equal "$(grep -c '^> ' tables.level)" 3
run 0 flitter check tables.level

check "the legend lines in Horde's tables are accepted"
try_legend Horde 'height = 4' '\n.\n.\n.'

check "the legend lines in Siege's tables are accepted"
try_legend Siege 'scale = 8' ''

for mode in Flight Horde Siege; do
    check "the table of $mode's kinds is the game's own"
    run 0 flitter kinds --mode "$mode" --markdown
    section "$mode" | awk '/^\| Kind \|/ { on = 1 } !/^\|/ { on = 0 } on' >table
    contains table "rock"
    same table "$out"
done

check "kinds lists symbols and properties, as text and as JSON"
run 0 flitter kinds --mode flight
matches "$out" '^  \*  firefly '
matches "$out" 'drop=4 .*\(0 to 17\)'
run 0 flitter kinds --mode flight --json
json '.kinds[] | select(.name == "spider") | .properties[0] | .name == "drop" and .default == 4'
run 2 flitter kinds --mode fligt
contains "$err" "did you mean 'flight'?"
