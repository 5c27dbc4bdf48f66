#!/usr/bin/env python3
"""Takes the tour with its commands on stdin, and checks what a student would see. It needs gdb."""

import re
import subprocess
import sys
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parents[2] / "scripts"
sys.dont_write_bytecode = True
sys.path.insert(0, str(SCRIPTS))
from tour_stops import STOPS  # noqa: E402


def tour(commands: list[str], *arguments: str) -> str:
    return subprocess.run([SCRIPTS / "tour", *arguments], input="\n".join([*commands, "quit\n"]), text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=900).stdout


def main() -> int:
    advice = [command for stop in STOPS for command in [*stop.worth_printing.split("; "), "next-stop"]]
    advice.remove("break-flag MaxHeapSize")  # It would add a stop.
    whole = tour(advice)
    flags = tour(["break-flag MaxHeapSize", *["next-stop"] * 7, "print FLAG_IS_CMDLINE(MaxHeapSize)",
                  "print MaxHeapSize", *["next-stop"] * 16, "flag MaxHeapSize", "delete", "frame 0", "finish", "finish",
                  *["step"] * 40], "-Xmx101m", "-version")
    trapping = tour(["next-stop"] * len(STOPS), "--jdk", "8", "Idle", "1")
    checks = {
        "every stop is reached, in order": re.findall(r"Stop \d+ of \d+: (\S+)", whole) == [s.function for s in STOPS],
        "everything that a stop suggests works": not re.search(r"No symbol|Error|Exception|Cannot|Undefined", whole),
        "the tour ends with the program": "exited normally" in whole,
        "break-flag stops at the option and at the rule": re.findall(r"MaxHeapSize is set to (\d+ .*)", flags) == [
            "105906176 (command line)", "106954752 (ergonomic)"],
        "gdb evaluates flags and their macros": "$1 = true" in flags and "105906176" in flags.partition("$2 =")[2][:60],
        "a flag prints with its origin": "MaxHeapSize = 106954752 (102 MiB) {command line, ergonomic}" in flags,
        "step stays out of libraries": "/usr/include" not in flags,
        "the VM's own signals do not interrupt": "received signal" not in trapping and "exited normally" in trapping,
    }
    failed = [name for name, passed in checks.items() if not passed]
    if failed:
        print(whole, flags, trapping, *(f"FAILED: {name}" for name in failed), sep="\n")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
