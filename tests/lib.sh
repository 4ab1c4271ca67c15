# shellcheck shell=sh
# Sourced, from the project's root, by every script in tests/commands and tests/window:
#
#     . tests/lib.sh
#     check "a missing level is a bad file"
#     run 1 "$flitter" run "$scratch/absent.level"
#     contains "$err" "absent.level"
#
# `check NAME` opens a check, which the assertions after it belong to. The script prints TAP. BUILD
# names the build's folder.
# shellcheck disable=SC2015,SC2034 # `A && B || fail` is meant; the variables are for the scripts
set -u

root=$PWD
build=$(cd "${BUILD:-build}" && pwd) || exit 1
flitter=$build/flitter
scratch=$(mktemp -d) || exit 1
out=$scratch/.stdout
err=$scratch/.stderr
: >"$out"
: >"$err"

export LC_ALL=C XDG_DATA_HOME="$scratch/data" SDL_AUDIODRIVER=dummy
export DBUS_SESSION_BUS_ADDRESS=disabled: # leaves the desktop's screen saver and input method alone
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER XDG_RUNTIME_DIR MAKEFLAGS MAKELEVEL MFLAGS
# shellcheck source=tests/sanitizers.sh
. tests/sanitizers.sh

_name='' _count=0 _failed=0 _asserted=0 _children=''

_close_check() {
    [ -n "$_name" ] || return 0
    [ "$_asserted" -gt 0 ] || fail "the check asserts nothing"

    _count=$((_count + 1))
    if [ -s "$scratch/.complaints" ]; then
        _failed=$((_failed + 1))
        echo "not ok $_count - $_name"
        sed 's/^/#   /' "$scratch/.complaints"
        rm "$scratch/.complaints"
    else
        echo "ok $_count - $_name"
    fi
    _name=''
}

_finish() {
    _status=$?
    for _child in $_children; do kill "$_child" 2>/dev/null; done
    if [ "$_status" -ne 0 ] || [ -s "$scratch/.complaints" ]; then _name=${_name:-set-up}; fi
    [ "$_status" -eq 0 ] || fail "the script stopped with status $_status"

    _close_check
    echo "1..$_count"
    rm -rf "$scratch"
    [ "$_failed" -eq 0 ] && [ "$_count" -gt 0 ]
    exit
}
trap _finish EXIT
trap 'exit 130' INT TERM

# check NAME
check() {
    _close_check
    _name=$1 _asserted=0
}

# skip NAME REASON
skip() {
    _close_check
    _count=$((_count + 1))
    echo "ok $_count - $1 # SKIP $2"
}

# fail MESSAGE [FILE]: fails the open check, quoting the start of FILE.
fail() {
    {
        printf '%s\n' "$1"
        [ $# -lt 2 ] || head -n 30 "$2" | cut -c 1-300 | sed 's/^/  | /'
    } >>"$scratch/.complaints" 2>&1
    return 1
}

_assertion() { _asserted=$((_asserted + 1)); }

# no_sanitizer_report FILE
no_sanitizer_report() {
    ! grep -Eq "$sanitizer_report" "$1" || fail "a sanitizer reported:" "$1"
}

# run STATUS COMMAND...: expects that exit status, and leaves the output in $out and $err.
run() {
    _assertion
    _wanted=$1
    shift
    "$@" >"$out" 2>"$err"
    _got=$?
    no_sanitizer_report "$err" || return
    [ "$_got" -eq "$_wanted" ] || fail "exit status $_got, not $_wanted: $*" "$err"
}

# contains FILE TEXT, lacks FILE TEXT, matches FILE EXTENDED_REGEX
contains() { _assertion && grep -Fq -- "$2" "$1" || fail "expected to find: $2" "$1"; }
lacks() { _assertion && [ -f "$1" ] && ! grep -Fq -- "$2" "$1" || fail "did not expect: $2" "$1"; }
matches() { _assertion && grep -Eq -- "$2" "$1" || fail "expected a match for: $2" "$1"; }

# equal GOT WANTED, same FILE FILE, holds COMMAND...
equal() { _assertion && [ "$1" = "$2" ] || fail "got '$1', not '$2'"; }
same() { _assertion && cmp -s "$1" "$2" || fail "$1 and $2 differ"; }
holds() { _assertion && "$@" || fail "does not hold: $*"; }

# json FILTER [FILE]: jq's filter is true of the last line of FILE, by default $out.
json() {
    _assertion
    [ "$(tail -n 1 "${2:-$out}" | jq "$1" 2>&1)" = true ] || fail "not true: $1" "${2:-$out}"
}

# json_lines FILTER [FILE]: the filter is true of all the lines, as one array.
json_lines() {
    _assertion
    [ "$(jq -s "$1" "${2:-$out}" 2>&1)" = true ] || fail "not true: $1" "${2:-$out}"
}

# field FILTER: prints a value from the JSON report in $out.
field() { tail -n 1 "$out" | jq -r "$1"; }

# eventually COMMAND...: waits for it to succeed, for a minute at the most.
eventually() {
    _assertion
    _deadline=$(($(date +%s) + 60))
    until "$@"; do
        [ "$(date +%s)" -lt "$_deadline" ] || fail "never came true: $*" || return
        sleep 0.05
    done
}

# stop_at_exit PID, and forget_child PID once it has been waited for
stop_at_exit() { _children="$1 $_children"; }
forget_child() { _children=$(echo " $_children" | sed "s/ $1 / /"); }

sanitized() { grep -q -e -fsanitize "$build/flags"; }

# Moves into the scratch folder, with copies of the levels in tests/commands/levels.
enter_scratch() { cp "$root"/tests/commands/levels/*.level "$scratch" && cd "$scratch" || exit 1; }

# differing_pixels PICTURE PICTURE
differing_pixels() { compare -metric AE "$1" "$2" null: 2>&1 | awk '{ printf "%d", $1 }'; }
