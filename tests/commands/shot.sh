#!/bin/sh
# `flitter shot`: frames without a display.
. tests/lib.sh
enter_scratch

# measure PICTURE FORMAT [CROP]
measure() { convert "$1" -crop "${3:-100%}" +repage -format "$2" info:; }

small() { run 0 "$flitter" shot corridor.level --size 640x360 "$@"; }

for level in "$root"/levels/flight/*.level; do
    check "${level##*/} gives a 1280x720 picture that is not blank"
    run 0 "$flitter" shot "$level" -o frame.png --ticks 300 --ghost
    equal "$(measure frame.png '%m %wx%h')" "PNG 1280x720"
    holds test "$(measure frame.png %k)" -gt 5000
done

check "the same tick gives the same picture, and another tick another"
small -o first.png --ticks 300
small -o second.png --ticks 300
small -o later.png --ticks 330
same first.png second.png
holds test "$(differing_pixels first.png later.png)" -gt 1000

check "--replay moves the bat"
echo "0 hold" >climb.replay
small -o climbed.png --ticks 300 --replay climb.replay
holds test "$(differing_pixels first.png climbed.png)" -gt 300

check "--xray draws another picture, which follows the margins"
small -o xray.png --ticks 300 --xray
small -o wider.png --ticks 300 --xray --ahead 3
holds test "$(differing_pixels first.png xray.png)" -gt 50000
holds test "$(differing_pixels xray.png wider.png)" -gt 1000

check "margins change nothing that the player sees"
small -o margins.png --ticks 300 --ahead 3 --behind 3
equal "$(differing_pixels first.png margins.png)" 0

check "--size of another shape letterboxes the same view"
small -o wide.png --ticks 300 --size 1280x360
equal "$(measure wide.png %wx%h)" 1280x360
equal "$(measure wide.png %k 320x360+0+0)" 1
convert wide.png -crop 640x360+320+0 +repage middle.png
equal "$(differing_pixels first.png middle.png)" 0

check "a tick beyond the end shows the end, and says so"
small -o end.png --ticks 5000
contains "$err" "this shows tick 790"

check "--frames writes a numbered run, each as its tick alone would be"
small -o run.png --ticks 240 --frames 3 --every 30
equal "$(echo run*.png)" "run-0000.png run-0001.png run-0002.png"
same run-0002.png first.png
holds test "$(differing_pixels run-0001.png first.png)" -gt 1000

check "a run stops where the game does, and overwrites nothing that it reads"
small -o last.png --ticks 700 --frames 9 --every 60
equal "$(echo last*.png)" "last-0000.png last-0001.png last-0002.png"
contains "$err" "the last frame shows tick 790"
cp corridor.level own-0001.png
run 1 "$flitter" shot own-0001.png -o own.png --frames 2
same own-0001.png corridor.level
