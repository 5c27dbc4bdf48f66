"""Cases for one build, from the random suites and from the files in cases/."""

import json
import re
import shlex
from collections.abc import Sequence
from pathlib import Path

import suites
from jdks import Jdk
from machines import G, add_v2, arm64, host
from suites import Case

LATE_FILE = str(Path(__file__).with_name("cases") / "late.txt")
FILES = [str(path) for path in sorted(Path(LATE_FILE).parent.iterdir()) if str(path) != LATE_FILE]


def fixed_cases(path: Path) -> list[Case]:
    """A JSON list of cases, or paragraphs: "# name", then a command line with its variables first."""
    if path.suffix == ".json":
        return list(json.loads(path.read_text()))
    machine = host(16, 64 * G)
    add_v2(machine, "/", [{"quota": 800000, "memory": 16 * G}])
    cases = []
    for paragraph in path.read_text().strip().split("\n\n"):
        title, _, text = paragraph.partition("\n")
        words = shlex.split(text)
        variables = [word for word in words if re.match(r"[A-Z_]+=", word)]
        cases.append({"name": title.removeprefix("# "), "machine": machine, "args": words[len(variables):],
                      "env": dict(word.split("=", 1) for word in variables)})
    return cases


def cases_for(jdk: Jdk, sources: Sequence[str], count: int, seed: str = "0", page_kib: int = 4) -> list[Case]:
    """Each source is a random suite's name, or a file of fixed cases."""
    cases = []
    for source in sources:
        if source in suites.SUITES:
            cases += [suites.generate(source, seed, number, jdk.feature()) for number in range(count)]
        else:
            cases += fixed_cases(Path(source))
    machine = arm64(page_kib) if jdk.arch == "arm64" else {}
    title = jdk.name + (f"-arm64-{page_kib}k" if machine else "")
    return [case | {"name": f"{case['name']}-{title}", "jdk": jdk.name, "machine": case["machine"] | machine}
            for case in cases]
