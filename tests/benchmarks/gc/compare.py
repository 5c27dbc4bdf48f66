#!/usr/bin/env python3
"""Runs the collector workloads on minispot, Boehm and HotSpot, and prints Markdown tables."""

import argparse
import contextlib
import math
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

# See workloads.cpp and vm_workloads.cpp.
LIVE_MIB = {"gcbench": 36, "binary-trees": 24, "cache": 26, "threads": 24, "splay": 27, "lru": 25, "list": 76,
            "list-cdr-first": 76, "queue": 24, "queue-unlinked": 24, "buffers": 32, "weak": 18, "stacks": 16}
WARM_UP_ROUNDS = 1
TIMED_OUT = 124  # The status of timeout(1).
PROCESSORS = len(os.sched_getaffinity(0))


@dataclass
class Result:
    time: float  # Milliseconds, of the best round after the warm-up.
    pause: float  # Milliseconds, the longest in that round.
    memory: float  # Peak resident MiB.
    checksum: str


class HeapTooSmall(Exception):
    """HotSpot holds back part of its heap, so a workload that fits the others may run out in it, or crawl."""


def run(command: list[str]) -> tuple[str, float]:
    """Returns the output and the peak resident MiB."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as child:
        assert child.stdout is not None
        output = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
    if "java.lang.OutOfMemoryError" in output or os.waitstatus_to_exitcode(status) == TIMED_OUT:
        raise HeapTooSmall
    if status != 0:
        sys.exit(f"{' '.join(command)} failed:\n{output[-2000:]}")
    return output, usage.ru_maxrss / 1024


def measure(command: list[str]) -> Result:
    output, memory = run(command)
    rounds = []
    for log, time, checksum in re.findall(r"(.*?)^round (\S+) sum (\d+)$", output, re.DOTALL | re.MULTILINE):
        pauses = [float(pause) for pause in re.findall(r"Pause .* ([\d.]+)ms$", log, re.MULTILINE)]
        rounds.append(Result(float(time), max(pauses, default=0), memory, checksum))
    return min(rounds[WARM_UP_ROUNDS:], key=lambda result: result.time)


def compare(programs: Path, java: list[str], workload: str, heap: int, rounds: int) -> dict[str, Result]:
    work = [workload, str(WARM_UP_ROUNDS + rounds)]
    options = [f"-Xms{heap}m", f"-Xmx{heap}m", "-Xlog:gc"]
    boehm = [measure([str(programs / "gc_on_boehm"), *work, str(heap), str(n)]) for n in sorted({1, PROCESSORS})]
    results = {
        "minispot": measure([str(programs / "gc_on_minispot"), *work, *options, "-XX:+UseParallelGC"]),
        "Boehm": min(boehm, key=lambda result: result.time),
    }
    for collector in ("Serial", "Parallel") if java else ():
        with contextlib.suppress(HeapTooSmall):
            results[collector] = measure([*java, *options, f"-XX:+Use{collector}GC", "Workloads", *work])
    if len({result.checksum for result in results.values()}) != 1:
        sys.exit(f"the collectors did not do the same work in {workload}: {results}")
    return results


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_comparison(programs: Path, java: list[str], workloads: list[str], factors: list[float], rounds: int) -> None:
    names = ["minispot", "Boehm"] + (["Serial", "Parallel"] if java else [])
    print("Each cell is wall time in ms / longest pause in ms / peak resident MiB.\n")
    print_row("Workload", "Heap", *names)
    print_row("---", "---", *["---:"] * len(names))
    rows = []
    for workload in workloads:
        for factor in factors:
            heap = round(LIVE_MIB[workload] * factor / 2) * 2
            rows.append(compare(programs, java, workload, heap, rounds))
            cells = {name: f"{r.time:.0f} / {r.pause:.1f} / {r.memory:.0f}" for name, r in rows[-1].items()}
            print_row(workload, f"{heap} MiB ({factor}x)", *[cells.get(name, "did not finish") for name in names])

    print()
    print_row("minispot's speed against", "Geometric mean", "Worst", "Best", "Our longest pause over theirs")
    print_row("---", "---:", "---:", "---:", "---:")
    for name in names[1:]:
        pairs = [(row["minispot"], row[name]) for row in rows if name in row]
        if not pairs:
            continue
        ratios = [theirs.time / ours.time for ours, theirs in pairs]
        pauses = [ours.pause / theirs.pause for ours, theirs in pairs if ours.pause and theirs.pause] or [math.nan]
        print_row(name, *[f"{x:.2f}x" for x in (statistics.geometric_mean(ratios), min(ratios), max(ratios),
                                                statistics.geometric_mean(pauses))])


def marking_time(programs: Path, workload: str, workers: int) -> float:
    output, _ = run([str(programs / "gc_on_minispot"), workload, "3", "-Xms512m", "-Xmx512m", "-XX:+UseParallelGC",
                     f"-XX:ParallelGCThreads={workers}", "-Xlog:gc,gc+phases"])
    times = dict(re.findall(r"GC\((\d+)\) Marking Phase ([\d.]+)ms", output))
    return min(float(times[id]) for id in re.findall(r"GC\((\d+)\) Pause Full \(System", output))


def print_marking(programs: Path) -> None:
    print()
    print_row("Marking in a full collection (best of 9)", "1 worker", "2 workers", "Speed-up")
    print_row("---", "---:", "---:", "---:")
    for workload in ("mark-tree", "mark-graph"):
        one, two = (marking_time(programs, workload, workers) for workers in (1, 2))
        print_row(workload, f"{one:.1f} ms", f"{two:.1f} ms", f"{one / two:.2f}x")


def find_java(given: Optional[str]) -> Optional[Path]:
    home = os.environ.get("JAVA_HOME")
    found = shutil.which(given or (f"{home}/bin/java" if home else "java"))
    if found and Path(found).resolve().with_name("javac").exists():
        return Path(found).resolve()
    if given:
        sys.exit(f"{given} is not the java of a JDK")
    print("No JDK was found, so HotSpot is left out.", file=sys.stderr)
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build-benchmarks"), help="made if it is missing")
    parser.add_argument("--java", help="a JDK's java (default: from JAVA_HOME or PATH)")
    parser.add_argument("--rounds", type=int, choices=range(1, 100), metavar="N", default=3, help="after the warm-up")
    parser.add_argument("--only", choices=LIVE_MIB, action="append", help="a workload; may be repeated")
    parser.add_argument("--factor", type=float, action="append", help="heap over live data; may be repeated (2.5)")
    args = parser.parse_args()

    here = Path(__file__).resolve().parent
    if not (args.build / "build.ninja").exists():
        run(["meson", "setup", "-Dbenchmarks=true", "-Db_ndebug=true", str(args.build), str(here.parents[2])])
    run(["meson", "compile", "-C", str(args.build), "gc_on_minispot", "gc_on_boehm"])
    programs = args.build / "tests/benchmarks/gc"

    with tempfile.TemporaryDirectory() as classes:
        java = []
        if found := find_java(args.java):
            run([str(found.with_name("javac")), "-d", classes, *map(str, here.glob("*.java"))])
            java = ["timeout", str(15 * (WARM_UP_ROUNDS + args.rounds)), str(found), "-cp", classes]
            print(run([str(found), "-version"])[0].splitlines()[0], file=sys.stderr)
        print_comparison(programs, java, args.only or list(LIVE_MIB), args.factor or [2.5], args.rounds)
    if not args.only:
        print_marking(programs)


if __name__ == "__main__":
    main()
