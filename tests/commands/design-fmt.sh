#!/bin/sh
# flitter fmt.
. tests/lib.sh
. tests/commands/design/draw.sh
cd "$scratch" || exit 1

cat >original.level <<'END'
; Above all.
[level]
height = 4

[map]
; Above the first.
######
.@..*. ; beside a row
; Between rows.
...^
######

####
.*..
..#.
####

> dark=1
#####
..*..
.....
#####
; Below all.
END

# The rows of each panel on one line, without comments.
panels() { sed '1,/^\[map\]/d; /^;/d; s/ ;.*//' "$1" | awk -v RS= '{ $1 = $1; print }'; }

check "rewrapping runs panels together, repeats settings and keeps every comment"
run 0 "$flitter" fmt original.level --width 4 -o narrow.level
equal "$(panels narrow.level)" "#### .@.. ...^ ####
#### *..* .... ####
## .. #. ##
> dark=1 #### ..*. .... ####
> dark=1 # . . #"
equal "$(grep -o ';.*' narrow.level)" "$(grep -o ';.*' original.level)"

check "rewrapping twice changes nothing more, and back again loses nothing"
run 0 "$flitter" fmt narrow.level --width 4 -o -
same "$out" narrow.level
run 0 "$flitter" fmt original.level -o wide.level
run 0 "$flitter" fmt narrow.level
same narrow.level wide.level

check "a panel with a comment is not run into the one before"
sed 's/^\.\.#\.$/& ; a boulder/' original.level >remarked.level
run 0 "$flitter" fmt remarked.level -o -
equal "$(panels "$out" | sed -n 2p)" "#### .*.. ..#. ####"
contains "$out" "..#. ; a boulder"

check "a rewrapped level plays the original's replay"
owls=$root/levels/flight/02-owl-wood.level
run 0 "$flitter" run "$owls" --ghost --record owls.replay --json
hash=$(field .hash)
run 0 "$flitter" fmt "$owls" --width 7 -o owls.level
run 0 "$flitter" run owls.level --replay owls.replay --json
json ".result == \"won\" and .hash == \"$hash\""

check "new columns carry on the rock and nothing else, and deleting them undoes it"
cp original.level edited.level
run 0 "$flitter" fmt edited.level --insert 7:2
equal "$(panels edited.level | sed -n 2p)" "###### ...*.. ....#. ######"
run 0 "$flitter" fmt edited.level --delete 7:2
same edited.level original.level

check "columns can be added at the end, and deleted across panels"
run 0 "$flitter" fmt original.level --insert 15:1 -o -
equal "$(panels "$out" | sed -n 3p)" "> dark=1 ###### ..*... ...... ######"
run 0 "$flitter" fmt original.level --delete 0:12 -o -
equal "$(panels "$out")" "> dark=1 ### *.. ... ###"
equal "$(grep -o ';.*' "$out")" "$(grep -o ';.*' original.level)"

check "CRLF stays CRLF"
awk '{ printf "%s\r\n", $0 }' original.level >windows.level
run 0 "$flitter" fmt windows.level
awk '{ printf "%s\r\n", $0 }' wide.level >wanted.level
same windows.level wanted.level

check "in a file of pieces, only the piece that is named changes"
printf '[piece a]\n%s\n\n[piece b]\n%s\n' "$(rows 4 '.*.')" "$(rows 4 .^.)" >parts.level
run 2 "$flitter" fmt parts.level --delete 0:1
contains "$err" "--piece"
run 0 "$flitter" fmt parts.level --piece B --delete 0:1
equal "$(cat parts.level)" "$(printf '[piece a]\n%s\n\n[piece b]\n%s' "$(rows 4 '.*.')" "$(rows 4 ^.)")"

check "a mistaken request or a faulty level leaves the file alone"
run 2 "$flitter" fmt edited.level --delete 14:2
contains "$err" "past the last column, which is 14"
run 2 "$flitter" fmt edited.level --delete 0:15
run 2 "$flitter" fmt edited.level --insert 1:1 --delete 5:1
run 2 "$flitter" fmt edited.level --width 0
same edited.level original.level
level faulty.level .... .... .?.. ....
cp faulty.level faulty.original
run 1 "$flitter" fmt faulty.level --width 2
same faulty.level faulty.original
