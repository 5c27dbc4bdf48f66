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

check() {
  local output
  output=$("$2/out/hello" -Xmx8m)
  [[ $output == 'The list moved, and its sum is 5050.' ]] || { echo "$1: wrong output: $output" >&2; exit 1; }
  echo "ok: $1"
}

with_meson() {
  quietly meson setup "${@:3}" "$2/out" "$2"
  quietly meson compile -C "$2/out" hello
  check "$1" "$2"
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
      rm -r "$project/out"
      quietly cmake -S "$project" -B "$project/out"
      quietly cmake --build "$project/out"
      check 'installed, from CMake' "$project"
      unset PKG_CONFIG_PATH PKG_CONFIG_SYSROOT_DIR
      ;;
    dist)
      quietly meson dist -C "$build" --no-tests --allow-dirty --formats gztar
      archives=("$build"/meson-dist/*.tar.gz)
      mkdir "$project/subprojects/minispot"
      tar -xf "${archives[-1]}" -C "$project/subprojects/minispot" --strip-components 1
      with_meson 'from a dist archive' "$project" --force-fallback-for=minispot
      ;;
    wrap)
      printf '[wrap-git]\nurl = file://%s\nrevision = %s\n' "$checkout" "$(git -C "$checkout" rev-parse HEAD)" \
        >"$project/subprojects/minispot.wrap"
      with_meson 'as a subproject from git' "$project" --force-fallback-for=minispot
      ;;
  esac
done
