#!/bin/sh
# The synthesiser, as someone who changes a score meets it.
. tests/lib.sh
synth=$build/synth
cd "$scratch" || exit 1

# render STATUS LINE...: a score of these lines, after one instrument and one chord
render() {
    status=$1
    shift
    printf '%s\n' '[instruments]' 'pipe = sine' '[chords]' 'C = C3 E4 G4' "$@" >a.score
    rm -rf made && mkdir made
    run "$status" "$synth" made a.score
}

check "the manual's score renders as a loop of its written length, and an effect's takes"
sed -n '/^.\{3\}ini$/,/^.\{3\}$/p' "$root/assets/README.md" | sed '1d;$d' >manual.score
mkdir made
run 0 "$synth" made manual.score
equal "$(echo made/*)" "made/lullaby.wav made/plink-1.wav made/plink-2.wav"
equal "$(wc -c <made/lullaby.wav)" $((44 + 4 * 2 * 32000 * 4))

check "a chord's notes, octave marks and a repeated staff sound as they do written out"
render 0 '[music a]' 'chords = C | C' "pipe = 1' - * 3,"
mv made/a.wav short.wav
render 0 '[music a]' 'pipe = C4 - E4+G4 G3 | C4 - E4+G4 G3'
same made/a.wav short.wav
render 0 '[music a]' 'pipe = C4 C4 E4+G4 G3 | C4 - E4+G4 G3'
holds test "$(cksum <made/a.wav)" != "$(cksum <short.wav)"

check "a Windows editor's file renders the same"
render 0 '[effect a]' 'pipe = C4 D4'
mv made/a-1.wav clean.wav
{ printf '\357\273\277' && sed 's/$/ \r/' a.score; } >windows.score
run 0 "$synth" made windows.score
same made/a-1.wav clean.wav

check "what is still ringing at the end of a loop is heard at its start"
render 0 '[instruments]' 'drum = noise decay=0.05 wet=1' '[music a room=2]' 'drum = . . . x'
holds test "$(tail -c +45 made/a.wav | head -c 4000 | tr -d '\0\377' | wc -c)" -gt 1000

check "every mistake is named at its place, and nothing is written"
render 1 '[instruments]' 'horn = sqare gian=1 pan=2' '[music a]' 'chords = Dm' 'pipe = C4 H4 | | 1' \
    'pype = x' '[passage]' 'pipe = x | x | x' 'horn = x | x' '[effect a]' '[efect b]'
contains "$err" "a.score:6:8: error: unknown wave 'sqare'; did you mean 'square'?"
contains "$err" "a.score:6:14: error: unknown setting 'gian'; did you mean 'gain'?"
contains "$err" "a.score:6:21: error: pan is out of range"
contains "$err" "a.score:8:10: error: unknown chord 'Dm'"
contains "$err" "a.score:9:11: error: 'H4' is no note"
contains "$err" "a.score:9:16: error: this bar is empty"
contains "$err" "a.score:9:18: error: in bar 3 no chord has this note"
contains "$err" "a.score:10:1: error: unknown instrument 'pype'; did you mean 'pipe'?"
contains "$err" "a.score:13:1: error: 2 bars do not repeat to fill the passage's 3"
contains "$err" "a.score:14:9: error: 'a' has no notes"
contains "$err" "a.score:14:9: error: the piece 'a' is given twice"
contains "$err" "a.score:15:2: error: unknown section 'efect'; did you mean 'effect'?"
holds rmdir made

check "a folder that cannot be written to is a failure"
run 1 "$synth" absent manual.score
contains "$err" "cannot write 'absent/lullaby.wav'"
