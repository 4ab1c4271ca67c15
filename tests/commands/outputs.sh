#!/bin/sh
# An output that cannot be written is an error, and none replaces a file that is being read.
# shellcheck disable=SC2086 # each writer is a command and its option
. tests/lib.sh
enter_scratch

cp corridor.level original
ln -s corridor.level link

list_writers() { printf '%s\n' "run --trace" "run --dump" "run --record" "shot --size 64x36 -o" "solve -o" "map -o" "$@"; }

list_writers "play --record" >writers
while read -r writer; do
    check "$writer into a missing folder exits 1"
    run 1 "$flitter" $writer absent/file corridor.level
    contains "$err" "cannot write 'absent/file'"

    check "$writer never overwrites the level, by any name"
    for name in corridor.level ./link; do
        run 1 "$flitter" $writer $name corridor.level
        contains "$err" "will not overwrite"
    done
    same corridor.level original
done <writers

check "fmt and new into a missing folder exit 1"
run 1 "$flitter" fmt corridor.level -o absent/file
contains "$err" "cannot write 'absent/file'"
run 1 "$flitter" new absent/file
contains "$err" "cannot create 'absent/file'"

check "no output overwrites the replay being played"
echo "0 hold" >climb.replay
run 1 "$flitter" run corridor.level --replay climb.replay --record climb.replay
equal "$(cat climb.replay)" "0 hold"

check "no output overwrites a file that the level includes"
printf '%s\n' "[legend]" "x = thorn" >parts.level
awk '{ print } /^\[level/ { print "include = parts.level" }' corridor.level >whole.level
list_writers "fmt -o" >writers
while read -r writer; do
    run 1 "$flitter" $writer parts.level whole.level
    contains "$err" "will not overwrite"
done <writers
contains parts.level "x = thorn"

check "a command that fails to start leaves old outputs, and no part of a new one"
echo old >trace.jsonl
run 1 "$flitter" run corridor.level --trace trace.jsonl --dump absent/file
equal "$(cat trace.jsonl*)" old
equal "$(echo trace.jsonl*)" trace.jsonl

check "--junit into a missing folder exits 1"
run 1 "$flitter" test "$root/tests/scenarios/edges" --junit absent/file
contains "$err" "cannot write 'absent/file'"

# No file can grow at all, but a pipe still carries the message and the exit status.
with_no_room() { (ulimit -f 0 && "$flitter" "$@" 2>&1 >/dev/null; echo "exit $?") | cat; }

check "with no room, an old file is kept whole and no new one is left"
mkdir outputs
echo old >outputs/old
while read -r writer; do
    run 0 with_no_room $writer outputs/old corridor.level
    contains "$out" "File too large"
    contains "$out" "exit 1"
done <writers
run 0 with_no_room new outputs/new
contains "$out" "cannot write 'outputs/new'"
contains "$out" "exit 1"
equal "$(cat outputs/* && ls outputs)" "$(printf 'old\nold')"

if [ ! -c /dev/full ]; then
    skip "a full disk exits 1" "there is no /dev/full"
    exit
fi

check "a full disk exits 1"
while read -r writer; do
    run 1 "$flitter" $writer /dev/full corridor.level
    contains "$err" "cannot write"
done <writers
run 1 "$flitter" test "$root/tests/scenarios/edges" --junit /dev/full
contains "$err" "cannot write"

check "a report that cannot be printed exits 1"
ln -s "$root/tests/scenarios/edges" edges
for command in "run corridor.level" "solve corridor.level" "check corridor.level" "test edges" \
    "fmt corridor.level -o -" "new fresh.level" kinds --help --version; do
    # shellcheck disable=SC2016 # for the inner shell
    run 1 sh -c '"$0" "$@" >/dev/full' "$flitter" $command
    contains "$err" "cannot write"
done
