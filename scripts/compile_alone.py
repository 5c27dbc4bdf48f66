#!/usr/bin/env python3
"""compile_alone.py BUILD compiles each source file of a build without unity, as far as finding its errors.

A unity build hides a missing include, which would then break a subproject, a debug build or an editor.
The tests are left out, since none of those builds them and they would take a third of the time.
"""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def errors_of(entry: dict[str, str]) -> str:
    command = re.sub(r" -MD -MQ \S+ -MF \S+ -o \S+", " -fsyntax-only", entry["command"])
    done = subprocess.run(command, shell=True, cwd=entry["directory"], text=True, capture_output=True)
    return done.stderr if done.returncode != 0 else ""


def main(build: Path) -> int:
    entries = {entry["file"]: entry for entry in json.loads((build / "compile_commands.json").read_text())
               if not entry["file"].startswith("../tests/")}
    if any("unity" in name for name in entries):
        sys.exit(f"{build} is a unity build")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        errors = [text for text in pool.map(errors_of, entries.values()) if text]
    print(*errors, f"{len(entries)} files, {len(errors)} of them with errors", sep="\n")
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
