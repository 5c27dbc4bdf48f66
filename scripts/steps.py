#!/usr/bin/env python3
"""Reads docs/steps.json, the one table of steps, and writes what the manual shows of it.

    scripts/steps.py table PART     the rows of one part, as Markdown
    scripts/steps.py picture        docs/boot.svg
"""

import json
import sys
from html import escape
from pathlib import Path
from typing import NamedTuple, Optional

ROOT = Path(__file__).resolve().parents[1]


class Step(NamedTuple):
    """A row of the table. Its keys are these names, but `java` for the symbols and `try` for the advice."""

    name: str  # HotSpot's name for it, which -Xlog:boot prints.
    part: str  # The section of docs/reference/steps.md that lists it.
    parent: Optional[str]
    purpose: str
    file: str
    function: str  # Its function in minispot. A row gives it only if that has another name.
    openjdk: str
    symbols: tuple[str, ...]  # Its functions in real JDKs. There are none if it is only part of a function there.
    leaves_out: str  # What HotSpot does there that minispot does not. "It" means HotSpot.
    advice: str  # The gdb commands that are worth trying there. A row that has some is a stop of the tour.


STEPS = [Step(row["name"], row["part"], row["parent"], row["purpose"], row["file"], row.get("function", row["name"]),
              row["openjdk"], tuple(row.get("java", [row["name"]])), row["leaves_out"], row.get("try", ""))
         for row in json.loads((ROOT / "docs/steps.json").read_text())]


def ancestors(step: Step) -> list[str]:
    return [] if step.parent is None else [step.parent, *ancestors(next(it for it in STEPS if it.name == step.parent))]


def table(part: str) -> str:
    lines = ["| Step, in minispot | What it is for | In HotSpot |", "|---|---|---|"]
    for step in (step for step in STEPS if step.part == part):
        indent = "&emsp;" * len(ancestors(step))
        is_renamed = step.function.split("::")[-1] != step.name.split("::")[-1]
        ours = f"{indent}[`{step.name}`](../../{step.file})" + (f", as `{step.function}`" if is_renamed else "")
        theirs = f"[{step.openjdk.split('/')[-1]}]({step.openjdk}). {step.leaves_out}".strip()
        lines.append(f"| {ours} | {step.purpose} | {theirs} |")
    return "\n".join(lines)


def picture() -> str:
    """Each call of Threads::create_vm is a box, and the steps inside it stand beside it."""
    calls = [step for step in STEPS if step.parent == "Threads::create_vm" and step.part == "boot"]
    shapes, top, colour = [], 64, "#d6e6fa"
    for call in calls:
        if call.name == "os::init_2":
            colour = "#fbe5c8"
        inner = [step for step in STEPS if call.name in ancestors(step)]
        height = max(26, 16 * len(inner) + 10)
        shapes.append(f'<rect x="40" y="{top}" width="310" height="{height}" rx="4" fill="{colour}"/>'
                      f'<text x="50" y="{top + 18}">{escape(call.name)}</text>')
        for line, step in enumerate(inner):
            left = 334 + 16 * len(ancestors(step))
            shapes.append(f'<text x="{left}" y="{top + 18 + 16 * line}" font-size="12" fill="#444">'
                          f"{escape(step.name)}</text>")
        top += height + 6
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 700 {top + 6}" width="700" font-family="monospace" '
        'font-size="14">',
        f'<title>The steps of the boot</title><rect width="700" height="{top + 6}" fill="white"/>',
        '<text x="16" y="26" font-weight="bold">Threads::create_vm</text>',
        '<text x="16" y="48" font-family="sans-serif" fill="#444">The blue steps decide the flags, and the orange '
        "ones build what the flags describe.</text>",
        *shapes, "</svg>"])


if __name__ == "__main__":
    if sys.argv[1:] == ["picture"]:
        print(picture())
    elif len(sys.argv) == 3 and sys.argv[1] == "table" and any(step.part == sys.argv[2] for step in STEPS):
        print(table(sys.argv[2]))
    else:
        sys.exit(__doc__)
