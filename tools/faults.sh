#!/bin/sh
# Shows that the tests bite. Plants each fault of a list in a scratch copy of the tree, one at a
# time, and names the first test that catches it: a scenario, or else a unit test. Fails if a fault
# survives, or no longer applies or compiles.
#
# usage: tools/faults.sh [LIST]    (default: tools/faults.txt)
set -eu

root=$(cd "$(dirname "$0")/.." && pwd)
list=${1:-$root/tools/faults.txt}
patience=60 # seconds, after which a suite has hung

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' HUP INT TERM

grep -v '^#' "$list" >"$scratch/list"
(cd "$root" && cp -R Makefile assets levels src tests tools "$scratch")
cd "$scratch"
export TMPDIR="$scratch"
unset MAKEFLAGS MAKELEVEL

build() {
    make BUILD=build CFLAGS=-O0 "$@" >log 2>&1 </dev/null
}

give_up() {
    cat log >&2
    echo "faults: $1" >&2
    exit 1
}

# first_failure PREFIX COMMAND...: prints what follows the first PREFIX in its output, which
# ends the command, or else how the command failed. Prints nothing if it passes.
first_failure() {
    prefix=$1
    shift
    {
        status=0
        timeout -s KILL "$patience" "$@" </dev/null 2>&1 || status=$?
        echo "exit status $status"
    } 2>/dev/null | tee log | sed -n -e "/.*$prefix/{s///p;q;}" -e '/^exit status [1-9]/p'
}

failed_scenario() {
    first_failure 'not ok [0-9]* - ' build/flitter test tests/scenarios
}

failed_unit_test() {
    first_failure '\[  FAILED  \] ' build/unit pool streaming game
}

# Copies its input with $from replaced by $to, both taken literally. Fails unless there is one.
substitute() {
    FROM=$from TO=$to awk '
        BEGIN { from = ENVIRON["FROM"] }
        {
            while (from != "" && (at = index($0, from)) > 0) {
                printf "%s%s", substr($0, 1, at - 1), ENVIRON["TO"]
                $0 = substr($0, at + length(from))
                found++
            }
            print
        }
        END { exit found != 1 }'
}

row() {
    printf '%-44s %-9s %s\n' "$@"
}

# Prints the fault's row. Fails unless a test caught it.
judge() {
    if ! substitute <original >"$file"; then
        row "$name" STALE "$file does not hold exactly one '$from'"
    elif ! build build/flitter; then
        row "$name" BROKEN "$(grep error log | head -n 1)"
    elif catcher=$(failed_scenario) && [ -n "$catcher" ]; then
        row "$name" scenario "$catcher"
        return 0
    elif ! build build/unit; then
        row "$name" BROKEN "the unit tests do not build"
    elif catcher=$(failed_unit_test) && [ -n "$catcher" ]; then
        row "$name" unit "$catcher"
        return 0
    else
        row "$name" SURVIVED "add a test that catches it"
    fi
    return 1
}

build build/flitter build/unit || give_up "the clean copy does not build"
[ -z "$(failed_scenario)" ] || give_up "the clean copy fails a scenario"
[ -z "$(failed_unit_test)" ] || give_up "the clean copy fails a unit test"
printf 'The clean copy passes the scenarios and the unit tests of pools and streaming.\n\n'

row Fault Suite 'Caught by'
planted=0
caught=0
while read -r key text; do
    case $key in
    '') ;;
    fault) name=$text planted=$((planted + 1)) ;;
    in) file=$text ;;
    -) from=$text ;;
    +)
        to=$text
        cp "$file" original
        if judge; then caught=$((caught + 1)); fi
        cp original "$file"
        ;;
    *)
        echo "faults: $list: a line starts with 'fault', 'in', '-' or '+', not '$key'" >&2
        exit 1
        ;;
    esac
done <list

printf '\n%d of %d faults were caught.\n' "$caught" "$planted"
[ "$planted" -gt 0 ] && [ "$caught" -eq "$planted" ]
