#!/bin/sh
# Shows that several builds play alike. The first solves every shipped level; each then plays that
# replay, whose checks it must meet, and must end with the same report. A crowd that would take
# minutes at -O0 is played for ten seconds with no orders instead.
# Usage: same-hashes.sh FLITTER FLITTER...
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for level in levels/*/[0-9]*.level; do
    if [ "$("$1" run "$level" --ticks 0 --json | jq '[.pools[].live] | add')" -gt 10000 ]; then
        printf 'flitter-replay 1\n600 end\n' >"$scratch/replay"
    else
        "$1" solve "$level" --budget 3000 -o "$scratch/replay" >/dev/null 2>&1
    fi
    for flitter in "$@"; do
        "$flitter" run "$level" --replay "$scratch/replay" --json >"$scratch/report"
        [ "$flitter" != "$1" ] || cp "$scratch/report" "$scratch/first"
        cmp -s "$scratch/first" "$scratch/report" || { echo "$flitter differs on $level" && exit 1; }
    done
    echo "$(jq -r .hash "$scratch/first") from $# builds: $level"
done
