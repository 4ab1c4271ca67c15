#!/bin/sh
# Pieces, routes and includes, and the flight levels that come with the game.
. tests/lib.sh
. tests/commands/design/draw.sh
cd "$scratch" || exit 1

# route LINES [WIDTH_OF_C] [PROPERTIES_OF_C]: pieces a, b and c have a firefly in rows 0, 1 and 2.
route() {
    printf '[level]\nheight = 4\nspeed = 40\nramp = 1000\n[route]\n%b\n' "$1"
    printf '[piece a]\n*...\n.\n.\n.\n[piece b]\n.\n*...\n.\n.\n'
    printf '[piece c %s]\n.\n.\n*%s\n.\n' "${3:-}" "$(tiles $((${2:-4} - 1)))"
}

# order LEVEL OPTION...: leaves a line of "column letter" in the file `order` for each piece played.
order() {
    run 0 "$flitter" run "$@" --ghost --trace trace
    jq -r 'select(.event == "spawn") | "\(.col) \(["a", "b", "c"][.row])"' trace >order
}

letters() { cut -d ' ' -f 2 order | tr -d '\n'; }
count() { grep -c "$1" order; }

check "play keeps its order, and pick its count"
route 'play = c\nplay 2 = a b\npick 5 = c' >play.level
order play.level
equal "$(letters)" cababccccc

check "the seed decides the picks, by their weights"
route 'pick 500 = a b c' 4 weight=8 >weights.level
order weights.level --seed 2
other=$(letters)
order weights.level
holds test "$(letters)" != "$other"
holds test "$(count c)" -gt 360 -a "$(count c)" -lt 440

check "a difficult piece waits for its share of the ramp"
route 'pick 250 = a b c' 4 difficulty=5 >hard.level
order hard.level
first=$(grep -m 1 c order | cut -d ' ' -f 1)
holds test "$first" -ge 500 -a "$first" -lt 600

for width in 4 7; do
    check "in a varied route no piece follows itself, with widths of 4 and $width"
    route 'forever varied = a b c' "$width" weight=5 >varied.level
    order varied.level --ticks 3000
    holds test "$(count a)" -gt 30 -a "$(count b)" -gt 30 -a "$(count c)" -gt "$(count a)"
    equal "$(letters | grep -Ec 'aa|bb|cc')" 0

    check "starting far in gives the pieces that flying there does, with widths of 4 and $width"
    awk '$1 >= 1503 && $1 < 1900' order >flown
    order varied.level --from 1503 --ticks 600
    awk '$1 >= 1503 && $1 < 1900' order >skipped
    holds test -s flown
    same skipped flown
done

check "a varied route of one width is as exact nine billion columns in"
route 'forever varied = a b c' >far.level
order far.level --from 9000000000 --ticks 600
holds test "$(count '^9000000')" -gt 90
equal "$(letters | grep -Ec 'aa|bb|cc')" 0

# refuses LINES MESSAGE
refuses() {
    route "$1" >bad.level
    run 1 "$flitter" check bad.level
    contains "$err" "bad.level:$2"
}

check "mistakes in a route"
refuses 'play = a d' "6:10: error: unknown piece 'd'"
refuses 'forever =' "6:1: error: 'forever' names no piece"
refuses 'forever 3 = a' "6:9: error: forever takes no count"
refuses 'play varied = a b c' "6:6: error: 'varied' is for 'pick' and 'forever'"
refuses 'pick 9 varied = a b a' "6:1: error: 'varied' needs at least 3 pieces"

check "an include may not loop, or leave the level's folder"
mkdir inner
printf '[level]\ninclude = two.level\n' >inner/one.level
printf '[level]\ninclude = one.level\n' >inner/two.level
run 1 "$flitter" check inner/one.level
contains "$err" "two.level:2:11: error: an include loop"
printf '[level]\nheight = 4\ninclude = ../play.level\n[route]\nplay = a\n' >inner/out.level
run 1 "$flitter" check inner/out.level
contains "$err" "outside this level's folder"

cd "$root" || exit 1

check "the game's flight levels have no errors or warnings"
run 0 "$flitter" check levels/flight levels/starters/flight.level --json
json '.files > 4 and .errors == 0 and .warnings == 0'

for file in levels/flight/[0-9]*.level; do
    check "$file is won unhit, needs a player, and is lost by doing nothing"
    run 0 "$flitter" solve "$file" -o "$scratch/win.replay"
    lacks "$err" "holding the button"
    run 0 "$flitter" run "$file" --replay "$scratch/win.replay" --json
    json '.result == "won" and .hits == 0'
    run 0 "$flitter" run "$file" --json
    json '.result == "lost"'
done

check "the endless flight has at least 40 pieces, and is lost by doing nothing"
holds test "$(cat levels/flight/pieces/*.level | grep -c '^\[piece night-')" -ge 40
for file in levels/flight/pieces/*.level; do
    contains levels/flight/endless.level "include = ${file#levels/flight/}"
done
run 0 "$flitter" run levels/flight/endless.level --json
json '.result == "lost"'

if sanitized; then
    skip "every join of the endless flight is proved" "too slow with sanitizers"
else
    check "every join of the endless flight is proved"
    run 0 "$flitter" solve levels/flight/endless.level --json
    json '.result == "won" and .column > 3000 and .joins > 40 * 40'
fi
