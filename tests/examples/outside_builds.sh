#!/usr/bin/env bash
# Builds and runs examples/hello outside the checkout, in each way that an embedder can get minispot.
#
#   outside_builds.sh BUILD_DIR [install] [dist] [wrap]      All three ways by default.
#
# `install` uses what BUILD_DIR has built, and needs cmake. `dist` and `wrap` compile the last commit.
set -euo pipefail

usage() {
  echo "usage: $0 BUILD_DIR [install] [dist] [wrap]" >&2
  exit 2
}

[[ $# -ge 1 && -f $1/build.ninja ]] || usage
build=$(realpath "$1")
shift
(($#)) || set -- install dist wrap
checkout=$(realpath "$(dirname "$0")/../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Shows a command's output only if it fails.
quietly() {
  "$@" >"$scratch/log" 2>&1 || { cat "$scratch/log" >&2; return 1; }
}

expect() {
  local output
  output=$("${@:3}" -Xmx8m)
  [[ $output == *"$2"* ]] || { echo "$1: wrong output: $output" >&2; exit 1; }
  echo "ok: $1"
}

check() { expect "$1" 'The list moved, and its sum is 5050.' "$2/out/hello"; }

with_meson() {
  quietly meson setup "${@:3}" "$2/out" "$2"
  quietly meson compile -C "$2/out" hello
  check "$1" "$2"
}

with_cmake() {
  rm -r "$1/out"
  quietly cmake -S "$1" -B "$1/out" -DCMAKE_PREFIX_PATH="$(dirname "$(find "$scratch/root" -name include)")"
  quietly cmake --build "$1/out"
}

check_pebble() {
  "$scratch/pebble/out/pebble" "$scratch/pebble/programs/words.pebble" | diff - "$scratch/pebble/programs/words.out"
  echo "ok: pebble, a project of C alone, from $1"
}

# C, and shared objects that a host loads, against each of the two libraries.
with_pkg_config() {
  local package flags libdir leaked
  libdir=$(dirname "$PKG_CONFIG_PATH")
  cd "$1"
  cc "$checkout/tests/examples/plugin_host.c" -o host -ldl
  for package in minispot minispot-shared; do
    read -ra flags <<<"$(pkg-config --cflags --libs $package) -Wl,-rpath,$libdir"
    cc -std=c11 -O2 -Wall -Wextra -Wpedantic -Werror hello.c -o hello_c "${flags[@]}"
    expect "$package, from C" 5050 ./hello_c
    cc -std=c11 -shared -fPIC hello.c -o hello_c.so "${flags[@]}"
    expect "$package, in a shared object from C" 5050 ./host ./hello_c.so
    c++ -std=c++20 -shared -fPIC hello.cpp -o hello.so "${flags[@]}"
    expect "$package, in a shared object from C++" 5050 ./host ./hello.so
  done

  # Each name that the shared library exports is in an installed header, and each C function is exported.
  nm -DC --defined-only "$libdir/libminispot-shared.so" | cut -d' ' -f3- |
    sed -E 's/^(typeinfo|vtable).* for //; s/[[(<].*//; s/^minispot::(detail::)?//; s/::.*//' | sort -u >exported
  grep -hv 'friend' "$checkout"/{gc,runtime}/api/minispot/* | grep -oE '\w+' | sort -u >declared
  leaked=$(comm -23 exported declared)
  [[ -z $leaked ]] || { echo "exported, but not in the API: $leaked" >&2; exit 1; }
  leaked=$(grep -hv '^#define\|\\$' "$checkout"/runtime/api/minispot/*.h | grep -oP 'minispot_\w+(?=\()' | sort -u | comm -23 - exported)
  [[ -z $leaked ]] || { echo "not exported: $leaked" >&2; exit 1; }
  if nm -gC --defined-only "$libdir/libminispot.a" | grep -E '\b(fmt|spdlog)::'; then exit 1; fi
  echo 'ok: the libraries export the API alone'
}

for way in "$@"; do
  project=$scratch/$way
  [[ $way =~ ^(install|dist|wrap)$ ]] || usage
  cp -r "$checkout/examples/hello" "$project"
  mkdir "$project/subprojects"

  case $way in
    install)
      quietly meson install -C "$build" --destdir "$scratch/root"
      quietly "$(find "$scratch/root" -path '*/bin/minispot')" -version
      PKG_CONFIG_PATH=$(dirname "$(find "$scratch/root" -name minispot.pc)")
      export PKG_CONFIG_PATH PKG_CONFIG_SYSROOT_DIR=$scratch/root
      with_meson 'installed, from Meson' "$project" --wrap-mode=nofallback
      with_cmake "$project"
      check 'installed, from CMake' "$project"
      (with_pkg_config "$project")
      cp -r "$checkout/examples/pebble" "$scratch/pebble"
      quietly meson setup "$scratch/pebble/out" "$scratch/pebble"
      quietly meson compile -C "$scratch/pebble/out"
      check_pebble Meson
      with_cmake "$scratch/pebble"
      check_pebble CMake
      unset PKG_CONFIG_PATH PKG_CONFIG_SYSROOT_DIR
      ;;
    dist)
      quietly meson dist -C "$build" --no-tests --allow-dirty --formats gztar
      archives=("$build"/meson-dist/*.tar.gz)
      mkdir "$project/subprojects/minispot"
      tar -xf "${archives[-1]}" -C "$project/subprojects/minispot" --strip-components 1
      with_meson 'from a dist archive' "$project" --force-fallback-for=minispot --optimization=0 --unity=on
      ;;
    wrap)
      printf '[wrap-git]\nurl = file://%s\nrevision = %s\n' "$checkout" "$(git -C "$checkout" rev-parse HEAD)" \
        >"$project/subprojects/minispot.wrap"
      with_meson 'as a subproject from git' "$project" --force-fallback-for=minispot --optimization=0 --unity=on
      ;;
  esac
done
