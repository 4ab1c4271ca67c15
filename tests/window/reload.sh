#!/bin/sh
# Saving a level under a running game, and starting from a place in its text.
. tests/window/lib/window.sh

printf '%s\n' '[legend]' 'o = rock' >parts.level
sed 's/^speed = .*/include = parts.level/' corridor.level >good.level
sed '/^\.@/s/@\.\.\.\./@...o/' good.level >block.level
cp good.level a.level

# The inside of the tile that block.level fills, which is near-black as rock.
shows_block() { capture part.ppm 8x8+496+376 && [ "$(convert part.ppm -format '%[fx:mean < 0.08]' info:)" = 1 ]; }
shows_air() { ! shows_block; }

check "a save in place is shown"
open_game play a.level
eventually shows_air
cat block.level >a.level
eventually shows_block

check "so is a save of an included file, by renaming"
printf '%s\n' '[legend]' 'o = firefly' >new && mv new parts.level
eventually shows_air
printf '%s\n' '[legend]' 'o = rock' >new && mv new parts.level
eventually shows_block

# survives NAME COMMAND
survives() {
    check "$1 is shown over the last good version, until it is mended"
    eval "$2"
    eventually shows_mistake
    holds shows_block
    cat block.level >a.level
    eventually not shows_mistake
}

survives "a mistake" "sed 's/^height = 6/hieght = 6/' block.level >a.level"
contains game.err "a.level:5:1: error"
survives "an emptied file" ": >a.level"
survives "a deleted file" "rm a.level"
survives "a renamed file" "mv a.level b.level"

check "an include that is missing is taken up when it comes"
sed 's/parts.level/later.level/' good.level >a.level
eventually shows_mistake
cp parts.level later.level
eventually not shows_mistake
eventually shows_air

check "a paused game carries on from its place, and its replay ends at the change"
xdotool key space
eventually journal_has '^120 check'
xdotool key Escape
eventually menu_is_shown
sed 's/^name = .*/name = Changed/' good.level >a.level
eventually no_menu_is_shown
holds journal_has '^[0-9]+ end$'
xdotool key space
eventually menu_is_shown
close_game
rerun
json '.result == "running"'
holds test ! -e "$XDG_DATA_HOME/flittermouse/progress.ini"

check "--from-line starts under the cursor"
open_game play corridor.level --from-line 11:31
xdotool key space
eventually journal_has '^from 30$'
close_game

check "it names a piece that is never played, and a line that is no number"
printf '%s\n' '[level]' 'height = 4' '[route]' 'play = a' '[piece a]' . . . . '[piece b]' . . . . >pieces.level
run 2 "$flitter" play pieces.level --from-line 12
contains "$err" "pieces.level:12:1: error: the route does not come to this piece"
run 2 "$flitter" play pieces.level --from-line top
contains "$err" "the line must be a number"
