#!/bin/sh
# The editor, worked by the real mouse and keys. The file that it saves is the proof.
. tests/window/lib/window.sh

backups=$XDG_DATA_HOME/flittermouse/unsaved

row() { printf '%s\r\n' "$1"; }
{
    row '; A hall.'
    row '[level]'
    row 'height = 6 ; low'
    row '[map]'
    row '##############################'
    row '.'
    row '..@'
    row '.'
    row '.'
    row '##############################'
} >original.level

# A tile is 30 pixels, and the level's six rows are in the middle of the view.
at() { echo mousemove $((235 + 30 * $1)) $((269 + 30 * $2)); }

# shellcheck disable=SC2046 # each point is three words
drag() { xdotool $(at "$1" "$2") mousedown 1 $(at "$3" "$4") mouseup 1; }

# shellcheck disable=SC2046
point() { xdotool $(at "$1" "$2"); }

verdict_is() { has_colour "$1" 3x3+1262+701; }
can_be_flown() { verdict_is '#8cf5b8'; }
is_impossible() { verdict_is '#ff4d6d'; }
editor_is_shown() { is_highlighted 8x8+1222+20; }
editor_is_hidden() { ! editor_is_shown; }
is_asking() { editor_is_hidden && menu_is_shown; }
has_backup() { ls "$backups"/*.level >/dev/null 2>&1; }
saved_has() { grep -Fq -- "$1" hall.level; }

edit() {
    open_game edit "$@"
    eventually editor_is_shown
}

check "saving what was not edited gives the same bytes"
cp original.level hall.level
edit hall.level
eventually can_be_flown
before=$(ls -i hall.level)
xdotool key ctrl+s
replaced() { [ "$(ls -i hall.level)" != "$before" ]; }
eventually replaced
same hall.level original.level

check "one click with the rock brush is a one-line diff"
drag 12 4 12 4
xdotool key ctrl+s
eventually saved_has '............#'
equal "$(diff original.level hall.level | grep -c '^[<>]')" 2
equal "$(grep -c "$(printf '\r')\$" hall.level)" 10

check "a wall makes the level impossible, as solve agrees, and undo mends it"
drag 20 1 20 4
eventually is_impossible
xdotool key ctrl+s
eventually saved_has '..@.................#'
run 4 "$flitter" solve hall.level
xdotool key ctrl+z ctrl+z ctrl+s
eventually can_be_flown
eventually cmp -s hall.level original.level

check "a selection is copied and pasted through the clipboard"
xdotool key Tab
drag 6 1 8 1
xdotool key s
drag 6 1 8 2
xdotool key ctrl+c ctrl+v
drag 15 3 15 3
xdotool key ctrl+s
eventually saved_has '...............***'

check "F5 plays from the cursor, and comes back with the path on the map"
xdotool key b
point 22 2
xdotool key F5
eventually editor_is_hidden
xdotool key space
eventually menu_is_shown
xdotool key F5
eventually editor_is_shown
xdotool mousemove 5 5
eventually has_colour '#ffffff' 240x180+880+254
holds not has_colour '#ffffff' 100x180+770+254

check "a change made outside is followed"
sed 's/^\.\.@/..@.....#/; s/^\.\r/........#\r/' original.level >hall.level
eventually is_impossible
cp original.level hall.level
eventually can_be_flown

check "and so is one made while the level is being tried"
point 5 2
xdotool key F5
eventually editor_is_hidden
sed 's/^\.\.@/..@.Q/' original.level >hall.level
eventually shows_mistake
cp original.level hall.level
eventually not shows_mistake
xdotool key F5
eventually editor_is_shown
eventually can_be_flown

check "with unsaved work, a change made outside is asked about and not overwritten"
drag 10 1 10 1
eventually has_backup
row '; theirs' >>hall.level
eventually is_asking
xdotool key Escape
eventually editor_is_shown
xdotool key ctrl+s
eventually is_asking
holds saved_has theirs
xdotool key Up Return
eventually saved_has '..........*'
lacks hall.level theirs

check "closing the window with unsaved work asks first"
drag 11 3 11 3
eventually has_backup
kill -TERM "$game"
eventually is_asking
holds kill -0 "$game"

check "unsaved work is offered back after a crash"
kill -KILL "$game"
wait "$game" 2>/dev/null
forget_child "$game"
lacks hall.level '...........*'
open_game edit hall.level
eventually is_asking
xdotool key Return
eventually editor_is_shown
xdotool key ctrl+s
eventually saved_has '...........*'
close_game
holds test -z "$(ls "$backups")"

check "a full disk is reported, and the work can be saved elsewhere"
mkdir full
cp original.level full/hall.level
edit full/hall.level
drag 12 4 12 4
eventually has_backup
ln -sf /dev/full full/hall.level
xdotool key ctrl+s
eventually is_asking
contains game.err "No space left on device"
xdotool key Up Return
eventually no_menu_is_shown
xdotool key Return
eventually grep -Fqs '............#' full/hall-2.level
close_game

check "a level that comes with the game is saved as a copy, with the files that it includes"
own=$XDG_DATA_HOME/flittermouse/levels/flight
cp "$root/levels/flight/pieces/forks.level" shipped.level
edit "$root/levels/flight/pieces/forks.level"
drag 3 3 3 3
xdotool key ctrl+s
eventually test -s "$own/pieces/forks.level"
close_game
same "$root/levels/flight/pieces/forks.level" shipped.level
equal "$(diff shipped.level "$own/pieces/forks.level" | grep -c '^[<>]')" 2
cp "$root/levels/flight/endless.level" "$own"
run 0 "$flitter" check -q "$own/endless.level"

check "a new siege map is resized and named through the forms"
edit new.level --mode siege
xdotool key ctrl+r
eventually editor_is_hidden
xdotool type 70
xdotool key Return
eventually editor_is_shown
xdotool key h
eventually editor_is_hidden
xdotool type 'Wide yard'
xdotool key Return ctrl+s
eventually test -s new.level
close_game
contains new.level 'name = Wide yard'
matches new.level '^[^;>]{70}$'
run 0 "$flitter" check -q new.level

check "an empty file begins as a starter level"
: >empty.level
edit empty.level --mode horde
xdotool key ctrl+s
eventually test -s empty.level
close_game
same empty.level "$root/levels/starters/horde.level"

check "a file of an unknown mode is refused, with its line"
printf '[level]\nmode = chess\n' >bad.level
run 1 "$flitter" edit bad.level
contains "$err" "bad.level:2:8: error: unknown mode 'chess'"
