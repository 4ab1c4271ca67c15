#!/bin/sh
# The title, pause, the X-ray and resizing.
. tests/window/lib/window.sh

sed 's/^speed = .*/speed = 1/' corridor.level >slow.level

journal_has_grown() { ! cmp -s paused.replay "$replays"/*.replay; }

shows_xray() {
    capture heading.ppm 1280x40+0+0 && [ "$(differing_pixels heading.ppm wanted.ppm)" -eq 0 ]
}

is_letterboxed() {
    [ "$(colours 800x70+0+0)" -eq 1 ] && [ "$(colours 800x70+0+530)" -eq 1 ] &&
        [ "$(colours 20x450+780+75)" -gt 20 ]
}

check "F3 shows the X-ray, and hides it again"
run 0 "$flitter" shot slow.level --xray -o xray.png
convert xray.png -crop 1280x40+0+0 +repage wanted.ppm
open_game play slow.level
xdotool key F3
eventually shows_xray
xdotool key F3
eventually not shows_xray

check "a tap shorter than a frame counts"
xdotool key --delay 0 space
eventually journal_has '^0 hold climb$'
eventually journal_has '^[0-9]+ release climb$'

for key in Escape p; do
    check "$key stops the game, and starts it again"
    xdotool key $key
    eventually menu_is_shown
    cp "$replays"/*.replay paused.replay
    sleep 1.2 # a game that ran on would write a check within a second
    same paused.replay "$replays"/*.replay
    xdotool key $key
    eventually journal_has_grown
done

check "a window of another shape is letterboxed, and plays the same game"
xdotool windowsize --sync "$window" 800 600
eventually is_letterboxed
close_game
rerun
json '.result == "running" and .ticks >= 60'

check "a game that is killed still leaves its replay"
open_game play slow.level
xdotool key space
eventually journal_has '^60 check'
kill -KILL "$game"
await_exit 137 2>/dev/null
rerun
json '.result == "won"'

check "the title leads to the first level"
open_game
eventually menu_is_shown
xdotool key Return
eventually no_menu_is_shown
xdotool key space
eventually journal_has '^level "flight/01-'

check "the pause menu leads to the list of levels, and on to the second level"
xdotool key Escape
eventually menu_is_shown
xdotool key Up Return Right Return space
eventually journal_has '^level "flight/02-'
close_game
equal "$(grep -c '^replay: ' game.out)" 2

check "the mouse alone goes from the title into a level, pauses it and leaves"
open_game
eventually menu_is_shown
xdotool mousemove 900 332 click 1 mousemove 400 180 click 1 click 1
eventually journal_has '^level "flight/02-'
xdotool click 2
eventually menu_is_shown
xdotool mousemove 640 474 click 1
eventually grep -q '^replay: ' game.out
close_game

# show_retry_key LAYOUT KEY PICTURE: the pause menu's hint, with retry bound to that place.
show_retry_key() {
    setxkbmap "$1"
    printf '%s\n' '[file]' 'format = 1' '[keys]' "retry = $2" >"$XDG_DATA_HOME/flittermouse/settings.ini"
    open_game play slow.level
    xdotool key Escape
    eventually menu_is_shown
    capture "$3" 60x30+770+360
}

check "keys are bound by their place, and named by the layout"
show_retry_key us A a.ppm && close_game
show_retry_key us Q q.ppm && close_game
show_retry_key fr Q azerty.ppm
equal "$(differing_pixels azerty.ppm a.ppm)" 0
holds test "$(differing_pixels azerty.ppm q.ppm)" -gt 0
xdotool key Escape z
eventually journal_has 'climb$'
close_game
