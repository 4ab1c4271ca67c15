#!/bin/sh
# flitter solve and flitter map, and stopping them.
. tests/lib.sh
. tests/commands/design/draw.sh
cd "$scratch" || exit 1

air=$(tiles 40)
endless=$root/levels/flight/endless.level

# slalom FILE GAP: over one wall and under the next, twice, with GAP columns between them.
slalom() {
    gap=$(tiles "$2")
    high=$gap.$gap#$gap.$gap#$gap
    low=$gap#$gap.$gap#$gap.$gap
    level "$1" "$high" "$high" "$high" "$low" "$low" "$low"
}

check "a win is a replay that the game confirms, with no hit"
slalom wide.level 10
run 0 "$flitter" solve wide.level -o wide.replay --json
json '.result == "won" and .needs_no_input == false and .problems == []'
ticks=$(field .ticks)
run 0 "$flitter" run wide.level --replay wide.replay --json
json ".result == \"won\" and .hits == 0 and .ticks == $ticks"
run 0 "$flitter" run wide.level --json
json '.hits > 0'

check "a wall a hundred columns in is exit 4, at its place in the text, and no replay"
wall=$(tiles 20)#...
{
    printf '[level]\nheight = 4\n[map]\n%s\n\n' "$(rows 4 "$(tiles 80)")"
    printf '%s\n' "$(tiles 24 '#')" "$wall" "$(tiles 24 '#')" "$(tiles 24 '#')"
} >wall.level
run 4 "$flitter" solve wall.level -o wall.replay
contains "$err" "wall.level:10:21: error: impossible: every flight is hit by here, at column 100"
holds test ! -e wall.replay
run 4 "$flitter" solve wall.level --json
json '.result == "impossible" and .column == 100 and .problems[0].line == 10'
run 0 "$flitter" solve wall.level --until 90

check "a shield opens no wall"
level shield.level "............^." ".@...S......^." "............^." "............^."
run 4 "$flitter" solve shield.level
matches "$err" "^shield.level:[4-7]:13: error: impossible"

check "out of budget is exit 3, never impossible"
run 3 "$flitter" solve "$endless" --budget 0.001 -o late.replay --json
json '.result == "undecided" and (.problems[0].message | contains("--budget"))'
holds test ! -e late.replay

check "slack shrinks with the gaps, and names a wall"
run 0 "$flitter" solve wide.level --slack --json
wide=$(field .slack_ticks)
slalom close.level 5
run 0 "$flitter" solve close.level --slack --json
json ".slack_ticks > 1 and .slack_ticks < $wide and .slack_column % 6 == 5"

check "a level that flies itself is reported, whichever way the button is"
level open.level "$air" "$air" "$air" "$air"
run 0 "$flitter" solve open.level --json
json '.needs_no_input'
level roof.level "$air" "$air" "$air" "$(tiles 40 ^)"
run 0 "$flitter" solve roof.level --json
json '.needs_no_input == false and .needs_only_holding'

check "walled-in fireflies are counted, and neighbours share a note"
level hoard.level "..........*............................." "$air" "$(tiles 40 '#')" \
    "..........***.................*........."
sed -i '5s/^../.@/' hoard.level
run 0 "$flitter" solve hoard.level --json
json '.fireflies == 5 and .collected == 1 and .unreachable == 4'
json '[.problems[] | select(.message | contains("magnet")) | [.line, .col]] == [[7, 11], [7, 31]]'
json 'any(.problems[]; .message | contains("or 2 more"))'

check "a firefly beside a --from start is not blamed on the level"
printf '[level]\nheight = 12\n[map]\n%s\n%s\n' "$(tiles 31)*$(tiles 8)" "$(rows 11 "$air")" >high.level
run 0 "$flitter" solve high.level --from 30 --json
json '.collected == 0 and .unreachable == 0'

# pieces ROUTE_LINE [HEADER_LINE]: `low` ends at the floor, `high` begins at the roof, `later` soon
# goes there, and `drop` begins at the roof and ends at the floor. Each can be flown by itself.
pieces() {
    cat <<END
[level]
height = 8
${2:-}
[route]
play = open
$1
[piece open]
$(rows 8 "$(tiles 24)")
[piece wide]
$(rows 8 "$(tiles 24)")
[piece low]
$(rows 6 "$(tiles 18)^^^^^^")
$(rows 2 "$(tiles 24)")
[piece high]
$(rows 2 "$(tiles 24)")
$(rows 6 "^^^^^^$(tiles 18)")
[piece later]
$(rows 2 "$(tiles 24)")
$(rows 6 "$(tiles 6)^^^^^^$(tiles 12)")
[piece drop]
$(rows 2 "$(tiles 18)^^^^^^")
$(rows 4 "^^^^^^$(tiles 12)^^^^^^")
$(rows 2 "^^^^^^$(tiles 18)")
END
}

check "a bad join is found even though this seed never meets it"
pieces "pick 2 = open low high" >join.level
run 0 "$flitter" solve join.level --no-joins
run 4 "$flitter" solve join.level
matches "$err" "^join.level:[0-9]+:1: error: .* from piece 'low' through piece 'high'"
equal "$(grep -c error: "$err")" 1

