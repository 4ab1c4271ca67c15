#!/bin/sh
# Help, the version, and what bad usage says.
. tests/lib.sh
enter_scratch

# refused MESSAGE ARGUMENT...
refused() {
    message=$1
    shift
    check "bad usage: flitter $*"
    run 2 "$flitter" "$@"
    contains "$err" "$message"
    holds test ! -s "$out"
}

check "--version gives a version"
run 0 "$flitter" --version
matches "$out" '^flitter [0-9]+\.[0-9]+\.[0-9]+$'

check "--help lists the commands and the exit statuses"
run 0 "$flitter" --help
for command in play run shot check solve map test; do matches "$out" "^  $command "; done
contains "$out" "Exit status"

check "every command that is listed has its own help"
sed -n 's/^  \([a-z]*\) .*/\1/p' "$out" >commands
while read -r command; do
    run 0 "$flitter" "$command" --help
    contains "$out" "Usage: flitter $command "
done <commands

check "'help run' lists every option of run"
run 0 "$flitter" help run
for option in ticks from pool seed replay record ghost json trace dump verify ahead behind threads; do
    contains "$out" " --$option "
done

refused "did you mean 'run'" rnu
refused "flitter play corridor.level" corridor.level
refused "name a LEVEL" run
refused "does not expect 'thorns.level'" run corridor.level thorns.level
refused "did you mean 'ticks'" run corridor.level --tiks 3
refused "--ticks needs a value" run corridor.level --ticks
refused "--json takes no value" run corridor.level --json=1
refused "must be a number" run corridor.level --ticks soon
refused "out of range" run corridor.level --ticks -1
refused "out of range" run corridor.level --threads 0
refused "the level's last is 79" run corridor.level --from 80
refused "did you mean 'rock'" run corridor.level --pool rok=3
refused "KIND=N:fixed" run corridor.level --pool rock=3:firm
refused "cannot both write 'both'" run corridor.level --trace both --dump both
refused "cannot both write './both'" run corridor.level --trace both --dump ./both
refused "-o F.png" shot corridor.level
refused "WxH" shot corridor.level -o frame.png --size 640
refused "needs PATH" test
refused "only watched" play --replay a.replay --record b.replay

check "a missing level is a bad file, to every command that plays one"
for command in run play "shot -o frame.png"; do
    # shellcheck disable=SC2086 # a command and its options
    run 1 "$flitter" $command absent.level
    contains "$err" "absent.level"
done

check "a replay or a scenario that is given as the level is told its own way in"
run 0 "$flitter" run corridor.level --record flown.replay
run 1 "$flitter" play flown.replay
contains "$err" "--replay flown.replay"
printf '[scenario]\nlevel = corridor.level\n' >flown.scenario
run 1 "$flitter" run flown.scenario
contains "$err" "flitter test flown.scenario"

check "a mistake in a level gives its place, its line and a caret"
sed '10s/\*/?/' corridor.level >broken.level
run 1 "$flitter" run broken.level
matches "$err" '^broken\.level:10:47: error: '
matches "$err" '^\.{46}\?\.+$'
matches "$err" '^ {46}\^$'
holds test ! -s "$out"

check "the commands that 'new' suggests work as printed, whatever the name"
run 0 "$flitter" new "Tom's \$cave.level"
run 0 env PATH="$build:$PATH" sh -c "$(grep 'flitter check' "$out")"
contains "$out" "1 file checked"
