#!/bin/sh
# Runs one fuzz target, which `make fuzz` has built. Usage: run.sh PROGRAM SECONDS [OPTION...]
# What it learns is kept in PROGRAM.corpus, and what it finds in PROGRAM.findings. An option is
# libFuzzer's; the full path of a finding runs that input alone.
set -eu

root=$PWD
program=$root/$1
seconds=$2
shift 2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM

mkdir -p "$program.corpus" "$program.findings" "$scratch/seeds" "$scratch/work"
kind=${program##*-}
also=$kind
[ "$kind" != level ] || also=scenario
find levels tests tools/fuzz/seeds -name "*.$kind" -o -name "*.$also" | while read -r seed; do
    grep -v '^;' "$seed" >"$scratch/seeds/$(echo "$seed" | tr / -)"
done

# The files that seeds name, and every word that the readers know.
cp -R levels/. "$scratch/work"
find tests/scenarios -type f ! -name '*.scenario' -exec cp -f {} "$scratch/work" \;
grep -rohE '"[a-z_]{2,20}"' src/level src/modes src/game src/check src/app/player | sort -u >"$scratch/words"

cd "$scratch/work"
if [ -f "${1:-}" ]; then
    "$program" "$@"
else
    "$program" -max_total_time="$seconds" -max_len=4096 -len_control=0 -dict="$scratch/words" \
        -timeout=20 -print_final_stats=1 -artifact_prefix="$program.findings/" "$@" "$program.corpus" "$scratch/seeds"
fi
