#!/bin/sh
# The locale changes nothing. Turkish writes 7,5 for 7.5, and its small I is not i.
. tests/lib.sh
enter_scratch

name="every command gives the same bytes in Turkish as in C"
if [ "$(uname)" = Darwin ]; then
    skip "$name" "macOS has no sources to make the locale from"
    exit
fi

# everything LOCALE: leaves all that the commands print and write in a folder of that name.
everything() (
    mkdir "$1" && cd "$1" || exit 1
    export LOCPATH="$scratch/locales" LC_ALL="$1"
    {
        "$flitter" run ../loud.level --ahead 0.5 --json --trace trace --dump dump --record replay
        "$flitter" run --replay replay --ticks 100 --dump dump-again
        "$flitter" check ../loud.level ../wrong.level
        "$flitter" solve ../loud.level -o win
        "$flitter" shot ../loud.level --ticks 30 --xray --size 320x180 -o shot.png
        "$flitter" kinds --json
        "$flitter" test "$root/tests/scenarios/horde"
    } >printed 2>&1
)

check "$name"
mkdir locales
run 0 localedef -i tr_TR -f ISO-8859-9 locales/tr_TR
equal "$(LOCPATH=$scratch/locales LC_ALL=tr_TR locale decimal_point)" ,
printf '%s\n' "[LEVEL]" "HEIGHT = 4" "MODE = FLIGHT" "SPEED = 7.5" "[LEGEND]" \
    "f = FIREFLY CHANCE=0.75" "[PIECE INLET]" .......... ....ffff.. .......... "##########" \
    "[ROUTE]" "PICK 3 = inlet" >loud.level
sed 's/7\.5/40.5/' loud.level >wrong.level
holds everything C
holds everything tr_TR
contains C/printed '"result":"won"'
contains C/printed "not 40.5"
diff -r C tr_TR >differences || fail "they differ:" differences
