#!/usr/bin/env python3
"""boot_path.py LAUNCHER lists the files that a boot runs through, and checks the reading list of docs/startup.md.

It needs valgrind, and a launcher that is unoptimised and has debug information, as build-tour/minispot is. A source
file counts, with its header, if one of its lines runs inside main.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FOLDERS = ("flags/", "os/", "gc/", "runtime/", "launcher/")
PLUMBING = ("flags/support/", "flags/releases/", "flags/log/", "os/log/")


def files_run(launcher: Path) -> set[str]:
    with tempfile.NamedTemporaryFile("r") as profile:
        subprocess.run(["valgrind", "--tool=callgrind", "--toggle-collect=main", "--compress-strings=no",
                        "--compress-pos=no", f"--callgrind-out-file={profile.name}",
                        launcher, "-XX:+UseG1GC", "-Xmx64m", "-version"], check=True, capture_output=True)
        rows = profile.read().splitlines()
    names, current = set(), ""
    for row in rows:
        if named := re.match(r"f[lie]=(.*)", row):
            current = named[1]
        elif re.fullmatch(r"\d+ [1-9]\d*", row):
            names.add(current)
    paths = [(launcher.parent / name).resolve() for name in names if name.endswith(".cpp")]
    ours = [str(path.relative_to(ROOT)) for path in paths if path.is_relative_to(ROOT)]
    return {name for name in ours if name.startswith(FOLDERS)}


def lines_in(files: set[str]) -> int:
    paths = [path for name in files for path in (ROOT / name, (ROOT / name).with_suffix(".hpp")) if path.exists()]
    return sum(len(path.read_text().splitlines()) for path in paths)


def main(launcher: Path) -> int:
    boot = {name for name in files_run(launcher) if not name.startswith(PLUMBING)}
    print(*(f"{lines_in({name}):5} {name}" for name in sorted(boot)), sep="\n")
    page = (ROOT / "docs/startup.md").read_text().split("## The reading list\n")[1].split("\n## ")[0]
    core = {*re.findall(r"\]\(\.\./(\S+\.cpp)\)", page)}
    faults = [f"it has {name}, which does not run" for name in sorted(core - boot)]

    # The page rounds its counts of lines, so that not every edit makes it stale.
    stated = re.findall(r"(\d+)\s+files\s+and\s+about\s+([\d,]+)\s+lines", page)
    for name, files, (count, lines) in zip(("core", "boot"), (core, boot), stated, strict=True):
        print(f"{name}: {len(files)} files, {lines_in(files)} lines")
        if int(count) != len(files) or abs(int(lines.replace(",", "")) - lines_in(files)) > 0.03 * lines_in(files):
            faults.append(f"it gives the {name} {count} files and {lines} lines")
    print(*(f"The reading list is stale: {fault}.\n" for fault in faults), sep="", end="")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()) if len(sys.argv) == 2 else __doc__)
