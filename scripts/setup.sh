# shellcheck shell=bash
# Shared by the other scripts: installing packages and building. Everything it prints goes to stderr.

root=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)
readonly root

readonly build_packages=(g++ meson ninja-build pkg-config libboost-program-options-dev libboost-thread-dev
  libspdlog-dev libfmt-dev libffi-dev nlohmann-json3-dev libyaml-dev)

# shellcheck disable=SC2034 # The dev container installs these, for the tour, the editor and the labs.
readonly study_packages=(gdb strace git ca-certificates libgtest-dev libgmock-dev libbenchmark-dev libgc-dev)

# How to tell that a package is there on a distribution without dpkg.
has_without_dpkg() {
  case $1 in
    g++) command -v c++ ;;
    ninja-build) command -v ninja ;;
    libboost-program-options-dev) has_header boost/program_options.hpp ;;
    libboost-thread-dev) has_header boost/thread.hpp ;;
    libspdlog-dev) has_header spdlog/spdlog.h ;;
    libfmt-dev) has_header fmt/format.h ;;
    nlohmann-json3-dev) has_header nlohmann/json.hpp ;;
    libffi-dev) has_header ffi.h ;;
    libyaml-dev) has_header yaml.h ;;
    libgtest-dev) has_header gtest/gtest.h ;;
    libgmock-dev) has_header gmock/gmock.h ;;
    *) command -v "$1" ;;
  esac >/dev/null 2>&1
}

has_header() { c++ -std=c++20 -E -x c++ -include "$1" /dev/null; }

has_package() {
  if command -v apt-get >/dev/null; then
    # On newer releases pkg-config is only another name for pkgconf.
    [[ $1 == pkg-config ]] && command -v pkg-config >/dev/null && return
    # It may be there for several architectures.
    dpkg-query -W -f '${Architecture} ${db:Status-Status}\n' "$1" 2>/dev/null |
      grep -xE "(all|$(dpkg --print-architecture)) installed" >/dev/null
  else
    has_without_dpkg "$1"
  fi
}

# Installs those of the Debian packages that are missing, along with those of the build.
need() {
  local package missing=() as_root=()
  for package in "${build_packages[@]}" "$@"; do has_package "$package" || missing+=("$package"); done
  ((${#missing[@]} > 0)) || return 0

  if ! command -v apt-get >/dev/null; then
    echo "Install what your distribution has for these Debian packages, then try again: ${missing[*]}" >&2
    exit 2
  fi
  if ((EUID != 0)); then
    command -v sudo >/dev/null || { echo "Ask root to run: apt-get install ${missing[*]}" >&2; exit 2; }
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get -qq update >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq install -y --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# The example JVM runs the class library of one of these releases. No distribution has them all.
# Its compiler needs asmjit, and it interprets where a distribution lacks that.
need_jdk() {
  local release
  if apt-cache show libasmjit-dev >/dev/null 2>&1; then need libasmjit-dev; fi
  javac -version 2>&1 | grep -qE '^javac (17|21|25)\b' && return
  for release in 17 21 25; do has_package "openjdk-$release-jdk-headless" && return; done
  for release in 25 21 17; do apt-cache show "openjdk-$release-jdk-headless" >/dev/null 2>&1 && break; done
  need "openjdk-$release-jdk-headless"
}

# configure FOLDER [MESON_OPTION...] sets a build folder up, once.
configure() {
  local folder=$root/$1 log
  shift
  [[ ! -f $folder/build.ninja ]] || return 0
  log=$(meson setup "$folder" "$root" "$@" 2>&1) || { echo "$log" >&2; exit 2; }
}

# compile FOLDER TARGET... is silent when there is nothing to do.
compile() {
  local folder=$root/$1
  shift
  [[ $(ninja -C "$folder" -n "$@") != *'no work to do'* ]] || return 0
  ninja -C "$folder" "$@" >&2 </dev/null || exit 2
}
