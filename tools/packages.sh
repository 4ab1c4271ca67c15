#!/bin/sh
# Finds the system packages that are missing, and names or installs them.
# Usage: packages.sh check|install GROUP...
# Groups: build, game (build and the font), tests, fuzz, pictures, bench, and linters (with all else
# that CI needs).
set -eu

# group | how to tell that it is there | apt | dnf | pacman | brew
table() {
    cat <<'TABLE'
build|compiler|build-essential|gcc|base-devel|gcc
build|program pkg-config|pkg-config|pkgconf-pkg-config|pkgconf|pkgconf
build|library sdl2|libsdl2-dev|SDL2-devel|sdl2|sdl2
build|library SDL2_image|libsdl2-image-dev|SDL2_image-devel|sdl2_image|sdl2_image
build|library SDL2_mixer|libsdl2-mixer-dev|SDL2_mixer-devel|sdl2_mixer|sdl2_mixer
build|library SDL2_ttf|libsdl2-ttf-dev|SDL2_ttf-devel|sdl2_ttf|sdl2_ttf
build|library inih|libinih-dev|inih-devel|libinih|inih
build|library fontconfig|libfontconfig-dev|fontconfig-devel|fontconfig|fontconfig
game|program fc-list|fontconfig|fontconfig|fontconfig|fontconfig
game|font Quicksand|fonts-quicksand|-|-|font-quicksand
tests|library cmocka|libcmocka-dev|libcmocka-devel|cmocka|cmocka
tests|program jq|jq|jq|jq|jq
tests|program xmllint|libxml2-utils|libxml2|libxml2|libxml2
tests|locale_sources|locales|glibc-locale-source|glibc|-
tests|gnu_time|time|time|time|gnu-time
tests|program Xvfb|xvfb|xorg-x11-server-Xvfb|xorg-server-xvfb|-
tests|program xdotool|xdotool|xdotool|xdotool|-
tests|program import|imagemagick|ImageMagick|imagemagick|imagemagick
fuzz|program clang|clang|clang|clang|llvm
fuzz|libfuzzer|libclang-rt-dev|compiler-rt|compiler-rt|llvm
pictures|program gifsicle|gifsicle|gifsicle|gifsicle|gifsicle
pictures|program xauth|xauth|xorg-x11-xauth|xorg-xauth|-
bench|program Xvfb|xvfb|xorg-x11-server-Xvfb|xorg-server-xvfb|-
bench|program c++|g++|gcc-c++|base-devel|gcc
bench|header box2d/box2d.h|libbox2d-dev|Box2D-devel|box2d|box2d
linters|program clang|clang|clang|clang|llvm
linters|program clang-format|clang-format|clang-tools-extra|clang|clang-format
linters|program clang-tidy|clang-tidy|clang-tools-extra|clang|llvm
linters|program shellcheck|shellcheck|ShellCheck|shellcheck|shellcheck
TABLE
}

program() { command -v "$1"; }
compiler() { : "${CC:=cc}" && { program "$CC" || program "${CC%% *}"; }; }
library() { "${PKG_CONFIG:-pkg-config}" --exists "$1"; }
font() { fc-list "$1" | grep .; }
header() { echo "#include <$1>" | c++ -E -x c++ -; }
locale_sources() { test -f /usr/share/i18n/locales/tr_TR; }
gnu_time() { env time --version; }
libfuzzer() { find "$(clang -print-resource-dir)" -name "libclang_rt.fuzzer*" | grep .; }

# Prints the missing packages' names from one column of the table; "-" is one that is not offered.
missing() {
    table | while IFS='|' read -r group probe apt dnf pacman brew; do
        case " $groups " in *" $group "*) ;; *) continue ;; esac
        # shellcheck disable=SC2086 # a probe is a function and its argument
        $probe >/dev/null 2>&1 </dev/null || echo "$apt $dnf $pacman $brew"
    done | cut -d' ' -f"$1" | grep -vx -- - | sort -u | xargs
}

command_for() {
    case $1 in
    apt-get) packages=$(missing 1) verb="${sudo}apt-get install -y" ;;
    dnf) packages=$(missing 2) verb="${sudo}dnf install -y" ;;
    pacman) packages=$(missing 3) verb="${sudo}pacman -S --needed --noconfirm" ;;
    brew) packages=$(missing 4) verb="brew install" ;;
    esac
    [ -z "$packages" ] || echo "$verb $packages"
}

action=$1
shift
groups=$*
case " $groups " in *" game "*) groups="$groups build" ;; esac
sudo=
[ "$(id -u)" -eq 0 ] || sudo="sudo "

manager="apt-get"
for candidate in brew pacman dnf apt-get; do
    if program $candidate >/dev/null; then manager=$candidate; fi
done
install=$(command_for $manager)
[ -n "$install" ] || exit 0

{
    echo "Some packages are missing. One of these installs them:"
    for candidate in apt-get dnf pacman brew; do
        command_for $candidate | sed 's/^/    /'
    done
} >&2
if [ "$action" != install ] || ! program $manager >/dev/null; then
    [ "$action" = install ] || echo "'make run' and 'make test' do it for you." >&2
    exit 1
fi

echo "Running: $install" >&2
if [ $manager = apt-get ]; then
    export DEBIAN_FRONTEND=noninteractive
    # shellcheck disable=SC2086 # `sudo ` or nothing
    ${sudo}apt-get update -qq || true # one dead source need not stop the install
fi
$install