check "joins are proved up to top speed"
pieces "forever = low later" >steady.level
run 0 "$flitter" solve steady.level --until 30 --json
json '.joins == 7'
pieces "forever = low later" "top_speed = 20" >rising.level
run 4 "$flitter" solve rising.level --until 30
matches "$err" "from piece 'low' through piece 'later' .* at speed 1[0-9]"

check "a piece that cannot follow itself is no fault in a varied route"
pieces "forever = open wide drop" >again.level
run 4 "$flitter" solve again.level --until 30
contains "$err" "from piece 'drop' through piece 'drop'"
pieces "forever varied = open wide drop" >varied.level
run 0 "$flitter" solve varied.level --until 200

check "an endless level is flown past the end of its ramp"
printf '[level]\nheight=4\nspeed=39\ntop_speed=40\nramp=2500\n[route]\nforever=a\n[piece a]\n%s\n' \
    "$(rows 4 "$air")" >ramp.level
run 0 "$flitter" solve ramp.level --json
json '.column == 3100'

# The width and height in a PNG's header.
size_of() {
    od -An -j 16 -N 8 -t u1 "$1" | awk '{ print $3 * 256 + $4 "x" $7 * 256 + $8 }'
}

check "a map has a strip for every 120 columns"
level long.level "$(tiles 250)" . . "$(tiles 250 '#')"
run 0 "$flitter" map long.level -o long.png
equal "$(size_of long.png)" "1968x$((112 + 3 * (110 + 4 * 16)))"
run 0 "$flitter" map long.level --columns 100:219 -o part.png
equal "$(size_of part.png)" "1968x$((112 + 110 + 4 * 16))"
run 0 "$flitter" map long.level --columns 200:9999 -o end.png
equal "$(size_of end.png)" "$(size_of part.png)"

check "a range that the level lacks is refused, and so is drawing over the level"
run 2 "$flitter" map long.level --columns 250:300 -o none.png
run 2 "$flitter" map ramp.level --columns 0:6000 -o none.png
holds test ! -e none.png
run 1 "$flitter" map long.level -o long.level
contains long.level "[map]"

check "a map names its pieces"
run 0 "$flitter" map ramp.level --columns 5000000000:5000000059 -o a.png
mkdir renamed
sed 's/=a$/=b/; s/piece a/piece b/' ramp.level >renamed/ramp.level
run 0 "$flitter" map renamed/ramp.level --columns 5000000000:5000000059 -o b.png
run 1 cmp -s a.png b.png

check "an impossible level is still drawn, with a warning"
run 0 "$flitter" map wall.level -o wall.png
contains "$err" "wall.level:10:21: warning: impossible"
holds test -s wall.png

check "a far range is not called impossible for a blind alley in its run-up"
alley=$(tiles 1030)$(tiles 20 '#')$(tiles 70)
level alley.level "$(tiles 1120)" "$alley" "$(tiles 1049)#$(tiles 70)" "$alley" "$alley"
run 4 "$flitter" solve alley.level --from 1036
run 0 "$flitter" map alley.level --columns 1100:1119 -o alley.png
lacks "$err" impossible

# SIGINT is bit 1 of the mask of caught signals.
catches_interrupt() { grep -Eq '^SigCgt:.*[2367abef]$' "/proc/$1/status"; }

# interrupt ARGUMENT...: presses Ctrl-C as soon as the command is ready for it.
interrupt() {
    "$flitter" "$@" &
    child=$!
    eventually runs_flitter "$child" && eventually catches_interrupt "$child"
    kill -INT "$child"
    wait "$child"
}

runs_flitter() { [ "$(cat "/proc/$1/comm")" = flitter ]; }

if [ -r /proc/self/status ]; then
    check "Ctrl-C exits 130, keeps the old file and leaves no new one"
    mkdir stopped
    echo old >stopped/kept.replay
    run 130 interrupt solve "$endless" --until 100000 -o stopped/kept.replay
    contains "$err" interrupted
    run 130 interrupt map "$endless" --columns 0:5999 -o stopped/map.png
    run 130 interrupt check --solve "$endless"
    equal "$(ls stopped)" kept.replay
    equal "$(cat stopped/kept.replay)" old
else
    skip "Ctrl-C" "there is no /proc"
fi

# Types Ctrl-C at a terminal once it shows progress.
interrupt_on_terminal() {
    { eventually grep -qs ': tick [0-9]' screen && printf '\003'; } |
        script -qefc "exec '$flitter' solve '$endless' --until 100000" screen
}

if script -qefc true /dev/null >/dev/null 2>&1; then
    check "progress is shown on a terminal, and only there"
    run 130 interrupt_on_terminal
    contains "$out" "interrupted"
    run 3 "$flitter" solve "$endless" --until 100000 --budget 0.6
    lacks "$err" ": tick"
else
    skip "progress on a terminal" "util-linux's script is missing"
fi
