#!/bin/sh
# flitter check and flitter new.
. tests/lib.sh
. tests/commands/design/draw.sh
cd "$scratch" || exit 1

air=$(tiles 20)
rock=$(tiles 20 '#')

check "a sound level gives one line of note for each pool, at the object that fills it"
level sound.level "$air" ".@........*.*.*....." "$air" "$rock"
run 0 "$flitter" check sound.level
contains "$out" "1 file checked: 0 errors, 0 warnings"
contains "$err" "sound.level:5:15: note: the firefly pool's peak is 3"
contains "$err" "sound.level:7:20: note: the rock pool's peak is 20"
equal "$(wc -l <"$err")" 2
run 0 "$flitter" check -q sound.level
holds test ! -s "$err"

check "a route's peak is given as a bound"
printf '[level]\nheight = 4\n[route]\nforever = a\n[piece a]\n.*..\n.\n.\n.\n' >loop.level
run 0 "$flitter" check loop.level
contains "$err" "the firefly pool's peak is at most"

check "a row that is a little short or long is a warning"
level slip.level "$air" "$(tiles 19)" "$air" "$(tiles 21)" "$air" "$rock"
run 0 "$flitter" check -q slip.level
contains "$err" "slip.level:5:20: warning: this row is 19 columns wide but its neighbours are 20"
contains "$err" "slip.level:7:21: warning: this row is 21 columns wide"
contains "$out" "2 warnings"

check "rows that are ragged by design are not"
level ragged.level "." ".@" ".......*" "$rock"
run 0 "$flitter" check -q ragged.level
contains "$out" "0 warnings"

check "a field's rows are judged too, even where its floor is written as spaces"
printf '%s\n' '[level]' 'mode = siege' '[map]' '########' '#s    z#' '#     #' '#      #' \
    '########' >field.level
run 0 "$flitter" check -q field.level
contains "$err" "field.level:6:8: warning: this row is 7 columns wide but its neighbours are 8"
contains "$out" "1 warning"

check "a start that leads straight into a hit"
level thorn.level "$air" "$air" ".@..^..............." "$air" "$air"
run 0 "$flitter" check -q thorn.level
contains "$err" "thorn.level:6:2: warning: this start leads straight into a hit: flying level"
level wall.level "......#." ".@....#." "......#." "......#."
run 0 "$flitter" check -q wall.level
matches "$err" "^wall.level:5:2: warning: this start .* gets past line [4-7], column 7"

check "a checkpoint that leads straight into a hit"
level gate.level "$air" ".@..........|......." "............|..^...." "............|......." "$air"
run 0 "$flitter" check -q gate.level
contains "$err" "gate.level:5:13: warning: this checkpoint leads straight into a hit"

check "unused symbols and pieces, and a line that is never reached"
cat >unused.level <<END
[level]
height = 4
[legend]
W = spider
[route]
forever = a
play = a
[piece a]
$(rows 4 "$air")
[piece b]
$(rows 4 "$air")
END
run 0 "$flitter" check -q unused.level
contains "$err" "unused.level:4:1: warning: symbol 'W' is unused"
contains "$err" "unused.level:7:1: warning: this line is never reached"
contains "$err" "unused.level:13:8: warning: piece 'b' is unused"

check "errors and warnings come in one pass, as text or JSON"
level faulty.level "..?................." "$(tiles 19)" "$air" "....!..............."
run 1 "$flitter" check faulty.level
contains "$out" "2 errors, 1 warning"
run 1 "$flitter" check --json faulty.level
json '.files == 1 and .errors == 2 and .warnings == 1'
json '[.problems[] | [.file, .line, .col, .severity]] == [["faulty.level", 4, 3, "error"],
    ["faulty.level", 5, 20, "warning"], ["faulty.level", 7, 5, "error"]]'
holds test ! -s "$err"

check "--solve adds the findings, and fails an impossible level"
run 0 "$flitter" check --solve sound.level
matches "$err" "note: can be won without a hit"
matches "$err" "note: slack: "
run 1 "$flitter" check --solve wall.level
matches "$err" "^wall.level:[4-7]:7: error: impossible"

check "a folder is searched, and parts are judged with the level that includes them"
mkdir -p set/parts
printf '[piece a]\n%s\n' "$(rows 4 "..........f")" >set/parts/a.level
printf '[level]\nheight=4\ninclude=parts/a.level\n[legend]\nf=fern\n[route]\nplay=a\n' >set/all.level
run 0 "$flitter" check -q set
contains "$out" "2 files checked: 0 errors, 0 warnings"

check "new writes a level that is sound, and won by the solver but not by doing nothing"
run 0 "$flitter" new mine.level --mode flight
contains "$out" "flitter play mine.level"
run 0 "$flitter" check mine.level
contains "$out" "0 errors, 0 warnings"
run 0 "$flitter" solve mine.level -o mine.replay --json
json '.needs_no_input == false and .unreachable == 0'
run 0 "$flitter" run mine.level --replay mine.replay --json
json '.result == "won" and .hits == 0'

check "new never overwrites, even through a dangling link"
echo precious >kept.level
run 1 "$flitter" new kept.level
contains "$err" "never overwritten"
equal "$(cat kept.level)" precious
ln -s absent.level link.level
run 1 "$flitter" new link.level
holds test ! -e absent.level
