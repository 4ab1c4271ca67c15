#!/bin/sh
# Draws the manual's pictures with the game itself, played by its solver and bots.
# Usage: pictures.sh FLITTER, from the project's root. `make pictures` runs it.
set -eu
flitter=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM
export XDG_DATA_HOME="$scratch" SDL_AUDIODRIVER=dummy

# keep NAME: stores the picture just drawn, in 256 colours and with no date, to keep clones small.
keep() {
    convert "$scratch/drawn.png" -strip -dither Riemersma -colors 256 -quality 90 \
        "PNG8:assets/pictures/$1.png"
    echo "assets/pictures/$1.png"
}

# shoot LEVEL OPTION...
shoot() {
    "$flitter" solve "$1" --budget 900 -o "$scratch/win.replay" >"$scratch/log" 2>&1 ||
        { cat "$scratch/log" >&2 && exit 1; }
    shift
    "$flitter" shot --replay "$scratch/win.replay" -o "$scratch/drawn.png" "$@"
}

# clip NAME LEVEL OPTION...: nearly three seconds at 12 frames a second, with a palette of its own.
clip() {
    name=$1
    shift
    shoot "$@" --frames 32 --every 5
    convert -delay 8 "$scratch"/drawn-*.png -scale 640x360 +dither -colors 144 +map "$scratch/$name.gif"
}

# editor LEVEL ACTION...: the real window, after what xdotool is to do in it.
editor() {
    # shellcheck disable=SC2016 # for the inner shell
    xvfb-run -a -s '-screen 0 1280x720x24' sh -c '
        "$0" edit "$2" &
        trap "kill -KILL $!" EXIT
        picture=$1
        shift 2
        xdotool search --sync --onlyvisible --name Flittermouse windowfocus --sync sleep 3 "$@" sleep 3
        import -silent -window root "$picture"' "$flitter" "$scratch/drawn.png" "$@"
}

clip flight levels/flight/02-*.level --ticks 3830 --size 640x360
clip horde levels/horde/02-*.level --ticks 2820 --size 640x360
clip siege levels/siege/02-*.level --ticks 2900 # drawn larger, since small figures become dots
gifsicle -w -O3 --lossy=80 --loopcount "$scratch/flight.gif" "$scratch/horde.gif" \
    "$scratch/siege.gif" -o assets/pictures/play.gif
echo assets/pictures/play.gif

shoot levels/flight/12-*.level --ticks 2060 --size 960x540
keep flight
shoot levels/horde/02-*.level --ticks 1740 --size 960x540
keep horde
shoot levels/siege/06-*.level --ticks 3400
keep siege
shoot levels/flight/01-*.level --ticks 1750 --xray
keep xray
"$flitter" map levels/flight/01-*.level --columns 120:239 -o "$scratch/drawn.png"
keep map
editor levels/flight/02-*.level key x mousemove 1075 650 click 1 mousemove 760 330
keep editor
