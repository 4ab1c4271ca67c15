# shellcheck shell=sh
# Makes a sanitizer's report fatal, with an exit status that no command has for any other reason.

export ASAN_OPTIONS="exitcode=99:detect_leaks=1${ASAN_OPTIONS:+:$ASAN_OPTIONS}"
export UBSAN_OPTIONS="exitcode=99:halt_on_error=1:print_stacktrace=1"
export TSAN_OPTIONS="exitcode=99:halt_on_error=1"
export LSAN_OPTIONS="exitcode=99:print_suppressions=0:suppressions='$PWD/tests/leaks.supp'"

# shellcheck disable=SC2034 # for the scripts that source this one
sanitizer_report='(ERROR|WARNING): [A-Za-z]+Sanitizer|: runtime error: '
