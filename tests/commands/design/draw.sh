# shellcheck shell=sh
# Sourced by the design*.sh scripts, to write small levels.

# tiles COUNT [SYMBOL]: air, by default.
tiles() { printf "%$1s" '' | tr ' ' "${2:-.}"; }

# rows COUNT ROW
rows() { yes "$2" | head -n "$1"; }

# level FILE ROW...: a level whose first row is on line 4.
level() {
    _file=$1
    shift
    printf '[level]\nheight = %d\n[map]\n' $# >"$_file"
    printf '%s\n' "$@" >>"$_file"
}
