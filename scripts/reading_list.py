#!/usr/bin/env python3
"""Counts the lines of each part of the reading list in docs/startup.md. With --files it gives each file too."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def files_of(name: str) -> list[Path]:
    """A name stands for a source file and its header."""
    found = [path for path in (ROOT / f"{name}.hpp", ROOT / f"{name}.cpp") if path.exists()]
    if not found:
        sys.exit(f"docs/startup.md lists {name}, and there is no such file")
    return found


def main() -> None:
    page = (ROOT / "docs/startup.md").read_text()
    for title, table in re.findall(r"(?m)^### (Part .*)\n\n(?:[^|#].*\n|\n)*((?:\|.*\n)+)", page):
        names = [name for row in table.splitlines() for name in re.findall(r"`(\w+/[\w/]+)`", row.split("|")[2])]
        lines = {path: len(path.read_text().splitlines()) for name in names for path in files_of(name)}
        in_sources = sum(count for path, count in lines.items() if path.suffix == ".cpp")
        print(f"{title}: {sum(lines.values())} lines in {len(lines)} files, {in_sources} of them in .cpp files")
        if "--files" in sys.argv:
            print(*(f"{count:6} {path.relative_to(ROOT)}" for path, count in lines.items()), sep="\n")


if __name__ == "__main__":
    main()
