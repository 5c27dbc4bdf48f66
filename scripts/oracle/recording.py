"""The compact form of recorded answers that tests/conformance replays. Each line is a JSON object:

{"text": ...}   A string. Later lines refer to strings by their order, from 0.
{"case": ...}   A case. Its machine and files are lists of [path, content]. Its flags are the JDK's lines
                that differ from the previous case of that feature release,
                and "gone" names those no longer listed.
                If it "shows" a behaviour, the answer would be wrong with that behaviour switched.
"""

import json
from pathlib import Path

from suites import Case
from verdict import Answer


def write(cases: list[tuple[Case, Answer, Answer]], path: Path) -> None:
    """Takes each case with the JDK's answer and minispot's. Of minispot's, only the flags' names are used."""
    lines: list[object] = []
    numbers: dict[str, int] = {}
    previous: dict[str, dict[str, str]] = {}

    def number(text: str) -> int:
        if text not in numbers:
            numbers[text] = len(numbers)
            lines.append({"text": text})
        return numbers[text]

    for case, real, ours in cases:
        entry = {"case": case["name"], "jdk": case["jdk"], "args": case["args"], "env": case.get("env", {}),
                 "status": real.status, "messages": [number(line) for line in real.messages()]}
        if "shows" in case:
            entry["shows"] = case["shows"]
        for key in ("machine", "files"):
            entry[key] = [[number(name), number(text)] for name, text in case.get(key, {}).items()]
        if real.status == 0:
            modelled = real.required_flags() | ours.flags().keys()
            flags = {name: line for name, line in real.flags().items() if name in modelled}
            feature = case["jdk"].replace("u", ".").split(".")[0]
            before = previous.get(feature, {})
            entry["flags"] = [number(line) for name, line in flags.items() if before.get(name) != line]
            entry["gone"] = [number(name) for name in before if name not in flags]
            previous[feature] = flags
        lines.append(entry)
    path.write_text("".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines))
