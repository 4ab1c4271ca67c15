#!/bin/sh
# The examples in tests/README.md do what it says.
# shellcheck disable=SC2016 # Markdown's backquotes
. tests/lib.sh
enter_scratch
manual=$root/tests/README.md

# A block whose first line is `; NAME` is that file. Blocks of output go to `shown.LANGUAGE`.
awk '{ sub(/^   /, "") }
    /^```/ { opened = !opened; file = opened ? "shown." substr($0, 4) : ""; next }
    opened && /^; [a-z]+\.[a-z]+$/ { file = $2 }
    opened { print >file }' "$manual"

check "the typed replay plays"
run 0 "$flitter" run --verify --replay bug.replay --json
json '.ticks == 240 and .name == "Firefly Hollow"'

check "both scenarios pass"
run 0 "$flitter" test bug.scenario edge.scenario
contains "$out" "# 2 passed, 0 failed"

check "every expectation in the table holds"
sed -n '/^| Expectation/,/^$/s/^| `\([^`]*\)`.*/\1/p' "$manual" >expectations
holds test "$(wc -l <expectations)" -ge 8
sed '/^\[expect/r expectations' edge.scenario >table.scenario
run 0 "$flitter" test table.scenario --update
run 0 "$flitter" test table.scenario

check "the failure reads as shown"
awk '{ print } /^\[scenario/ { print "behind = -5" }' edge.scenario >edited && mv edited edge.scenario
run 1 "$flitter" test edge.scenario
grep '^edge\.scenario:' "$err" >got
same got shown.text
holds test -s edge.failed.png

check "the trace reads as shown"
run 0 "$flitter" run corridor.level --trace -
grep '"firefly"' "$out" >got
same got shown.json
