#!/bin/sh
# Real keys and the real mouse slide the squad. The replay that each game leaves is the proof.
. tests/window/lib/window.sh

# The brute is too much for the first squad. Each side has a gate that makes it enough.
cat >road.level <<'LEVEL'
[level]
mode = horde
height = 6
speed = 8

[legend]
l = gate add=30 rise=0
r = gate add=60 rise=0
Z = brute health=25

[map]
..............l........
..............l........
@.....................Z
.......................
..............r........
..............r........
LEVEL

check "a squad that stands still is eaten, and R begins again"
open_game play road.level
xdotool key space
eventually menu_is_shown
xdotool key r
eventually no_menu_is_shown
close_game
run 0 "$flitter" run road.level --json
json '.result == "lost" and .soldiers == 0'
holds journal_has "^$(field .ticks) tap retry\$"

# reaches_gate MOST_SOLDIERS: once the input has been given.
reaches_gate() {
    eventually menu_is_shown
    close_game
    rerun
    json ".most_soldiers == $1"
}

# slides_with KEY SIDE MOST_SOLDIERS
slides_with() {
    check "$1 slides the squad through the $2 gate"
    open_game play road.level
    xdotool keydown "$1"
    reaches_gate "$3"
    xdotool keyup "$1"
}

slides_with Left left 33
slides_with d right 63

check "a click starts the game, and the squad follows the mouse to a win"
open_game play road.level
xdotool mousemove 640 600 click 1 mousemove 730 600
reaches_gate 63
json '.result == "won"'
