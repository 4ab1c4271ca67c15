#!/bin/sh
# Runs the unit tests, the scenarios and the end-to-end scripts against one build.
# Usage: tests/run.sh BUILD [SUITE...], where a suite is `unit`, `scenarios` or a script's path.
set -u
cd "$(dirname "$0")/.." || exit 1

export BUILD="${1:?usage: tests/run.sh BUILD [SUITE...]}"
shift
[ $# -gt 0 ] || set -- unit scenarios tests/commands/*.sh tests/window/*.sh

# shellcheck source=tests/sanitizers.sh
. tests/sanitizers.sh
log=$(mktemp) || exit 1
trap 'rm -f "$log"' EXIT
trap 'exit 130' INT TERM

print_tap() {
    case $1 in
    unit) CMOCKA_MESSAGE_OUTPUT=TAP "$BUILD/unit" ;;
    scenarios) "$BUILD/flitter" test tests/scenarios ;;
    *) sh "$1" ;;
    esac
}

passed=0 failed=0 skipped=0
for suite; do
    print_tap "$suite" >"$log" 2>&1 </dev/null
    status=$?
    skips=$(grep -c '^ok .*# SKIP' "$log")
    good=$(($(grep -c '^ok ' "$log") - skips))
    bad=$(grep -c '^not ok ' "$log")

    # A crash, a sanitizer's report or a suite that ran nothing is a failure too.
    if [ "$bad" -eq 0 ]; then
        if [ $status -ne 0 ] || [ $((good + skips)) -eq 0 ] || grep -Eq "$sanitizer_report" "$log"; then
            echo "not ok - exit status $status after $good checks" >>"$log"
            bad=1
        fi
    fi

    if [ "$bad" -eq 0 ]; then
        printf 'ok    %-36s %4d\n' "$suite" $good
        grep '^ok .*# SKIP' "$log" | sed 's/^ok [0-9]* -/     /'
    else
        printf 'FAIL  %s\n' "$suite"
        grep -v '^ok ' "$log" | sed 's/^/      /'
    fi
    passed=$((passed + good)) failed=$((failed + bad)) skipped=$((skipped + skips))
done

[ $skipped -eq 0 ] || echo "$skipped skipped"
echo "$passed passed, $failed failed"
[ $failed -eq 0 ]
