#!/bin/sh
# From the title through a level to its result, and what is there when the game is started again.
. tests/window/lib/window.sh

folder=$XDG_DATA_HOME/flittermouse
mkdir -p "$folder/levels" && cp thorns.level "$folder/levels"

# has_gold CROP: text in the colour of a best score or a warning.
has_gold() { has_colour '#ffd96b' "$1" 20; }
shows_best() { has_gold 400x40+60+615; }
shows_warning() { has_gold 1280x40+0+10; }
shows_levels() { has_gold 180x8+366+66; }

# "Make a level" opens the list at its last card, and the player's own level is the one before.
select_own_level() {
    eventually menu_is_shown
    xdotool key Up Up Up Return Left
    eventually shows_levels
}

check "a level that has not been won shows no best"
open_game play
select_own_level
holds not shows_best

check "a win is saved as soon as its result is shown"
xdotool key Return keydown space
eventually grep -sq '^won = 1$' "$folder/progress.ini"
xdotool keyup space
eventually menu_is_shown
kill -KILL "$game"
await_exit 137 2>/dev/null
holds test -s "$folder"/ghosts/*.ghost

check "the next game shows it"
open_game play
select_own_level
eventually shows_best

check "the mouse changes a setting, which is kept"
xdotool key Escape
eventually not shows_levels
xdotool key Up Up Up Return
eventually has_gold 180x8+274+66
xdotool mousemove 848 142 click 1 click 3
eventually grep -sq '^speed = 80$' "$folder/settings.ini"
close_game

check "a damaged file is set aside and reported in the window, and its sound lines still count"
echo 'half a li' >>"$folder/progress.ini"
cp "$folder/progress.ini" damaged.ini
open_game play
eventually shows_warning
select_own_level
eventually shows_best
close_game
contains game.err "progress.ini was damaged"
same damaged.ini "$folder/progress.ini.damaged-1"

check "a setting that cannot be saved as the game ends is a failure"
open_game play thorns.level
xdotool key F11 key space
eventually journal_has '^0 '
mv "$folder" moved
kill -TERM "$game"
await_exit 1
contains game.err "settings.ini"

check "with nowhere to save, the game says so and plays on"
XDG_DATA_HOME=$scratch/thorns.level
open_game play thorns.level
eventually shows_warning
xdotool keydown space
eventually menu_is_shown
xdotool keyup space
close_game
contains game.err "no progress or settings will be kept"
