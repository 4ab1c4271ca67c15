#!/bin/sh
# `flitter run`: its options, and the shapes of its report, trace and dump.
# shellcheck disable=SC2016 # jq has variables of its own
. tests/lib.sh
enter_scratch
endless=$root/levels/flight/endless.level

check "the report says how the game ended, and lists the pools"
run 0 "$flitter" run corridor.level
contains "$out" "Corridor: won after 790 ticks"
matches "$out" '^rock +160 +140 +20 +74 +74 +0$'

check "--json gives one object, with the fixed fields first"
run 0 "$flitter" run corridor.level --json
json_lines 'length == 1'
matches "$out" '^\{"mode":"flight","result":"won","ticks":790,"camera":72\.0,"hash":"[0-9a-f]{16}",'
contains "$out" '"firefly":{"spawned":1,"recycled":1,"live":0,"peak":1,"capacity":1,"refused":0}'
json '[.pools[] | .spawned == .recycled + .live] | all'
whole=$(field .hash)

check "the hash ignores the file's name, comments, line ends and the threads"
{ echo "; Another comment." && cat corridor.level; } | awk '{ printf "%s\r\n", $0 }' >respelt.txt
run 0 "$flitter" run respelt.txt --json --threads 3
json ".hash == \"$whole\""

check "--ticks stops a game that is still running"
run 0 "$flitter" run corridor.level --json --ticks 300
json ".result == \"running\" and .ticks == 300 and .camera == 23 and .hash != \"$whole\""

check "a lost game exits 0"
run 0 "$flitter" run thorns.level --json
json '.result == "lost" and .hearts == 0'

check "--ghost is never hurt, and eats nothing"
echo "0 hold" >climb.replay
run 0 "$flitter" run thorns.level --json --ghost
json '.result == "won" and .hits == 0'
run 0 "$flitter" run thorns.level --json --ghost --replay climb.replay
json '.fireflies == 0'

check "--from starts at a column, and spawns nothing far behind it"
run 0 "$flitter" run corridor.level --json --from 60 --ticks 0
json '.camera == 52 and .pools.firefly.spawned == 0'

check "--seed picks the route, and is 1 by default"
run 0 "$flitter" run "$endless" --ghost --ticks 3000 --trace default.jsonl
run 0 "$flitter" run "$endless" --ghost --ticks 3000 --trace one.jsonl --seed 1
run 0 "$flitter" run "$endless" --ghost --ticks 3000 --trace two.jsonl --seed 2
same default.jsonl one.jsonl
run 1 cmp one.jsonl two.jsonl

check "an endless level stops after an hour of play"
run 0 "$flitter" run "$endless" --ghost --json
json '.result == "running" and .ticks == 216000'

check "--trace writes each spawn and recycling, with its place in the text"
run 0 "$flitter" run corridor.level --trace trace.jsonl
place='"at":"corridor.level:10:47"'
grep firefly trace.jsonl >got
cat >wanted <<EOF
{"tick":190,"event":"spawn","kind":"firefly","slot":0,"col":46,"row":1,"camera":12.0,$place}
{"tick":560,"event":"recycle","why":"left","kind":"firefly","slot":0,"col":46,"row":1,"camera":49.0,$place}
EOF
same got wanted
json_lines 'map(select(.event == "spawn") | [.col, .row]) | length == 161 and (unique | length) == 161' \
    trace.jsonl

check "--trace - shares stdout, and the report is the last line"
run 0 "$flitter" run corridor.level --trace - --json --replay climb.replay
json '.result == "won"'
json_lines 'map(select(.kind == "firefly") | .why) == [null, "eaten"]'

check "--ahead and --behind move the edges"
run 0 "$flitter" run corridor.level --trace - --json --ahead 3 --behind 4.5
json_lines 'map(select(.kind == "firefly") | .camera) == [9, 53.5]'

check "--dump lists the live objects by their centres"
run 0 "$flitter" run corridor.level --ticks 300 --dump live.csv --json
equal "$(head -n 1 live.csv)" "kind,slot,x,y"
matches live.csv '^firefly,0,46\.5,1\.5$'
json "[.pools[].live] | add == $(sed 1d live.csv | wc -l)"

awk 'BEGIN {
    print "[level]\nheight = 4\n[map]"
    for (i = 0; i < 200; i++) printf "*..."
    print "\n.\n.\n."
}' >fireflies.level

check "200 fireflies, one in every fourth column, make at most 10 objects"
run 0 "$flitter" run fireflies.level --ghost --json
json '.pools.firefly | .spawned == 200 and .capacity <= 10 and .refused == 0'

check "a pool that is too small grows"
run 0 "$flitter" run fireflies.level --ghost --json --pool firefly=2
json '.pools.firefly | .spawned == 200 and .capacity >= .peak and .peak > 2 and .refused == 0'

check "a fixed pool refuses, counts it, and names the first that it refused"
run 0 "$flitter" run fireflies.level --ghost --json --pool firefly=2:fixed --pool rock=7
json '.pools.firefly | .capacity == 2 and .refused > 0 and .spawned + .refused == 200'
json '.pools.rock.capacity == 7'
matches "$err" '^fireflies\.level:4:9: warning: .*firefly at column 8'
