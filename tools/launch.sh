#!/bin/sh
# What `make run` does once the game is built: opens it or, with no display, flies the first level
# without a window.
set -u
flitter=$1
folder=$(dirname "$flitter")

"$flitter" 2>"$folder/launch.log"
status=$?
cat "$folder/launch.log" >&2
grep -q 'no display' "$folder/launch.log" || exit $status

set -- levels/flight/01-*.level
echo "Flying $1 without a window instead."
"$flitter" solve "$1" -o "$folder/first.replay" >/dev/null &&
    "$flitter" run "$1" --replay "$folder/first.replay"
