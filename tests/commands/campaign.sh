#!/bin/sh
# The Flight campaign: every level is fair, needs a player, and is no easier than the one before.
. tests/lib.sh

least_slack_ticks=6 # 100 ms
echo "0 hold" >"$scratch/hold.replay"
set -- levels/flight/[0-9][0-9]-*.level

check "there are twelve levels, numbered in order, four in each place, and none has a warning"
equal "$(basename -a "$@" | cut -c 1-2 | xargs)" "$(seq -w 12 | xargs)"
for place in cave wood belfry; do
    equal "$(grep -lx "place = $place" "$@" | wc -l)" 4
done
run 0 "$flitter" check "$@" --json
json '.errors == 0 and .warnings == 0'

for level; do
    name=${level##*/}

    check "$name lasts 60 to 120 s, and holds 50 to 200 fireflies"
    run 0 "$flitter" solve "$level" --slack --budget 600 -o "$scratch/win.replay" --json
    json '.ticks >= 60 * 60 and .ticks <= 120 * 60'
    json '.fireflies >= 50 and .fireflies <= 200'
    fireflies=$(field .fireflies)
    tail -n 1 "$out" | jq -c --arg name "$name" '{$name, slack_ticks}' >>"$scratch/slack"

    check "one replay of $name earns all three medals, and there is a checkpoint to every 30 s"
    run 0 "$flitter" run "$level" --replay "$scratch/win.replay" --json
    json '.result == "won"'
    json '.hits == 0'
    json ".fireflies * 10 >= $fireflies * 9"
    json '.ticks / (.pools.checkpoint.spawned + 1) <= 30 * 60'

    check "$name is lost by doing nothing, and by just holding the button"
    run 0 "$flitter" run "$level" --json
    json '.result == "lost"'
    run 0 "$flitter" run "$level" --replay "$scratch/hold.replay" --json
    json '.result == "lost"'
done

check "the slack never widens, ends at half or less of where it began, and never falls below 100 ms"
json_lines 'map(.slack_ticks) | length == 12 and . == (sort | reverse)' "$scratch/slack"
json_lines 'last.slack_ticks * 2 <= first.slack_ticks' "$scratch/slack"
json_lines "all(.slack_ticks >= $least_slack_ticks)" "$scratch/slack"
