#!/usr/bin/env bash
# pebble_mistakes.sh PEBBLE: PEBBLE is built with -DWITH_ONE_MISTAKE (see pebble_mistakes.h). This leaves out each
# of its barriers and roots in turn, and requires that the debugging flags name the mistake, from pebble's own frame.
set -euo pipefail
pebble=$1
program=$(dirname "$0")/pebble_mistakes.pebble
sources=$(dirname "$0")/../../examples/pebble
options=(-Xmx4m -XX:-UsePerfData -XX:+CollectAtEveryAllocation -XX:+PoisonOldCopies -XX:+UnlockDiagnosticVMOptions
  -XX:+VerifyBeforeGC)
ulimit -c 0
export TSAN_OPTIONS="${TSAN_OPTIONS:-} report_signal_unsafe=0" # The report of a stale reference allocates.

mapfile -t mistakes < <(MISTAKE=list "$pebble" "$program" 2>&1 >/dev/null | sort -u)
MISTAKE=none "$pebble" "${options[@]}" "$program" >/dev/null

# The program must reach them all, but for the three stores that never hold a reference.
stores=$(cat "$sources"/*.c | grep -cE 'MINISPOT_STORE|minispot_store')
roots=$(cat "$sources"/*.c | grep -oP '(?<=MINISPOT_ROOTS\()[^)]*|minispot_add_\w+' | tr ',' '\n' | wc -l)
((${#mistakes[@]} == stores - 3 + roots)) || { echo "only ${#mistakes[@]} were reached" >&2 && exit 1; }

status=0
for mistake in "${mistakes[@]}"; do
  report=$(MISTAKE=$mistake "$pebble" "${options[@]}" "$program" 2>&1 >/dev/null) || true
  [[ $mistake == barrier:* ]] && cause='without the store barrier' || cause='stale reference|without a root'
  first_frame=$(grep -A1 'Native frames' <<<"$report" | sed -n '2s/^ *\(\w*\).*/\1/p') || true
  if grep -qE "$cause" <<<"$report" && grep -qE "^[a-zA-Z].*[ *]$first_frame\(" "$sources"/*.[ch] "${0%.sh}.h"; then
    echo "found $mistake in $first_frame"
  else
    printf 'MISSED %s\n%s\n' "$mistake" "$report" >&2
    status=1
  fi
done
exit $status
