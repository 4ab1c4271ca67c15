#!/bin/sh
# The replay viewer. On leaving it prints its tick and hash, which `run` must agree with.
. tests/window/lib/window.sh

printf '%s\n' "level corridor.level" "2 hold" "500 release" >typed.replay
run 0 "$flitter" run --replay typed.replay --record game.replay

# leaves_between LEAST MOST
leaves_between() {
    xdotool key Escape
    await_exit 0
    tick=$(sed -n 's/^left the replay at tick \([0-9]*\),.*/\1/p' game.out)
    holds test "$tick" -ge "$1" && holds test "$tick" -le "$2" || return
    run 0 "$flitter" run --replay game.replay --ticks "$tick" --json
    contains game.out "hash $(field .hash)"
}

has_begun() { is_highlighted 2x2+272+679; }
has_ended() { is_highlighted 2x2+1010+679; }

check "the viewer plays, pauses and goes back to the start"
open_game play corridor.level --replay game.replay
eventually has_begun
xdotool key space Home
sleep 0.5
leaves_between 0 0

check "it leaves no replay of its own"
holds test ! -e "$replays"

check "it steps forward and back by single ticks"
open_game play --replay game.replay
xdotool key space Home period period period Right Right Right Right comma Left
leaves_between 5 5

check "it rewinds from the end to the state that a fresh run has"
open_game play --replay game.replay
xdotool key Down Down Down End Left Left Left space
leaves_between 430 549

check "it skips forward"
open_game play --replay game.replay
xdotool key Down Down Down Home Right Right space
leaves_between 240 359

check "a click on the track goes to that part"
open_game play --replay game.replay
xdotool key space mousemove 640 680 click 1
leaves_between 390 400

check "it fast-forwards through more than a minute of play"
sed 's/^speed = .*/speed = 1.2/' corridor.level >slow.level
run 0 "$flitter" run slow.level --record game.replay
open_game play --replay game.replay
xdotool key Up Up Up Up
eventually has_ended
xdotool key Right
leaves_between 3950 3950

check "a replay that no longer matches still opens, says why, and exits 1"
open_game play corridor.level --replay game.replay
xdotool key Escape
await_exit 1
contains game.err "another level"
