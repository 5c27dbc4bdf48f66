#!/usr/bin/env python3
"""Takes the tour with its commands on stdin, and checks what a student would see. It needs gdb.

check_tour.py JAVA takes the tour of that java instead, which must have its symbols.
"""

import re
import subprocess
import sys
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parents[2] / "scripts"
sys.dont_write_bytecode = True
sys.path.insert(0, str(SCRIPTS))
from steps import STEPS  # noqa: E402

STOPS = [step for step in STEPS if step.advice and step.part != "java"]
JAVA_STOPS = [step for step in STEPS if step.advice and step.part == "java"]
NO_CALLS = "set may-call-functions off"  # They fail on some processors: see tour_methods.py.
FAILURE = r"No symbol|\bError\b|\bException|Cannot|Couldn't|Undefined|no member|no modelled flag"
transcripts: list[str] = []


def tour(commands: list[str], *arguments: str) -> str:
    transcripts.append(subprocess.run([SCRIPTS / "tour", *arguments], input="\n".join([*commands, "quit\n"]), text=True,
                                      stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=900).stdout)
    return transcripts[-1]


def stops_in(text: str) -> list[str]:
    return re.findall(r"Stop \d+ of \d+: (\S+)", text)


def check_minispot() -> dict[str, bool]:
    advice = [command for stop in STOPS for command in [*stop.advice.split("; "), "next-stop"]]
    advice.remove("break-flag MaxHeapSize")  # It would add a stop.
    # With one thread and a small heap, a collection comes early however slow the machine is.
    whole = tour([NO_CALLS, *advice], "-Xmx8m", "-XX:+UseG1GC", "Churn", "1", "3")
    flags = tour([NO_CALLS, "break-flag MaxHeapSize", "break-flag NewRatio", "goto-stop Arguments::set_heap_size",
                  "goto-stop Arguments::set_heap_size", "delete", "goto-stop Arguments::set_heap_size",
                  "print FLAG_IS_CMDLINE(MaxHeapSize)", "print MaxHeapSize", "goto-stop Universe::reserve_heap",
                  "flag", "stops", "run", "next-stop"],
                 "-Xmx101m", "-version")
    stepping = tour([command for stop in STOPS if stop.part == "boot"
                     for command in [f"goto-stop {stop.name}", *["step"] * 30]], "-XX:+UseG1GC", "-version")
    stepped_in = set(re.findall(r" at (\S+):\d+$", stepping, re.MULTILINE))
    described = tour(["goto-stop GCConfig::initialize", "print _system.physical_memory",
                      "goto-stop Arguments::set_heap_size", "finish", "flag MaxHeapSize"],
                     "--cpus", "2", "--memory", "200m")
    trapping = tour(["next-stop"] * len(STOPS), "--jdk", "8", "Idle", "1")
    named = [step.name for step in STEPS if step.part != "java"]
    breaking = tour([f"break {name}" for name in named], "-version")
    return {
        "each step's name is a breakpoint": len(re.findall(r"Breakpoint \d+ at", breaking)) == len(named),
        "a stop shows its arguments' values": bool(re.search(r"(?s)reserve_heap \(.{0,60}bytes=8388608", whole)),
        "every stop is reached, in order": stops_in(whole) == [stop.name for stop in STOPS],
        "everything that a stop suggests works": not re.search(FAILURE, whole),
        "the tour ends with the program": "exited normally" in whole,
        "options print as text": '"-Xmx8m" from the command line' in whole,
        "break-flag announces its own flag alone": "MaxHeapSize is set to 105906176 (101 MiB) by: command line" in flags
        and "NewRatio is set" not in flags,
        "gdb evaluates flags and their macros": "$1 = true" in flags and "$2 = 105906176 (101 MiB)" in flags,
        "a flag prints with its origin": "MaxHeapSize = 106954752 (102 MiB) {command line, ergonomic}" in flags,
        "flag lists what FLAG_SET_DEFAULT changed": bool(re.search(r"(?m)^\w+ = .* \{default\}$", flags)),
        "the list of stops marks the current one": bool(re.search(r"=> \d+ Universe::reserve_heap", flags)),
        "step stays out of libraries and the log": len(stepped_in) > 20 and not any(
            re.search(r"^/usr/|\.[cS]$|/os/log/|/flags/", file) for file in stepped_in),
        "run arms the stops again": stops_in(flags)[-2:] == ["JLI_Launch", "JNI_CreateJavaVM"],
        "a described machine is the one that the rules see": "$1 = 209715200 (200 MiB)" in described
        and "MaxHeapSize = 104857600 (100 MiB) {ergonomic}" in described,
        "the VM's own signals do not interrupt": "received signal" not in trapping and "exited normally" in trapping,
    }


def check_example_jvm() -> dict[str, bool]:
    advice = [command for stop in JAVA_STOPS for command in [*stop.advice.split("; "), "next-stop"]]
    whole = tour([NO_CALLS, *advice], "--jvm", "-Xmx101m", "-XX:+UseG1GC")
    named = [step.name.split(",")[0] for step in STEPS if step.part == "java"]
    breaking = tour([f"break {name}" for name in named], "--jvm")
    return {
        "each Java step's name is a breakpoint": len(re.findall(r"Breakpoint \d+ at", breaking)) == len(named),
        "every stop of the Java half is reached, in order":
        stops_in(whole) == [stop.name.split()[0] for stop in JAVA_STOPS],
        "everything that those stops suggest works": not re.search(FAILURE, whole) and "exited normally" in whole,
        "the processors lead from Java to os": bool(re.search(
            r"(?s)Runtime.availableProcessors\n  at Machine.main.*#0 +minispot::os::active_processor_count", whole)),
        "the heap is the one that ergonomics chose": "= 106954752" in whole.split("at java.lang.Runtime.maxMemory")[-1],
        "CPU time leads from Java to os": bool(re.search(
            r"(?s)#0 +minispot::os::thread_cpu_time.*jmm_Get.*ffi_call", whole)),
    }


def check_java(java: str) -> dict[str, bool]:
    text = tour(["next-stop"] * len(STOPS), "--java", java, "-Xmx101m", "-version")
    return {
        "java makes the main stops": {"os::init", "os::init_2", "Universe::reserve_heap"} <= set(stops_in(text)),
        "missing stops are explained": "Missing: raise_fd_limit: HotSpot has no function for it" in text,
        "flags stand side by side": "MaxHeapSize: java 106954752 (102 MiB), minispot 106954752 (102 MiB)" in text,
        "the tour ends with the program": "The tour is over" in text and "Error" not in text,
    }


def main(arguments: list[str]) -> int:
    if not stops_in(tour([], "-version")):
        sys.exit(f"{transcripts[0]}FAILED: the tour does not start")
    checks = check_java(arguments[0]) if arguments else check_minispot() | check_example_jvm()
    failed = [name for name, passed in checks.items() if not passed]
    if failed:
        print(*transcripts, *(f"FAILED: {name}" for name in failed), sep="\n")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
