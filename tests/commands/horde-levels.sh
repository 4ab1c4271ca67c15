#!/bin/sh
# Horde's shipped levels: each can be won, and none wins itself.
. tests/lib.sh

levels=$root/levels/horde
cd "$scratch" || exit 1

minute=3600 # ticks

# park LEVEL PLACE: plays it with the squad kept that many tiles from the left kerb.
park() {
    echo "0 steer $2" >parked.replay
    run 0 "$flitter" run "$1" --replay parked.replay --json
}

check "there are eight numbered levels, and no level or starter draws a warning"
set -- "$levels"/[0-9]*.level
equal $# 8
run 0 "$flitter" check -q "$levels" "$root/levels/starters/horde.level"
lacks "$err" "warning:"

for level; do
    name=$(basename "$level" .level)
    width=$(sed -n 's/^height = //p' "$level")

    check "$name is won by the bot in one to three minutes, and the boss falls"
    run 0 "$flitter" solve "$level" --budget 900 -o won.replay
    run 0 "$flitter" run "$level" --replay won.replay --verify --json
    json '.result == "won"'
    json ".ticks >= $minute and .ticks <= 3 * $minute"
    json '.waves >= 5 and .pools.boss.recycled > 0'

    check "$name is lost by a squad that stands still, in the middle or at either kerb"
    for place in 0 $((width / 2)) "$width"; do
        park "$level" "$place"
        json '.result == "lost"'
    done
done

endless=$levels/endless.level

check "the endless road lets the bot get going, and stops a squad that stands still"
for seed in 1 2 3; do
    run 0 "$flitter" solve "$endless" --seed "$seed" --until 400 --budget 900
    run 0 "$flitter" run "$endless" --seed "$seed" --json
    json '.result == "lost"'
done

check "the endless road's pools never grow, near its start or a million columns on"
run 0 "$flitter" run "$endless" --ticks 0 --json
capacities=$(field '[.pools[].capacity] | tojson')
for from in 0 1000000; do
    run 0 "$flitter" run "$endless" --ghost --from "$from" --ticks $((5 * minute)) --json
    json ".result == \"running\" and [.pools[].capacity] == $capacities"
    json '.pools.zombie | .spawned > 3 * .capacity and .refused == 0'
done
