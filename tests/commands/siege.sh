#!/bin/sh
# Every command, on Siege maps of every shape.
. tests/lib.sh
enter_scratch

# map FILE LEGEND ROW...
map() {
    file=$1 legend=$2
    shift 2
    printf '%s\n' '[level]' 'mode = siege' '[legend]' "$legend" '[map]' "$@" >"$file"
}

# square FILE COLUMNS ROWS: a soldier and a zombie in opposite corners, and ragged rows between.
square() {
    map "$1" '' s
    awk -v columns="$2" -v rows="$3" 'BEGIN {
        for (row = 2; row < rows; row++) print "."
        for (col = 1; col < columns; col++) printf "."
        print "z" }' >>"$1"
}

cat >orders.replay <<'REPLAY'
level yard.level
0 select 0 0 20 8
1 group 1
2 move 22 10
3 then 30 16
4 build 18.5 6.5
100 alike 10.5 11.5
101 halt
200 ping 50 2
300 recall 1
301 move 10 8
900 end
REPLAY

check "a new map is sound, and no number of threads or size of pool changes its battle"
run 0 "$flitter" new yard.level --mode siege
run 0 "$flitter" check yard.level
run 0 "$flitter" run --replay orders.replay --verify --json --threads 1 --record again.replay
json '.mode == "siege" and .ticks == 900 and .kills > 0'
hash=$(field .hash)
run 0 "$flitter" run --replay again.replay --verify --json --threads 5 --pool zombie=1
equal "$(field .hash)" "$hash"

check "a replay whose orders are changed diverges, and a misspelt order is named"
sed 's/ move 22 / move 5 /' again.replay >changed.replay
run 1 "$flitter" run --replay changed.replay
sed 's/ ping / pong /' orders.replay >misspelt.replay
run 1 "$flitter" run --replay misspelt.replay
contains "$err" "misspelt.replay:9:"

check "the trace and the dump account for every object in the report"
run 0 "$flitter" run --replay orders.replay --trace trace.jsonl --dump end.csv --json
for kind in zombie runner soldier barricade nest; do
    json_lines "map(select(.kind == \"$kind\" and .event == \"spawn\")) | length
        | . > 0 and . == $(field ".pools.$kind.spawned")" trace.jsonl
    equal "$(grep -c "^$kind," end.csv)" "$(field ".pools.$kind.live")"
done

check "a zombie starts at its tile's centre, and walks two tiles a second"
map row.level '' 's.............................z'
run 0 "$flitter" run row.level --ticks 0 --dump -
contains "$out" "zombie,0,30.5,0.5"
run 0 "$flitter" run row.level --ticks 300 --ghost --dump -
matches "$out" '^zombie,0,20\.(5|49|50)[0-9]*,0\.5$'

check "count makes a pack on separate places, and health is what it takes to kill"
map pack.level 'p = zombie count=9 health=20 pace=0' 's......' '....p..' '.......'
run 0 "$flitter" run pack.level --ticks 0 --dump pack.csv
equal "$(grep '^zombie' pack.csv | cut -d, -f3,4 | sort -u | grep -c .)" 9
run 0 "$flitter" run pack.level --json
ticks=$(field .ticks)
sed 's/health=20/health=40/' pack.level >tough.level
run 0 "$flitter" run tough.level --json
json ".result == \"won\" and .kills == 9 and .ticks / $ticks > 1.9"

# plays NAME RESULT: NAME.level can be run and drawn.
plays() {
    run 0 "$flitter" run "$1.level" --verify --json
    json ".result == \"$2\""
    run 0 "$flitter" shot "$1.level" --size 320x180 -o "$1.png"
    run 0 "$flitter" shot "$1.level" --size 320x180 --xray --ticks 1 -o "$1-xray.png"
    holds test "$(differing_pixels "$1.png" "$1-xray.png")" -gt 1000
    run 0 "$flitter" map "$1.level" -o "$1-map.png"
}

check "a map may be one tile, one row, one column or ragged, or have no soldier"
map tile.level '' s
map rock.level '' '#'
map column.level '' s . . z
map ragged.level '' 's.......' . '...........z'
plays tile won
plays rock lost
plays row won
plays column won
plays ragged won

check "the largest map is played, with heat from corner to corner"
square largest.level 4096 4096
run 0 "$flitter" run largest.level --ticks 30 --dump -
matches "$out" '^zombie,0,4094\.[78][0-9]*,4094\.[78]'

# refuses NAME WORDS
refuses() {
    run 1 "$flitter" run "$1.level"
    matches "$err" "^$1.level:[0-9]+:[0-9]+: error: .*$2"
}

check "a map that is too large, too full or in two panels is refused with its place"
square wide.level 4097 2
square tall.level 2 4097
map full.level 'p = zombie count=100' 's..p'
map sealed.level 'p = zombie count=3' 's.......#p#'
map many.level 'p = zombie count=2000000' 's.pp'
map buried.level 'p = rock + zombie' 's.p'
map panels.level '' 's..' '' '..z'
refuses wide "at most 4096"
refuses tall "at most 4096"
refuses full "too full"
refuses sealed "too full"
refuses many "limit of 2000000"
refuses buried "inside rock"
refuses panels "one panel"

check "what is only for a level that streams is refused, and the file is left alone"
cp yard.level before.level
run 2 "$flitter" run yard.level --from 3
contains "$err" "no columns"
for edit in --width=20 --insert=3:2 --delete=3:2; do
    run 2 "$flitter" fmt yard.level "$edit"
    contains "$err" "one panel"
done
same yard.level before.level

check "what has no effect on a siege is warned of"
for option in ahead behind; do
    run 0 "$flitter" run yard.level --ticks 1 --$option 3
    contains "$err" "warning: '$option' has no effect"
done
printf '%s\n' '[level]' 'mode = siege' 'speed = 9' '[map]' 's..z' '> say="Late"' >idle.level
run 0 "$flitter" solve idle.level --until 2
contains "$err" "idle.level:3:1: warning: 'speed' has no effect"
contains "$err" "idle.level:6:1: warning: this has no effect"
contains "$err" "warning: --until has no effect"

check "a map that is too wide is not told to carry on in another panel"
printf '[level]\nmode = siege\n[map]\ns%05000dz\n' 0 | tr 0 . >broad.level
run 1 "$flitter" check broad.level
contains "$err" "at most 4096 characters each way"
