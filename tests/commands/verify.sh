#!/bin/sh
# `flitter run --verify`: silent on the shipped levels, and exact about a window that is wrong.
. tests/lib.sh
enter_scratch

for level in "$root"/levels/flight/[0-9]*.level; do
    check "the window holds through a winning flight of ${level##*/}"
    run 0 "$flitter" solve "$level" -o win.replay
    run 0 "$flitter" run "$level" --replay win.replay --verify --json
    json '.result == "won" and .hits == 0 and .fireflies > 0'

    check "both edges are caught when moved into the view of ${level##*/}"
    for edge in ahead behind; do
        run 1 "$flitter" run "$level" --ghost --verify --$edge -5
        matches "$err" '\.level:[0-9]+:[0-9]+: error: at tick [0-9]+.* [a-z]+ at column [0-9]+, row [0-9]+'
    done
done

check "the window holds for two minutes of the endless level"
run 0 "$flitter" run "$root/levels/flight/endless.level" --ghost --verify --ticks 7200 --json
json '.ticks == 7200 and .pools.rock.recycled > 1000'

tr '#' . <corridor.level >open.level

check "wider margins hold"
run 0 "$flitter" run open.level --verify --ahead 5 --behind 5 --json
json '.result == "won"'

check "--ahead -5 names the missing object, its line and the tick"
run 1 "$flitter" run open.level --verify --ahead -5
matches "$err" '^open\.level:10:47: error: at tick [0-9]+, .*firefly at column 46, row 1 is missing'

check "--behind -5 names the object that leaves early, its line and the tick"
run 1 "$flitter" run open.level --verify --behind -5
matches "$err" '^open\.level:10:47: error: at tick 510, .*firefly at column 46, row 1 leaves early'

check "an object that a fixed pool refused is missing"
run 1 "$flitter" run open.level --verify --pool firefly=0:fixed
contains "$err" "its pool was full"
