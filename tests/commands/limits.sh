#!/bin/sh
# Past each limit that the manual states comes a refusal that names it, in 1 GB of address space and
# a second of processor time. Where it is quick to try, the limit itself is accepted.
. tests/lib.sh
enter_scratch

# A sanitizer reserves far more than that before the program starts.
# shellcheck disable=SC3045 # dash and bash both have these
capped() (
    sanitized || { ulimit -v 1048576 && ulimit -t 1; }
    exec "$flitter" "$@"
)

# refused WORDS [FILE]
refused() {
    run 1 capped run "${2:-a.level}" --ticks 1
    matches "$err" "^[^:]+:[0-9]+:[0-9]+: error: .*$1"
}

accepted() { run 0 "$flitter" run a.level --ticks 1; }

# letters COUNT LETTER
letters() { head -c "$1" /dev/zero | tr '\0' "$2"; }

# lines COUNT TEXT: a %d in the text counts from 1.
lines() { awk -v count="$1" -v text="$2" 'BEGIN { while (n++ < count) printf text "\n", n }'; }

# level MODE LINE...: the lines follow the header's first.
level() {
    printf '[level]\nmode = %s\n' "$1"
    [ "$1" = siege ] || echo "height = 4"
    shift
    printf '%s\n' "$@"
}

rows=$(lines 4 .)
map="[map]
$rows"
piece="[piece A]
$rows"
long=$(letters 70000 x)

check "a line of 64 KB, except in a comment"
level flight "name = $long" "$map" >a.level
refused "limit of 65536 bytes"
level flight "[legend]" "x = thorn$(letters 70000 ' ')+ fern" "$map" >a.level
refused "limit of 65536 bytes"
level flight "[legend]" "# = thorn$(letters 70000 ' ')+ fern" "$map" >a.level
refused "limit of 65536 bytes"
level flight "[piece A]$(letters 70000 ' ')x" "$rows" "[route]" "play = A" >a.level
refused "limit of 65536 bytes"
level flight "[map]" "> dark=1$(letters 70000 ' ')speed=9" "$rows" >a.level
refused "limit of 65536 bytes"
level flight "$piece" "[route]" "play = A$(letters 70000 ' ')A" >a.level
refused "limit of 65536 bytes"
level flight "; $long" "speed = 5 ; $long" "$map" >a.level
accepted

check "the same in a replay and a scenario"
echo "0 tap climb$(letters 70000 ' ')sonar" >a.replay
run 1 capped run corridor.level --replay a.replay
contains "$err" "a.replay:1:1: error: this line is longer than the limit of 65536 bytes"
printf '%s\n' "[scenario]" "level = corridor.level" "[expect]" "result = won" "[input]" |
    cat - a.replay >a.scenario
run 1 capped test a.scenario
contains "$err" "a.scenario:6:1: error: this line is longer than the limit of 65536 bytes"

check "a name of 1000 bytes"
level flight "name = $(letters 1001 x)" "$map" >a.level
refused 1000
level flight "name = $(letters 1000 x)" "$map" >a.level
accepted

check "a row of 4096 columns, even in a file that is one endless row"
level flight "[map]" "$(letters 4096 .)" . . . >a.level
accepted
for mode in flight horde siege; do
    { level $mode "[map]" && letters 20000000 '#'; } >a.level
    refused "at most 4096"
done

check "a siege map of 4096 tiles each way"
level siege "[map]" sz "$(lines 4095 .)" >a.level
accepted
echo . >>a.level
refused "at most 4096"
level siege "scale = 4" "[map]" "sz$(letters 1023 .)" >a.level
refused "at most 1024 characters each way at scale 4"

check "a pack of 100,000 in Horde and 2,000,000 in Siege"
level horde "[legend]" "p = zombie count=100001" "[map]" ...p . . . >a.level
refused "to 100000,"
level siege "[legend]" "p = zombie count=2000001" "[map]" s..p >a.level
refused "to 2000000,"

check "a pack with no room to stand in"
level siege "[legend]" "p = zombie count=1000000" "[map]" s..p >a.level
refused "room"

check "a million of a kind alive in the window"
level horde "[legend]" "p = zombie count=100000" "[map]" ...ppppppppppp . . . >a.level
refused 1000000

