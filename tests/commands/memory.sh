#!/bin/sh
# A level is never held whole.
. tests/lib.sh
enter_scratch

name="a million columns take at most 1 MB more than a thousand"
if sanitized; then
    skip "$name" "a sanitizer's own memory hides the game's"
    exit
fi

# fly COLUMNS: leaves the peak resident size, in KB, in COLUMNS.kb.
fly() {
    awk -v panels=$(($1 / 100)) 'BEGIN {
        for (i = 0; i < 25; i++) { rock = rock "####"; fireflies = fireflies "*..." }
        print "[level]\nheight = 4\nspeed = 40\n[map]"
        while (panels--) print rock "\n" fireflies "\n.\n" rock "\n"
    }' >long.level
    run 0 "$gnu_time" -f %M -o "$1.kb" "$flitter" run long.level --ghost --json
    json ".result == \"won\" and .pools.firefly.spawned == $1 / 4"
}

gnu_time=gtime
command -v gtime >/dev/null || gnu_time="time"

check "$name"
fly 1000
fly 1000000
holds test $(($(cat 1000000.kb) - $(cat 1000.kb))) -le 1024
