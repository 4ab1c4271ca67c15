#!/bin/sh
# `flitter test`: its reports, its goldens, and everything that must count as a failure.
. tests/lib.sh
enter_scratch

# scenario PATH NAME EXPECTATION...
scenario() {
    path=$1 name=$2
    shift 2
    mkdir -p "$(dirname "$path")"
    printf '%s\n' "[scenario]" "name = $name" "level = $scratch/corridor.level" "[expect]" "$@" >"$path"
}

xpath() { xmllint --xpath "string($1)" report.xml; }

awkward="<b> & \"c\" 'é' ]]> # SKIP"
scenario suite/a.scenario "It is won" "result = won"
scenario suite/deeper/b.scenario "$awkward" "firefly live at tick 200 = 2"
scenario suite/deeper/c.scenario "It is recycled" "firefly 46,1 = recycled"

check "a scenario that passes gives plain TAP and no frame"
run 0 "$flitter" test suite/a.scenario
printf '%s\n' "TAP version 13" "ok 1 - It is won" "1..1" "# 1 passed, 0 failed" >wanted
same "$out" wanted
holds test ! -e suite/a.failed.png

check "a failure in a folder stops no other scenario, and cannot pass as skipped"
run 1 "$flitter" test suite --junit report.xml
matches "$out" '^not ok 2 - .* \\# SKIP$'
matches "$out" '^ok 3 - It is recycled$'
matches "$out" '^1\.\.3$'

check "a failure gives the expectation's line, the value, the tick and the object's line"
matches "$err" '^suite/deeper/b\.scenario:5:1: error: .* but it is 1 at tick 200'
matches "$err" 'corridor\.level:10:47: note: the firefly at column 46, row 1 is live'
contains "$out" 'at: "suite/deeper/b.scenario:5:1"'

check "a failure saves the X-ray of its own tick"
contains "$out" 'frame: "suite/deeper/b.failed.png"'
run 0 "$flitter" shot corridor.level --xray --ticks 200 -o same.png
run 0 "$flitter" shot corridor.level --xray --ticks 205 -o later.png
for picture in suite/deeper/b.failed same later; do
    convert $picture.png -crop 1280x40+0+0 +repage "${picture##*/}.heading.png"
done
equal "$(differing_pixels b.failed.heading.png same.heading.png)" 0
holds test "$(differing_pixels b.failed.heading.png later.heading.png)" -gt 0

check "--junit is well-formed, and keeps an awkward name"
run 0 xmllint --noout report.xml
equal "$(xpath 'concat(/testsuite/@tests, " ", /testsuite/@failures, " ", count(//testcase))')" "3 1 3"
equal "$(xpath '//testcase[failure]/@name')" "$awkward"
holds test -n "$(xpath '//failure[contains(@message, "at tick 200")]')"

check "--junit is well-formed whatever bytes a name holds"
scenario bytes.scenario "$(printf 'a\001b\377c')" "result = won"
run 0 "$flitter" test bytes.scenario --junit report.xml
run 0 xmllint --noout report.xml

check "--junit does not take a scenario for its file"
cp suite/a.scenario before
run 1 "$flitter" test --junit suite/a.scenario suite/deeper/c.scenario
same suite/a.scenario before

check "--frames gathers the frames in a folder, which it makes"
run 1 "$flitter" test suite/deeper/b.scenario --frames frames
holds test -s frames/1-b.failed.png

check "--filter picks by name, in any letter case, or by path"
run 0 "$flitter" test suite --filter "IT IS"
contains "$out" "# 2 passed, 0 failed"
run 0 "$flitter" test suite --filter deeper/c
matches "$out" '^ok 1 - It is recycled$'

check "a filter that picks nothing fails"
run 1 "$flitter" test suite --filter zebra
contains "$out" "Bail out!"

check "a folder without scenarios fails, even beside one that passes"
mkdir empty
run 1 "$flitter" test suite/a.scenario empty --junit report.xml
contains "$err" "no *.scenario file under 'empty'"
equal "$(xpath /testsuite/@errors)" 1

check "a missing scenario fails"
run 1 "$flitter" test absent.scenario
matches "$out" '^not ok 1 - absent$'
lacks "$out" ":0:0"

# fails NAME MESSAGE EXPECTATION...
fails() {
    check "$1"
    message=$2
    shift 2
    scenario one.scenario One "$@"
    run 1 "$flitter" test one.scenario
    matches "$out" '^not ok 1 - One$'
    contains "$err" "$message"
}

fails "a scenario that expects nothing fails" "expects nothing"
fails "a misspelt subject fails" "did you mean 'result'" "result = won" "reslut = won"
fails "a misspelt count fails" "did you mean 'peak'" "firefly peek = 1"
fails "a misspelt section fails" "did you mean 'expect'" "result = won" "[expects]" "ticks = 1"
fails "an object that the level lacks fails" "no firefly at column 45" "firefly 45,1 = unspawned"
fails "a moment that never comes fails" "never came" "rock live at tick 9999 >= 0"
fails "a wrong result fails" "but it is won" "result = lost"
fails "'always' fails at the first tick that breaks it" "at tick 190" "firefly live always = 0"
fails "a fault that the verifier does not find fails" "rules held" "verify = fails"
fails "a golden outside the scenario's folder is refused" "a golden is" "trace = ../out.trace"
fails "a missing golden fails, and says how to make it" "--update writes it" "trace firefly = one.trace"

check "--update writes the golden, which then passes"
run 0 "$flitter" test one.scenario --update
contains "$err" "one.trace"
json_lines 'map([.tick, .event]) == [[190, "spawn"], [560, "recycle"]]' one.trace
run 0 "$flitter" test one.scenario
cp one.trace good.trace

check "a golden that differs shows its first difference and the object"
sed 's/"tick":560/"tick":561/' good.trace >one.trace
run 1 "$flitter" test one.scenario
matches "$err" 'one\.trace:2:11: error: the trace differs at tick 560'
contains "$err" "corridor.level:10:47: note: this is the firefly"

check "a golden that is too short or too long fails"
sed 2d good.trace >one.trace
run 1 "$flitter" test one.scenario
contains "$err" "has ended at tick 560"
sed 2p good.trace >one.trace
run 1 "$flitter" test one.scenario
contains "$err" "one.trace:3:1: error: this event never came"

check "--update leaves the golden of a scenario that fails otherwise"
cp one.trace before
scenario one.scenario One "trace firefly = one.trace" "result = lost"
run 1 "$flitter" test one.scenario --update
same one.trace before

check "a trace from run is a golden, whatever its places"
run 0 "$flitter" run corridor.level --trace one.trace
scenario one.scenario One "trace = one.trace"
run 0 "$flitter" test one.scenario

check "a scenario takes level and input from a replay, and fails when that diverges"
echo "0 hold" >climb.replay
run 0 "$flitter" run thorns.level --replay climb.replay --record bug.replay
printf '%s\n' "[scenario]" "replay = bug.replay" "[expect]" "result = won" >bug.scenario
run 0 "$flitter" test bug.scenario
sed '/hold/d' bug.replay >edited && mv edited bug.replay
run 1 "$flitter" test bug.scenario
contains "$err" "the replay diverged: tick 60"

check "a bound on the slot of an object that has not spawned fails, unless it is for every tick"
scenario early.scenario "Too early" "firefly 46,1 slot at tick 1 <= 3"
run 1 "$flitter" test early.scenario
contains "$err" "but it is never spawned"
scenario always.scenario "At every tick" "firefly 46,1 slot always <= 3"
run 0 "$flitter" test always.scenario
