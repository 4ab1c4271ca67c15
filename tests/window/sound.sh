#!/bin/sh
# The real game is heard, through SDL's driver that writes to a file, and plays on with no device.
. tests/window/lib/window.sh
export SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE="$scratch/heard.raw"
second=$((32000 * 8)) # in bytes

recorded_a_second() { [ "$(wc -c <heard.raw)" -ge $second ]; }

# Whether a sample of the last two seconds is above -40 dB.
is_heard() {
    size=$(($(wc -c <heard.raw) / 8 * 8))
    head -c $size heard.raw | tail -c $((2 * second)) | od -An -v -tf4 -w4 |
        awk '$1 > 0.01 { found = 1 } END { exit !found }'
}

is_silent() { ! is_heard; }

check "the title has music"
open_game
eventually is_heard
close_game

check "with the music turned off, a level is silent until the sonar sounds"
mkdir -p "$XDG_DATA_HOME/flittermouse"
printf '[file]\nformat = 1\n[settings]\nmusic = 0\n' >"$XDG_DATA_HOME/flittermouse/settings.ini"
open_game play thorns.level
eventually recorded_a_second
holds is_silent
xdotool key x
eventually is_heard
close_game

check "with no sound device the game says so, and plays on"
export SDL_AUDIODRIVER=none
open_game play thorns.level
xdotool key x
eventually journal_has '^60 check'
close_game
contains game.err "no sound device"
