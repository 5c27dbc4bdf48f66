#!/usr/bin/env bash
# Follows the recipe of docs/forking.md in an empty folder. The skeleton must build, pass its tests and boot there,
# and must still build after each deletion that the page offers. The page's counts of lines must be right.
set -euo pipefail

checkout=$(realpath "$(dirname "$0")/..")
fork=$(mktemp -d)
trap 'rm -rf "$fork"' EXIT
page=$checkout/docs/forking.md
blocks=$(grep -c '^```sh$' "$page")

quietly() {
  "$@" >"$fork/log" 2>&1 || { cat "$fork/log" >&2; return 1; }
}

# The page gives a count after each block, rounded so that not every edit makes it stale.
check_count() {
  local stated lines
  stated=$(grep -oP 'about \K[\d,]+(?= lines of C)' "$page" | sed -n "$1{s/,//;p}")
  lines=$(find . -path ./build -prune -o -regex '.*\.\(cpp\|hpp\|c\|h\)' -print0 | xargs -0 cat | wc -l)
  echo "step $1 leaves $lines lines"
  ((100 * lines > 96 * stated && 100 * lines < 104 * stated)) || { echo "but the page says $stated" >&2; status=1; }
}

status=0
for ((step = 1; step <= blocks; step++)); do
  ((step > 1)) || cd "$checkout"
  FORK=$fork/minispot bash -euc "$(awk -v n="$step" '/^```/ { inside = /sh$/ && ++seen == n; next } inside' "$page")"
  cd "$fork/minispot"
  check_count "$step"
  ((step > 1)) || quietly meson setup build "$@"
  quietly meson compile -C build
  ((step > 1)) || quietly meson test -C build --print-errorlogs
  if [[ -d launcher ]]; then
    build/minispot -XX:+PrintFlagsFinal -version 2>&1 | grep -w MaxHeapSize
  fi
  c++ -std=c++20 -Igc/api -Iruntime/api "$checkout/examples/hello/hello.cpp" "$(find build -name libminispot.a)" \
    -lboost_thread -pthread -o "$fork/hello"
  "$fork/hello" -Xmx8m | grep 5050
done
exit $status
