# shellcheck shell=sh
# Gives a script an X server of its own, and the means to drive the game's real window on it.
# Every wait is for something to happen, so a slow machine only makes the tests slower.
. tests/lib.sh
enter_scratch

if ! command -v Xvfb >/dev/null && [ "$(uname)" = Darwin ]; then
    skip "the real window" "macOS has no Xvfb"
    exit
fi

Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset 3>display >xvfb.log 2>&1 &
stop_at_exit $!
eventually test -s display || {
    fail "Xvfb did not start:" xvfb.log
    exit 1
}
DISPLAY=:$(cat display)
export DISPLAY SDL_VIDEODRIVER=x11

# Mesa leaks and is then unloaded, so no suppression could name it.
if sanitized; then export SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0; fi

replays=$XDG_DATA_HOME/flittermouse/replays
highlight='#9df3ff' # CYAN in src/view/palette.h
game='' window=''

not() { ! "$@"; }

game_has_quit() { ! kill -0 "$game" 2>/dev/null; }

find_window() {
    window=$(xdotool search --onlyvisible --name Flittermouse 2>/dev/null | tail -n 1)
    [ -n "$window" ] || game_has_quit
}

# capture PICTURE [CROP]. If the window has gone, `import` would wait for a click on another.
capture() { timeout 30 import -silent -window "$window" ${2:+-crop "$2" +repage} "$1"; }

# colours CROP: prints how many there are in that part of the window.
colours() { capture part.ppm "$1" && identify -format %k part.ppm; }

is_drawn() { [ "$(colours 1280x8+0+356)" -gt 20 ]; }

# is_highlighted CROP: at least half of that part has the colour of a chosen button.
is_highlighted() {
    capture part.ppm "$1" &&
        [ "$(convert part.ppm -fill black +opaque "$highlight" -fill white -opaque "$highlight" \
            -format '%[fx:mean >= 0.5]' info:)" = 1 ]
}

# has_colour COLOUR CROP [LEAST]: so many pixels of that part, or else one, are exactly this colour.
has_colour() {
    capture part.ppm "$2" && [ "$(convert part.ppm -depth 8 txt: | grep -ci "$1")" -ge "${3:-1}" ]
}

# The card of a level's mistakes is over the game.
shows_mistake() { has_colour '#ff4d6d' 1200x24+40+80 50; }

# has_chosen_button X: from that column on. Text and gates of its colour are never as wide and high.
has_chosen_button() {
    capture part.ppm "120x720+$1+0" &&
        [ "$(convert part.ppm -scale '1x720!' -depth 8 txt: | grep -ci "$highlight")" -ge 20 ]
}

# A menu has faded in: in the middle, or on the right as the title's is.
menu_is_shown() { has_chosen_button 680 || has_chosen_button 880; }

no_menu_is_shown() { ! menu_is_shown; }

# open_game ARGUMENT...: starts with no replays left over.
open_game() {
    rm -rf "$replays"
    "$flitter" "$@" >game.out 2>game.err &
    game=$!
    stop_at_exit $game
    if ! eventually find_window || game_has_quit; then
        fail "no window opened:" game.err
        exit 1
    fi
    xdotool mousemove 5 5 windowfocus --sync "$window"
    eventually is_drawn
}

# await_exit STATUS
await_exit() {
    eventually game_has_quit || kill -KILL "$game"
    wait "$game"
    status=$?
    forget_child "$game"
    no_sanitizer_report game.err || return
    equal $status "$1" || fail "the game said:" game.err
}

# SDL takes this signal for a click on the close button.
close_game() {
    kill -TERM "$game"
    await_exit 0
}

# journal_has REGEX: the game under way has written such a line to its replay.
journal_has() { cat "$replays"/*.replay 2>/dev/null | grep -Eq "$1"; }

# Plays the one replay that the game left, without a window, and leaves the report in $out.
rerun() { run 0 "$flitter" run --json --verify --replay "$replays"/*.replay; }