check "two million units, 10,000 soldiers and 1000 nests on a siege map"
level siege "[legend]" "p = zombie count=1000000" "[map]" s..ppp >a.level
refused "limit of 2000000 units"
level siege "[map]" z "$(lines 101 "$(letters 100 s)")" >a.level
refused "at most 10000 soldiers"
level siege "[map]" s "$(lines 11 "$(letters 100 N)")" >a.level
refused "at most 1000 nests"

check "includes 16 deep, and 255 files"
for depth in $(seq 16); do level flight "include = $((depth + 1)).level" >"$depth.level"; done
for number in $(seq 17 255); do level flight >"$number.level"; done
level flight "include = 2.level" "$map" >a.level
accepted
level flight "include = 1.level" "$map" >a.level
refused "at most 16 deep"
level flight "$(lines 255 "include = %d.level" | sort -r -k3n)" "$map" >a.level
refused "255 files"

check "8 backdrops"
level flight "parallax = 0.5" "$map" >far.level
level flight "$(lines 8 "backdrop = far.level")" "$map" >a.level
accepted
level flight "$(lines 9 "backdrop = far.level")" "$map" >a.level
refused "at most 8 backdrops"

check "4096 pieces"
pieces=$(lines 4096 '[piece p%d]\n.\n.\n.\n.')
level flight "$pieces" "[route]" "play = p4096" >a.level
accepted
level flight "$pieces" "$piece" "[route]" "play = A" >a.level
refused "at most 4096 pieces"

check "a route's lines, names, counts, picks and columns"
level flight "$piece" "[route]" "$(lines 10001 "play = A")" >a.level
refused "at most 10000 lines"
level flight "$pieces" "[route]" "$(lines 101 "play =$(lines 1000 " p4096" | tr -d '\n')")" >a.level
refused "at most 100000 pieces"
level flight "$piece" "[route]" "play 1000001 = A" >a.level
refused "to 1000000,"
level flight "$piece" "[piece B]" .. . . . "[route]" "$(lines 11 "pick 1000000 = A B")" >a.level
refused "10000000 picks"
wide="[piece A]
$(letters 4000 .)
$(lines 3 .)"
level flight "$wide" "[route]" "$(lines 3 "play 1000000 = A")" >a.level
refused "at most 10000000000 columns"
level flight "$wide" "[route]" "$(lines 2 "play 1000000 = A")" >a.level
accepted

check "a jump ten million picks into pieces of unequal widths, in a level or its backdrop"
level flight "parallax = 0.5" "$piece" "[piece B]" .. . . . "[route]" "forever = A B" >uneven.level
level flight "backdrop = uneven.level" "$piece" "[route]" "forever = A" >a.level
run 2 capped run uneven.level --from 5000000000
contains "$err" "cannot jump past column 10000000:"
run 2 capped run a.level --from 5000000000
contains "$err" "cannot jump past column 20000000:"
run 2 capped map uneven.level --columns 5000000000:5000000100 -o far.png
contains "$err" "cannot jump past column 10000000:"
printf '%s\n' "[scenario]" "level = uneven.level" "[expect]" "rock 5000000000,0 = live" >a.scenario
run 1 capped test a.scenario
contains "$err" "cannot jump past column 10000000:"
run 0 "$flitter" run uneven.level --from 100000 --ticks 1

check "a replay's last tick"
echo "100000001 end" >a.replay
run 1 capped run corridor.level --replay a.replay
contains "$err" "to 100000000,"

check "a file of nothing but mistakes"
{ level flight "[map]" && lines 200000 '???\n.\n.\n.\n'; } >a.level
refused "unknown symbol"
contains "$err" "only the first 500"

check "a device that never ends"
refused "zero bytes" /dev/zero

check "a file that names a pipe, which would be waited on for ever"
mkfifo pipe
echo "level pipe" >a.replay
run 1 capped run --replay a.replay
contains "$err" "is not a file"
for key in level replay; do
    printf '%s\n' "[scenario]" "$key = pipe" "[expect]" "result = won" >a.scenario
    run 1 capped test a.scenario
    contains "$err" "is not a file"
done
