#!/bin/sh
# Replays: recorded, typed, and no longer matching.
. tests/lib.sh
enter_scratch

cat >typed.replay <<'EOF'
; Up to the roof for the firefly, and down again.
level corridor.level
100 hold climb
200 tap sonar
500 release climb
EOF

check "a typed replay needs no heading, and names its level"
run 0 "$flitter" run --replay typed.replay --record recorded.replay --json
json '.result == "won" and .fireflies == 1'
cp "$out" typed.json

check "a recording is short text: version, level, seed, changes of input and checks"
equal "$(head -n 1 recorded.replay)" "flitter-replay 1"
for line in 'level ".*corridor\.level"' 'seed 1' '100 hold climb' '200 tap sonar' \
    '500 release climb' '60 check [0-9a-f]{8}' '790 end'; do
    matches recorded.replay "^$line\$"
done
holds test "$(wc -l <recorded.replay)" -lt 30

check "a recording plays to the same end, and records as itself"
run 0 "$flitter" run --replay recorded.replay --record again.replay --json
same "$out" typed.json
same again.replay recorded.replay

check "a recording carries the seed, start, margins and pools"
run 0 "$flitter" run "$root/levels/flight/endless.level" --seed 7 --from 300 --ahead 1.5 --ghost \
    --pool thorn=1:fixed --ticks 900 --record setup.replay --json
cp "$out" setup.json
matches setup.replay '^level "flight/endless\.level"$'
run 0 "$flitter" run --replay setup.replay --json
same "$out" setup.json

check "a replay from another machine finds its level beside it"
mkdir report
cp corridor.level report
sed 's|^level .*|level "/no/such/folder/corridor.level"|' recorded.replay >report/bug.replay
run 0 "$flitter" run --replay report/bug.replay --json
same "$out" typed.json

check "a level under the replay's folder is named from there, and any other in full"
mkdir -p pack/levels
cp corridor.level pack/levels
run 0 "$flitter" solve "$PWD/pack/levels/corridor.level" -o pack/win.replay
matches pack/win.replay '^level "levels/corridor\.level"$'
mv pack moved
run 0 "$flitter" run --replay moved/win.replay --record report/win.replay
matches report/win.replay '^level "/.*/moved/levels/corridor\.level"$'

check "a comment added to the level spoils no replay"
{ echo "; A new first line." && cat corridor.level; } >commented.level
run 0 "$flitter" run commented.level --replay recorded.replay --json
same "$out" typed.json

# rejected NAME SED_SCRIPT MESSAGE_REGEX
rejected() {
    check "$1"
    sed "$2" recorded.replay >edited.replay
    run 1 "$flitter" run --replay edited.replay
    matches "$err" "^edited\.replay:[0-9]+:[0-9]+: error: .*$3"
}

rejected "another level is named as the cause" 's/corridor\.level/thorns.level/' "another level"
rejected "other rules are named as the cause" 's/^rules .*/rules 999/' "other rules.* 999"
rejected "a newer format is refused by name" '1s/1/2/' "format 2, which is newer"
rejected "other input gives the first check that differs, and the last that agreed" \
    '/^500 release/d' "tick 540 is the first .*agreed at tick 480"
rejected "a game that ends before its recording has diverged" \
    's/^790 end/900 check 00000000/' "won at tick 790, but the recording goes on"
rejected "a misspelt action gives the likely word" 's/ hold / hodl /' "did you mean 'hold'"
rejected "a misspelt button gives the likely word" 's/sonar/sonnar/' "did you mean 'sonar'"
rejected "ticks out of order are refused" 's/^200 tap/20 tap/' "ticks go in order"

check "a retry in a replay plays on after a lost game"
printf '%s\n' "195 tap retry" "196 hold" >retry.replay
run 0 "$flitter" run thorns.level --replay retry.replay --json --verify
json '.result == "won" and .ticks == 402'

for mode in flight horde siege; do
    check "a $mode replay that was stored in version 1 still meets its checks, and wins"
    run 0 "$flitter" run --json --replay "$root/tests/stored/1/$mode.replay"
    json '.result == "won"'
done
