#!/usr/bin/env python3
"""Writes the Ninja file that builds the page. Usage: configure.py FOLDER, with FOLDER at the top of the tree.

Meson does not build the page, since its build needs libraries that Debian does not have for WebAssembly.
"""
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
WEB = "workbench/web"

# Each unit is compiled as one file. They hold what a what-if can run through. The rest of the VM is left
# out, and so are the files that need Boost, libyaml or a real kernel. A link error names one that is missing.
UNITS = {
    "flags": ["flags/**/*.cpp"],
    "os": ["os/*.cpp", "os/machine/*.cpp", "os/log/*.cpp"],
    "gc": ["gc/sizing/*.cpp"],
    "runtime": [f"runtime/{name}.cpp" for name in """
        * arguments/* threads/threads threads/vm_thread services/attach_listener services/management
        services/perf_data services/signal_dispatcher services/watcher_thread""".split()],
    "workbench": ["launcher/argument_files.cpp", "launcher/java_command_line.cpp", "launcher/terminal.cpp"] + [
        f"workbench/{name}.cpp" for name in """
        deploy/check/*findings deploy/check/re* diff/blame explanation foreign_syntax machine_options deploy/manifests/java_command
        deploy/manifests/shell deploy/manifests/variables deploy/memory/fitting deploy/memory/footprint deploy/option_edit outcome request rules/*
        sweep/cliffs sweep/grid what_if""".split()],
    "answers": [f"{WEB}/*.cpp", "workbench/json.cpp"],
    "rest": [f"{WEB}/wasm/unreachable.hpp", "workbench/text_file.cpp"],
}
LEFT_OUT = ["os/os_thread.cpp", "os/reserved_space.cpp", "runtime/jni.cpp"]

# Only these come from the host, since its other headers are for another C library.
HEADER_FOLDERS = ["fmt", "spdlog", "nlohmann", "range", "meta", "concepts", "std"]

# These are made empty, and missing.hpp declares what is used of them.
LINUX_HEADERS = ["linux/futex.h", "sys/eventfd.h"]

# The compiler is clang 19, since the one that comes with Emscripten 3.1.6 knows too little of C++20. Its
# output is kept to what that Emscripten's linker and optimiser understand.
RULES = f"""
rule compile
  command = EM_CLANG_ADD_VERSION=19 em++ -std=c++20 -Os -mcpu=mvp -fwasm-exceptions -DNDEBUG -DFMT_HEADER_ONLY $
    -DSPDLOG_FMT_EXTERNAL '-DMINISPOT_VERSION=""' -Wno-c++11-narrowing -Wno-shift-count-overflow $
    -Wno-tautological-constant-out-of-range-compare -I.. -I../gc/api -I../runtime/api -idirafter include $
    -include ../{WEB}/wasm/missing.hpp -MMD -MF $out.d -c $in -o $out
  depfile = $out.d
  deps = gcc
  description = Compiling $in
rule link
  command = NODE_PATH=/usr/share/nodejs em++ -Os -fwasm-exceptions --no-entry $in -o $out -sSINGLE_FILE -sMODULARIZE $
    -sEXPORT_NAME=createMinispot -sWASM_ASYNC_COMPILATION=0 -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0 $
    -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=5MB -sEXPORTED_FUNCTIONS=_minispot_ask,_malloc,_free
  description = Linking $out
rule bundle
  command = esbuild ../{WEB}/page/main.ts --bundle --target=es2022 --log-level=warning --outfile=$out
  description = Bundling $out
rule assemble
  command = python3 ../{WEB}/wasm/assemble.py engine.js page.js $out
  description = Assembling $out
"""


def matches(patterns: list[str]) -> list[str]:
    """As paths from the build folder."""
    found = {str(path.relative_to(ROOT)) for pattern in patterns for path in ROOT.glob(pattern)}
    return [f"../{path}" for path in sorted(found.difference(LEFT_OUT))]


def write_if_changed(path: Path, text: str) -> None:
    if not path.exists() or path.read_text() != text:
        path.write_text(text)


def main() -> None:
    folder = ROOT / sys.argv[1]
    (folder / "include").mkdir(parents=True, exist_ok=True)
    for name in HEADER_FOLDERS:
        if not (folder / "include" / name).is_symlink():
            (folder / "include" / name).symlink_to(f"/usr/include/{name}")
    for name in LINUX_HEADERS:
        (folder / "include" / name).parent.mkdir(exist_ok=True)
        write_if_changed(folder / "include" / name, "")
    lines = [RULES]
    for unit, patterns in UNITS.items():
        write_if_changed(folder / f"{unit}.cpp", "".join(f'#include "{path}"\n' for path in matches(patterns)))
        lines.append(f"build {unit}.o: compile {unit}.cpp")
    shown = matches([f"{WEB}/page/**/*.*", f"{WEB}/wasm/*.py", "docs/steps.json", "workbench/share/rules/*",
                     "os/**/*.?pp", "gc/**/*.?pp", "runtime/**/*.?pp"])
    lines += [f"build engine.js: link {' '.join(unit + '.o' for unit in UNITS)}",
              f"build page.js: bundle {' '.join(matches([f'{WEB}/page/*.ts']))}",
              f"build minispot.html: assemble engine.js page.js {' '.join(shown)}"]
    write_if_changed(folder / "build.ninja", "\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
