#!/bin/sh
# The linters, over all code. `make lint` runs this with the compiler's flags as its arguments.
set -eu

code=$(find src tests tools -name '*.[ch]' -o -name '*.cpp' | sort)
status=0

echo "clang-format"
echo "$code" | xargs clang-format --dry-run -Werror || status=1

echo "shellcheck"
find tests tools -name '*.sh' -exec shellcheck -x .ci/run {} + || status=1

echo "floors"
tools/floors.sh || status=1

echo "clang-tidy"
echo "$code" | grep '\.c$' |
    xargs -P "$(getconf _NPROCESSORS_ONLN)" -I {} clang-tidy --quiet {} -- "$@" 2>/dev/null ||
    status=1
exit $status
