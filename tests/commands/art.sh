#!/bin/sh
# SDL_image loads an SVG that is cut off, and drops what it does not know, both in silence.
. tests/lib.sh
art=$(find assets -name '*.svg' ! -path 'assets/pictures/*')

# ignored FILE...: lists the lines that would not be drawn as they are written.
ignored() {
    grep -HnE '<(filter|use|clipPath|mask|text|pattern|image)[ >/]' "$@"
    grep -HnoE '(fill|stroke|stop-color)="[^"]*"' "$@" | grep -vE '"(#[0-9a-fA-F]{6}|none|url\(#[^)]*\))"$'
    awk '
        FNR == 1 { split("", defined) }
        match($0, /Gradient id="[^"]*"/) { defined[substr($0, RSTART + 13, RLENGTH - 14)] = 1 }
        {
            for (rest = $0; match(rest, /url\(#[^)]*\)/); rest = substr(rest, RSTART + RLENGTH))
                if (!(substr(rest, RSTART + 5, RLENGTH - 6) in defined))
                    print FILENAME ":" FNR ": a gradient that is not defined above"
        }' "$@"
}

check "every SVG is whole"
# shellcheck disable=SC2086 # the names hold no spaces
run 0 xmllint --noout $art

check "none uses what SDL_image drops"
# shellcheck disable=SC2086
run 0 ignored $art
equal "$(cat "$out")" ""

check "each of those slips would be seen"
for slip in '<use href="#a"/>' '<path fill="rebeccapurple"/>' '<path stroke="url(#later)"/>'; do
    printf '%s\n' "$slip" '<linearGradient id="later"/>' >"$scratch/slip.svg"
    run 0 ignored "$scratch/slip.svg"
    contains "$out" slip.svg:1:
done
