#!/bin/sh
# The real mouse and keys command soldiers. The replay that each game leaves is the proof.
. tests/window/lib/window.sh

# All of it fits the window, at 40 pixels a tile. The zombie is walled in.
cat >yard.level <<'LEVEL'
[level]
mode = siege
barricades = 3

[map]
............................#z
..s.s...G...................##
..............................
..............................
..............................
.............................E
LEVEL

# point X Y: puts the pointer on the middle of a tile.
point() { xdotool mousemove $((60 + 40 * $1)) $((260 + 40 * $2)); }

# ordered WORDS, as a regular expression
ordered() { eventually journal_has "^[0-9]+ $1\$"; }

# Time is stopped, so nothing changes by itself.
field_has_changed() {
    capture now.ppm 1280x300+0+200 && [ "$(differing_pixels now.ppm before.ppm)" -gt 100000 ]
}

check "while time is stopped, clicks, boxes and keys become orders"
open_game play yard.level
xdotool key space key space
point 2 1 && xdotool click 1
ordered 'select 2\.[45] 1\.[45] 2\.[45] 1\.[45]'
point 8 1 && xdotool keydown shift click 1 keyup shift
ordered 'also 8\.[45] .*'
xdotool key ctrl+2
ordered 'group 2'
point 4 1 && xdotool click --repeat 2 --delay 1 1
ordered 'alike 4\.[45] 1\.[45]'
point 1 0 && xdotool mousedown 1 && point 5 2 && xdotool mouseup 1
ordered 'select 1\.[45] 0\.[45] 5\.[45] 2\.[45]'
xdotool key h key 2
ordered halt
ordered 'recall 2'
point 20 2 && xdotool key x
ordered 'ping 20\.[45] 2\.[45]'

check "a drag builds on every tile that it crosses, and the right button puts the tool away"
point 3 3 && xdotool key b mousedown 1 && point 5 3 && xdotool mouseup 1 click 3
ordered 'build 4\.5 3\.5'
ordered 'build 5\.5 3\.5'
holds not journal_has " move "

check "the heat can be shown, and the wheel zooms on what is under the pointer"
capture before.ppm 1280x300+0+200
xdotool key v
eventually field_has_changed
xdotool key v
point 8 1 && xdotool click --repeat 4 4 click 3
ordered 'move 8\.[3-6] 1\.[3-6]'

# aims_at REGEX: a right click in the middle of the window is now an order to go there.
aims_at() { xdotool mousemove 640 360 click 3 && journal_has " move $1 "; }

# The pan has crossed the middle already, so only the far corner shows that the view is back.
exit_is_in_place() { point 29 5 && xdotool click 3 && journal_has ' move 29\.[45] 5\.[45]$'; }

check "the minimap and the keys move the view, and M shows the whole map again"
xdotool mousemove 1220 680 click 1
eventually aims_at '2[2-7][.0-9]*'
xdotool keydown a
eventually aims_at '[2-4]\.[0-9]'
xdotool keyup a key m
eventually exit_is_in_place

check "queued orders lead everyone out, faster, and the replay wins again"
xdotool key e
point 12 4 && xdotool click 3
point 29 5 && xdotool keydown shift click 3 keyup shift key f key f key space
ordered 'then 29\.[45] 5\.[45]'
eventually menu_is_shown
close_game
rerun
json '.result == "won" and .escaped == 3 and .pools.barricade.live == 3'

check "the viewer plays that replay to its end"
cp "$replays"/*.replay won.replay
ticks=$(field .ticks)
open_game play --replay won.replay
xdotool key End key Escape
await_exit 0
contains game.out "$ticks"

check "its track lies clear of the buttons, and a click on it goes to that part"
open_game play --replay won.replay
xdotool key space Home mousemove 796 646 click 1 key Escape
await_exit 0
contains game.out "at tick $((ticks / 2)),"

check "a battle is lost with its last soldier, and R begins it again"
printf '%s\n' '[level]' 'mode = siege' '[map]' '..........' '....sZ....' >doomed.level
open_game play doomed.level
xdotool key space
eventually menu_is_shown
xdotool key r
eventually no_menu_is_shown
close_game
holds journal_has '^[0-9]+ tap retry$'
