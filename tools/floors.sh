#!/bin/sh
# Checks that each folder of src/ includes only what the map in src/README.md allows: folders above
# it, no other mode, SDL only from view/ on, and no cycle of headers.
# Usage: floors.sh [FOLDER], by default src.
set -eu
cd "${1:-src}"

grep -rn '^#include' . | awk -F: '
BEGIN {
    count = split("base pool level stream crowd modes game check edit view app cli", names, " ")
    for (i = 1; i <= count; i++) floor[names[i]] = i
    # The tables through which shared code finds each mode.
    lists["game/modes.c"] = lists["check/solver.c"] = lists["check/reach.c"] = 1
}
function complain(why) { printf "src/%s:%s: error: %s\n", file, $2, why; failed = 1 }
{
    file = substr($1, 3)
    split($3, quoted, /["<>]/)
    own_depth = split(file, own, "/")
    depth = split(quoted[2], other, "/")
    # The folders within app/ are screens, not modes, and view/sound/ serves every mode.
    if (file ~ /^(app|view\/sound)\//) own_depth = 2
    if (quoted[2] ~ /^(app|view\/sound)\//) depth = 2

    if (!(own[1] in floor)) complain("this folder is not in the map")
    else if (quoted[2] ~ /SDL/ && floor[own[1]] < floor["view"]) complain("SDL is for view/, app/ and cli/")
    else if ($3 !~ /"/) next
    else if (!(other[1] in floor)) complain("name the folder of " quoted[2])
    else if (floor[other[1]] > floor[own[1]]) complain(own[1] "/ may not include " other[1] "/")
    else if (depth > 2 && own_depth > 2 && other[2] != own[2]) complain("one mode includes another")
    else if (depth > 2 && own_depth == 2 && !(file in lists)) complain("shared code includes a mode")
}
END { exit failed }'

# tsort names the headers of a cycle, and fails.
grep -r '^#include "' . | sed 's/^..//; s/:#include "/ /; s/".*//' | tsort >/dev/null
