#!/bin/sh
# Siege's shipped maps: each can be won with soldiers to spare, and none wins itself.
. tests/lib.sh

levels=$root/levels/siege
cd "$scratch" || exit 1

second=60 # ticks

# prove LEVEL [OPTION...]: the bot wins, having first tried no orders, and `run` repeats its win.
prove() {
    run 0 "$flitter" solve "$1" --budget 3000 -o won.replay
    contains "$out" "soldiers with no orders do not win"
    run 0 "$flitter" run "$@" --replay won.replay --json
    json '.result == "won"'
    json ".ticks >= 45 * $second and .ticks <= 240 * $second"
    json '.soldiers + .escaped >= .fallen'
}

check "there are six numbered maps, and no map or starter draws a warning"
set -- "$levels"/[0-9]*.level
equal $# 6
run 0 "$flitter" check -q "$levels" "$root/levels/starters/siege.level"
lacks "$err" "warning:"

for level; do
    name=$(basename "$level" .level)

    check "$name leaves the player 20 seconds before half the soldiers fall"
    run 0 "$flitter" run "$level" --ticks $((20 * second)) --json
    json '.soldiers > .fallen'
    zombies=$(field .zombies)

    title="$name is won by the bot with half its soldiers or more, but not without orders"
    if [ "$zombies" -lt 1000 ]; then
        check "$title"
        prove "$level" --verify
    elif [ "$zombies" -ge 100000 ] && sanitized; then
        skip "$title" "it takes minutes under the sanitizers"
    else
        check "$title"
        prove "$level"
    fi
done

check "the maps run from fifty zombies to over 100,000"
run 0 "$flitter" run "$1" --ticks 0 --json
json '.zombies == 50'
run 0 "$flitter" run "$6" --ticks 0 --json
json '.zombies > 100000'

check "the million all start, from a file of under 10 kB"
holds test "$(wc -c <"$levels/million.level")" -lt 10000
run 0 "$flitter" run "$levels/million.level" --ticks 5 --json
json '.result == "running" and .zombies >= 1000000 and .soldiers >= 1000'
