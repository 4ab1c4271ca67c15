#!/bin/sh
# An output that cannot be written is an error, and none replaces a file that is being read.
# shellcheck disable=SC2086 # each writer is a command and its option
. tests/lib.sh
enter_scratch

cp corridor.level original
ln -s corridor.level link

for writer in "run --trace" "run --dump" "run --record" "shot --size 64x36 -o" "play --record"; do
    check "$writer into a missing folder exits 1"
    run 1 "$flitter" $writer absent/file corridor.level
    contains "$err" "cannot write 'absent/file'"

    check "$writer never overwrites the level, by any name"
    for name in corridor.level ./link; do
        run 1 "$flitter" $writer $name corridor.level
        contains "$err" "will not overwrite"
    done
    same corridor.level original
done

check "no output overwrites the replay being played"
echo "0 hold" >climb.replay
run 1 "$flitter" run corridor.level --replay climb.replay --record climb.replay
equal "$(cat climb.replay)" "0 hold"

check "no output overwrites a file that the level includes"
printf '%s\n' "[legend]" "x = thorn" >parts.level
awk '{ print } /^\[level/ { print "include = parts.level" }' corridor.level >whole.level
run 1 "$flitter" run whole.level --trace parts.level
contains parts.level "x = thorn"

check "a command that fails to start leaves old outputs, and no part of a new one"
echo old >trace.jsonl
run 1 "$flitter" run corridor.level --trace trace.jsonl --dump absent/file
equal "$(cat trace.jsonl*)" old
equal "$(echo trace.jsonl*)" trace.jsonl

check "--junit into a missing folder exits 1"
run 1 "$flitter" test "$root/tests/scenarios/edges" --junit absent/file
contains "$err" "cannot write 'absent/file'"

if [ ! -c /dev/full ]; then
    skip "a full disk exits 1" "there is no /dev/full"
    exit
fi

check "a full disk exits 1"
for writer in "run --trace" "run --dump" "run --record" "shot --size 64x36 -o"; do
    run 1 "$flitter" $writer /dev/full corridor.level
    contains "$err" "cannot write"
done

check "a report that cannot be printed exits 1"
# shellcheck disable=SC2016 # for the inner shell
run 1 sh -c '"$0" run corridor.level >/dev/full' "$flitter"
contains "$err" "cannot write"
