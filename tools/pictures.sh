#!/bin/sh
# Draws the manual's pictures with the game itself, played by its solver.
# Usage: pictures.sh FLITTER, from the project's root. `make pictures` runs it.
set -eu
flitter=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM

# keep NAME: stores the picture just drawn, in 256 colours and with no date, to keep clones small.
keep() {
    convert "$scratch/drawn.png" -strip -dither Riemersma -colors 256 -quality 90 \
        "PNG8:assets/pictures/$1.png"
    echo "assets/pictures/$1.png"
}

# frame NAME LEVEL OPTION...
frame() {
    name=$1 level=$2
    shift 2
    "$flitter" solve "$level" -o "$scratch/win.replay" >/dev/null
    "$flitter" shot --replay "$scratch/win.replay" -o "$scratch/drawn.png" "$@"
    keep "$name"
}

mkdir -p assets/pictures
frame flight levels/flight/02-*.level --ticks 3560 --size 960x540
frame xray levels/flight/01-*.level --ticks 1750 --xray
frame horde levels/horde/02-*.level --ticks 1740 --size 960x540

"$flitter" map levels/flight/01-*.level --columns 120:239 -o "$scratch/drawn.png"
keep map
