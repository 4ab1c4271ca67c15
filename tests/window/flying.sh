#!/bin/sh
# Real presses fly the bat. The replay that each game leaves is the proof.
. tests/window/lib/window.sh

check "the window is titled Flittermouse"
open_game play thorns.level --record asked.replay
equal "$(xdotool getwindowname "$window")" Flittermouse

check "the bat waits for the first press"
sleep 0.5
holds test ! -e "$replays"
xdotool key x
eventually journal_has '^0 (tap|hold) sonar$'

check "a bat that does not climb loses, and R flies again"
eventually menu_is_shown
xdotool key r
eventually no_menu_is_shown
xdotool keydown space
eventually menu_is_shown
xdotool keyup space
close_game
run 0 "$flitter" run thorns.level --json
json '.result == "lost"'
holds journal_has "^$(field .ticks) tap retry\$"

check "Space climbs, and wins the level"
rerun
json '.result == "won" and .hearts == 3 and .fireflies == 1'

check "the game names the replay that it left, and --record holds the same"
contains game.out "replay: $replays/"
sed 's|^level ".*/|level "|' "$replays"/*.replay >left.replay
same asked.replay left.replay

check "--record names the level from its own folder"
holds grep -qx 'level "thorns.level"' asked.replay

# wins_with NAME key|mouse BUTTON
wins_with() {
    check "$1 climbs, and wins the level"
    open_game play thorns.level
    xdotool "$2down" "$3"
    eventually journal_has '^180 check'
    eventually menu_is_shown
    xdotool "$2up" "$3"
    close_game
    rerun
    json '.result == "won" and .hits == 0 and .fireflies == 1'
}

wins_with Up key Up
wins_with W key w
wins_with "the mouse" mouse 1
