#!/usr/bin/env python3
"""Holds the commands to the answers that release 0.1.0 (commit 1815526) gave, in answers.jsonl.

    check_answers.py LAUNCHER              compares
    check_answers.py LAUNCHER --record     writes answers.jsonl; only ever with a build of that commit

A later release may add JSON fields and list items, and may reword text that is meant for people.
"""

import json
import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
CAPTURE = HERE.parent / "workbench" / "capture-format-1"

# Of these fields only the type is promised: they are prose, places in the source, or lists that follow the model.
FREE_FIELDS = {"cause", "remedy", "reason", "rule", "function", "meaning", "bug", "not_modelled", "on_in"}


def answer(launcher: Path, command: str) -> dict[str, Any]:
    words = shlex.split(command)
    environment = {name: value for name, value in os.environ.items() if "JAVA" not in name}
    while "=" in words[0] and not words[0].startswith("-"):
        name, value = words.pop(0).split("=", 1)
        environment[name] = value
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "stored").symlink_to(CAPTURE)
        done = subprocess.run([str(launcher), *words], cwd=folder, env=environment, text=True, capture_output=True)
    result: dict[str, Any] = {"command": command, "status": done.returncode}
    if "--json" in words and done.stdout:
        result["json"] = json.loads(done.stdout)
    if "--csv" in words:
        result["csv"] = done.stdout
    return result


def losses(old: Any, new: Any, path: str) -> Iterator[str]:
    """Each place where `new` lacks something that `old` has."""
    field = path.rsplit(".", 1)[-1]
    if field in FREE_FIELDS:
        if old is not None and type(old) is not type(new):
            yield f"{path} was {old!r}, and is {new!r}"
    elif isinstance(old, dict) and isinstance(new, dict):
        for name, value in old.items():
            if name in new:
                yield from losses(value, new[name], f"{path}.{name}")
            else:
                yield f"{path}.{name} is gone"
    elif isinstance(old, list) and isinstance(new, list) and field not in ("values", "json"):
        for item in old:
            if all(any(losses(item, other, path + "[]")) for other in new):
                yield f"{path} has lost {item!r}"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, (before, after) in enumerate(zip(old, new)):
            yield from losses(before, after, f"{path}[{index}]")
    elif old != new or isinstance(old, bool) != isinstance(new, bool):
        yield f"{path} was {old!r}, and is {new!r}"


def main() -> int:
    launcher, answers = Path(sys.argv[1]).resolve(), HERE / "answers.jsonl"
    recorded = [json.loads(line) for line in answers.read_text().splitlines()]
    fresh = [answer(launcher, old["command"]) for old in recorded]
    if "--record" in sys.argv:
        answers.write_text("".join(json.dumps(new, separators=(",", ":")) + "\n" for new in fresh))
        return 0
    failures = [f"minispot {old['command']}: {loss}"
                for old, new in zip(recorded, fresh) for loss in losses(old, new, "")]
    print(*failures, f"{len(recorded)} commands, {len(failures)} broken promises", sep="\n")
    return 1 if failures or not recorded else 0


if __name__ == "__main__":
    sys.exit(main())
