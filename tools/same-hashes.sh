#!/bin/sh
# Shows that several builds play alike. The first solves every shipped level; each then plays that
# replay, whose checks it must meet, and must end with the same report.
# Usage: same-hashes.sh FLITTER FLITTER...
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for level in levels/*/[0-9]*.level; do
    "$1" solve "$level" -o "$scratch/replay" >/dev/null 2>&1
    for flitter in "$@"; do
        "$flitter" run --replay "$scratch/replay" --json >"$scratch/report"
        [ "$flitter" != "$1" ] || cp "$scratch/report" "$scratch/first"
        cmp -s "$scratch/first" "$scratch/report" || { echo "$flitter differs on $level" && exit 1; }
    done
    echo "$(jq -r .hash "$scratch/first") from $# builds: $level"
done
