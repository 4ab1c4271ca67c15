#!/bin/sh
# A machine with no display, and one that lacks packages. Stubs stand in for the package managers.
. tests/lib.sh

check "with no display, the game says so and exits 1"
run 1 "$flitter"
contains "$err" "no display"
run 1 "$flitter" play levels/flight/01-*.level
contains "$err" "no display"

check "with no display, 'make run' flies the first level and prints the report"
run 0 tools/launch.sh "$flitter"
contains "$out" "levels/flight/01-"
matches "$out" ': won after [0-9]+ ticks'
matches "$out" '^firefly +[1-9]'
contains "$err" "no display"
holds test "$(wc -l <"$err")" -eq 1

# stub NAME BODY
stub() {
    mkdir -p "$scratch/bin"
    printf '#!/bin/sh\n%s\n' "$2" >"$scratch/bin/$1"
    chmod +x "$scratch/bin/$1"
}

check "any other failure of the game is passed on"
stub broken 'echo "no art" >&2; exit 7'
run 7 tools/launch.sh "$scratch/bin/broken"
contains "$err" "no art"
lacks "$out" "Flying"

calls=$scratch/calls
: >"$calls"
for manager in apt-get dnf pacman brew; do stub $manager "echo $manager \"\$*\" >>'$calls'"; done
stub sudo 'exec "$@"'
stub lacking 'case $* in *inih* | *SDL2_image* | *SDL2_mixer*) exit 1 ;; esac'
stub complete 'exit 0'
export PATH="$scratch/bin:$PATH"

check "plain 'make' names the missing packages for every manager, and installs nothing"
mkdir "$scratch/copy"
cp -R Makefile assets src tools "$scratch/copy"
run 2 make -C "$scratch/copy" BUILD=build PKG_CONFIG=lacking
matches "$err" 'apt-get install -y libinih-dev libsdl2-image-dev libsdl2-mixer-dev$'
matches "$err" 'dnf install -y SDL2_image-devel SDL2_mixer-devel inih-devel$'
matches "$err" 'pacman -S .* libinih sdl2_image sdl2_mixer$'
matches "$err" 'brew install inih sdl2_image sdl2_mixer$'
holds test ! -s "$calls"
holds test ! -e "$scratch/copy/build/obj"

check "with nothing missing, nothing is installed or said"
run 0 env PKG_CONFIG=complete tools/packages.sh install build
holds test ! -s "$calls"
holds test ! -s "$err"

check "on a machine with no compiler, that is named with all the rest"
mkdir "$scratch/bare"
for tool in cat cut grep sort xargs sed id; do
    ln -s "$(command -v $tool)" "$scratch/bare"
done
ln -s /bin/echo "$scratch/bare" # for xargs
run 1 env -i PATH="$scratch/bare" tools/packages.sh check game
matches "$err" 'apt-get install -y build-essential fontconfig fonts-quicksand .* pkg-config$'

check "'make run' and 'make test' print the install command and run it"
stub apt-get "echo apt-get \"\$*\" >>'$calls'; [ \"\$1\" = update ]"
for target in run test; do
    : >"$calls"
    run 2 make -C "$scratch/copy" BUILD=build PKG_CONFIG=lacking $target
    matches "$err" '^Running: .*apt-get install -y .*libinih-dev'
    matches "$calls" '^apt-get install -y .*libinih-dev libsdl2-image-dev'
    holds test ! -e "$scratch/copy/build/obj"
done
