#!/usr/bin/env bash
# pebble_test.sh PEBBLE FIRST_RUNG SECOND_RUNG: runs the example's programs and its errors, as they are and with a
# collection at every allocation. The last two are pebble with no roots for its variables, the first also with no barriers.
set -euo pipefail
pebble=$(realpath "$1") first_rung=$(realpath "$2") second_rung=$(realpath "$3")
programs=$(realpath "$(dirname "$0")/../../examples/pebble/programs")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
stress=(-Xmx4m -XX:+CollectAtEveryAllocation -XX:+PoisonOldCopies -XX:+UnlockDiagnosticVMOptions -XX:+VerifyBeforeGC)
young_stress=(-Xmx4m -XX:+CollectAtEveryAllocation)

for program in "$programs"/*.pebble; do
  "$pebble" "$program" | diff - "${program%.pebble}.out"
  "$pebble" "${stress[@]}" "$program" | diff - "${program%.pebble}.out"
  "$pebble" "${young_stress[@]}" "$program" | diff - "${program%.pebble}.out"
  "$first_rung" -XX:+CollectOnlyAtPolls -XX:-UseStoreBarrier "${stress[@]}" -XX:CollectionInterval=7 "$program" |
    diff - "${program%.pebble}.out"
  "$second_rung" -XX:+CollectOnlyAtPolls "${stress[@]}" -XX:CollectionInterval=7 "$program" | diff - "${program%.pebble}.out"
done

# refuses SOURCE MESSAGE OPTION...: the error jumps out of frames of roots, and the next file must still run.
refuses() {
  printf '%s\n' "$1" >bad.pebble
  if "$pebble" "${@:3}" bad.pebble "$programs/words.pebble" >out 2>err; then echo "no error: $1" >&2 && return 1; fi
  grep -qF -- "$2" err || { echo "expected: $2" && cat err && return 1; } >&2
  diff out "$programs/words.out"
}

refuses 'fn f() let t = {a: fn() return 1 +' 'bad.pebble:2: expected a value at the end of the file' "${stress[@]}"
refuses 'let t = {} t[nil] = 1' 'nil cannot be a key' "${stress[@]}"
refuses 'print("one)' 'a string must end on its line'
refuses 'if true then print(missing) end' 'missing is not defined'
refuses $'fn f(a)\n return a + "x" end f(1)' 'in f, line 2'
refuses 'let l = [1] print(l[1])' "below the list's length, 1"
refuses 'let n = 1 n()' 'only a function can be called'
refuses 'fn f() return f() end f()' 'stack overflow'
refuses "let x = $(printf '(%.0s' {1..1000})" 'nested too deeply'
refuses 'fn f() let l = nil while true do l = [l] end end f()' 'out of memory' -Xmx4m

# Strings that die leave the interner, so more of them can be made than the heap holds.
echo 'let i = 0 while i < 200000 do str(i) i = i + 1 end print(i)' >strings.pebble
[[ $("$pebble" -Xmx2m strings.pebble) == 200000 ]]
[[ $("$first_rung" -Xmx2m -XX:+CollectOnlyAtPolls -XX:-UseStoreBarrier strings.pebble) == 200000 ]]

{ printf '\xef\xbb\xbf' && sed 's/$/\r/' "$programs/closures.pebble"; } >windows.pebble
"$pebble" windows.pebble | diff - "$programs/closures.out"
