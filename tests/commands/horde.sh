#!/bin/sh
# Every command, on a Horde level.
. tests/lib.sh
enter_scratch

# road FILE LEGEND MIDDLE_ROW: a level five rows wide.
road() {
    air=$(echo "$3" | sed 's/././g')
    printf '%s\n' '[level]' 'mode = horde' 'height = 5' '[legend]' "$2" '[map]' \
        "$air" "$air" "$3" "$air" "$air" >"$1"
}

check "a new level is sound, and is lost by a squad that stands still"
run 0 "$flitter" new road.level --mode horde
run 0 "$flitter" check road.level
run 0 "$flitter" run road.level --json --verify
json '.mode == "horde" and .result == "lost"'

check "the bot's replay wins, under the verifier and with any number of threads"
run 0 "$flitter" solve road.level -o win.replay
run 0 "$flitter" run --replay win.replay --verify --json --threads 1
json '.result == "won" and .pools.boss.recycled == 1'
hash=$(field .hash)
run 0 "$flitter" run --replay win.replay --json --threads 3
equal "$(field .hash)" "$hash"

check "a replay whose steering is changed diverges"
sed 's/ steer .*/ steer 0/' win.replay >changed.replay
run 1 "$flitter" run --replay changed.replay

check "the bot says how far it got on a road that it cannot win"
road hopeless.level 'Z = brute health=1000000' '@...................Z'
run 3 "$flitter" solve hopeless.level -o none.replay
cat "$out" "$err" >said
contains said 'It got to column 21,'
run 3 "$flitter" solve hopeless.level --json
json '.column == 21'

check "a squad that fights on past the end of the road is said to be at its end"
road short.level 'B = boss health=300 pace=0.2' '@...................B'
run 0 "$flitter" run short.level --json
json '.camera > 30'
run 0 "$flitter" run short.level
contains "$out" "at column 21 of 21"

check "a pool that the rules have had no use for is left out of the report"
contains "$out" bullet
run 0 "$flitter" run short.level --ghost
lacks "$out" bullet

check "the bot tells of a level that is won by keeping to one kerb"
printf '%s\n' '[level]' 'mode = horde' 'height = 8' 'speed = 12' '[map]' \
    @ . . . . . . ..............................z >kerb.level
run 0 "$flitter" solve kerb.level
contains "$out" "a squad that stands still wins too, at the right kerb"

check "the trace accounts for every object in the report"
run 0 "$flitter" run --replay win.replay --trace trace.jsonl --json
for kind in soldier bullet zombie recruit firepower; do
    json_lines "map(select(.kind == \"$kind\" and .event == \"spawn\")) | length
        | . > 0 and . == $(field ".pools.$kind.spawned")" trace.jsonl
done
json_lines 'map(select(.kind == "zombie" and .event == "recycle") | .why) | unique == ["killed"]' \
    trace.jsonl

check "rock and power-ups come and go within two tiles of the view"
road far.level 'g = gate' "@$(printf '%120s' '' | tr ' ' .)+!Og#.........."
run 0 "$flitter" run far.level --ghost --trace trace.jsonl
json_lines 'map(select(.event == "spawn" and .col > 0) | .col - .camera - 96)
    | length == 5 and min >= 0 and max <= 2' trace.jsonl
json_lines 'map(select(.event == "recycle") | .camera - .col - 1)
    | length == 5 and min >= 0 and max <= 2' trace.jsonl

for edge in ahead behind; do
    check "the verifier names an object when --$edge pulls an edge into view"
    run 1 "$flitter" run road.level --ghost --verify --$edge -5
    matches "$err" '^road.level:[0-9]+:[0-9]+: error: '
done

check "a pack is dumped spread over the road, each zombie in a place of its own"
road pack.level 'p = zombie count=50 health=1000000' '@...................p'
run 0 "$flitter" run pack.level --ticks 0 --dump live.csv
equal "$(head -n 1 live.csv)" kind,slot,x,y
equal "$(awk -F, '$1 == "zombie" && $3 > 19 && $3 < 28 && $4 > 0 && $4 < 5 { print $3, $4 }' \
    live.csv | sort -u | wc -l | tr -d ' ')" 50

check "a fixed pool of bullets leaves the guns waiting"
run 0 "$flitter" run pack.level --pool bullet=1:fixed --json
json '.pools.bullet | .capacity == 1 and .refused > 0 and .spawned > 1'

check "health above a million is refused where it is written"
road tough.level 'p = zombie health=1000001' '@...................p'
run 1 "$flitter" check tough.level
matches "$err" '^tough.level:5:[0-9]+: error: .*1000000'

check "check warns of a zombie on top of the squad"
road close.level '' '@.z.......'
run 0 "$flitter" check close.level
contains "$err" "close.level:9:3: warning: this zombie starts on top of the squad"

check "shot, the X-ray and map each draw their own picture"
run 0 "$flitter" shot --replay win.replay --ticks 600 --size 320x180 -o game.png
run 0 "$flitter" shot --replay win.replay --ticks 600 --size 320x180 --xray -o xray.png
run 0 "$flitter" map road.level -o map.png
for picture in game xray map; do
    holds test "$(identify -format %k $picture.png)" -gt 200
done
holds test "$(differing_pixels game.png xray.png)" -gt 30000
