#!/bin/sh
# What `make run` does once the game is built: opens it or, with no display, flies the first level
# without a window.
set -u
flitter=$1
scratch=$(mktemp -d) || exit 1
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM

"$flitter" 2>"$scratch/log"
status=$?
if ! grep 'no display' "$scratch/log" >&2; then
    cat "$scratch/log" >&2
    exit $status
fi

set -- levels/flight/01-*.level
echo "Flying $1 without a window instead."
if ! "$flitter" solve "$1" -o "$scratch/first.replay" >"$scratch/log" 2>&1; then
    cat "$scratch/log" >&2
    exit 1
fi
"$flitter" run "$1" --replay "$scratch/first.replay"
