#!/bin/sh
# Prints the man page, with its commands and options taken from the program's own help.
# Usage: man-page.sh FLITTER
set -eu
flitter=$1
overview=$("$flitter" --help)

escape() { sed 's/\\/\\e/g; s/-/\\-/g; s/^[.'\'']/\\\&&/'; }

cat <<ROFF
.TH FLITTER 6 "" "$("$flitter" --version)" Games
.SH NAME
flitter \- Flittermouse, a game of a bat in the dark, with levels of plain text
.SH SYNOPSIS
.B flitter
.RI [ COMMAND "] [" OPTION ...]
.SH DESCRIPTION
With no command,
.B flitter
opens the game.
In Flight a bat flies a cave, in Horde a squad holds a road, and in Siege soldiers hold a town.
The game shows its keys, and its settings change them.
The commands make, check and test levels.
.SH COMMANDS
ROFF

for command in $(echo "$overview" | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p'); do
    "$flitter" "$command" --help | grep -v -e '^$' -e ' --help ' | escape | sed -E '
        s/^Usage: (.*[^ ]) *$/.SS "\1"/
        s/^ +(\\-., )?(\\-\\-[^ ]+) ([^ ]*) +(.*)/.TP\
\\fB\1\2\\fR \\fI\3\\fR\
\4/'
done

cat <<ROFF
.SH EXIT STATUS
$(echo "$overview" | sed -n '/^Exit status: /,$p' | sed 's/^Exit status: //' | escape)
.SH FILES
.TP
.I \$XDG_DATA_HOME/flittermouse
The player's settings, progress, replays and levels.
By default this is
.IR \(ti/.local/share/flittermouse .
.TP
.I $(printf '%s\n' "${PREFIX:-/usr/local}" | escape)/lib/flittermouse/levels
The game's own levels.
.I README.md
there is the manual of the level format.
.SH EXAMPLES
Start a level, see that it can be won, and fly it:
.PP
.EX
flitter new cave.level
flitter check \-\-solve cave.level
flitter play cave.level
.EE
ROFF
