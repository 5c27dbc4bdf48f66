#!/usr/bin/env python3
"""Runs the collector workloads on minispot and on Boehm's collector, and prints Markdown tables."""

import argparse
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

# The most MiB that each workload keeps live. Each set is a source file.
SETS = {
    "classic": {"gcbench": 36, "binary-trees": 24, "cache": 26, "threads": 24},
    "vm": {"splay": 27, "lru": 25, "list": 76, "list-cdr-first": 76, "queue": 24, "queue-unlinked": 24, "buffers": 32,
           "weak": 18, "stacks": 16},
    "interpreter": {"closures": 15, "strings": 19, "vectors": 30, "documents": 25, "persistent-map": 12, "growth": 90,
                    "builders": 6, "string-table": 45, "matrices": 17, "sessions": 25},
    "held-out": {"particles": 12, "graph": 23, "bignums": 4, "passes": 21, "sorting": 10, "timers": 12},
}
LIVE_MIB = {name: size for workloads in SETS.values() for name, size in workloads.items()}


@dataclass(order=True)
class Result:
    time: float  # Milliseconds.
    pause: float  # Milliseconds, the longest.
    paused: float  # Milliseconds, in all.
    memory: float  # Peak resident MiB.
    checksum: str


Pair = tuple[Result, Result]  # minispot's and Boehm's.


def run(*command: object) -> tuple[str, float]:
    """Returns the output and the peak resident MiB."""
    words = [str(word) for word in command]
    # A child starts with its parent's peak, so Python cannot measure a small one itself.
    done = subprocess.run(["/usr/bin/time", "--format=%M", *words], capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(f"{' '.join(words)} failed:\n{(done.stdout + done.stderr)[-2000:]}")
    return done.stdout, int(done.stderr.split()[-1]) / 1024


def measure(*command: object) -> Result:
    output, memory = run(*command)
    time, pause, paused, checksum = output.split()[1::2]
    return Result(float(time), float(pause), float(paused), memory, checksum)


def compare(programs: Path, workload: str, heap: int, rounds: int) -> Pair:
    """The two take turns, and the quickest run of each counts. A heap of 0 means that no size is given."""
    ours = [programs / "gc_on_minispot", workload, *([f"-Xms{heap}m", f"-Xmx{heap}m"] if heap else [])]
    theirs = [programs / "gc_on_boehm", workload, *([heap] if heap else [])]
    pairs = [(measure(*ours), measure(*theirs)) for _ in range(rounds)]
    if len({result.checksum for pair in pairs for result in pair}) != 1:
        sys.exit(f"the collectors did not do the same work in {workload}: {pairs}")
    return min(pair[0] for pair in pairs), min(pair[1] for pair in pairs)


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_heading(*cells: str) -> None:
    print()
    print_row(*cells)
    print_row("---", *["---:"] * (len(cells) - 1))


def cells_of(pair: Pair) -> list[str]:
    ours, theirs = pair
    return [f"{theirs.time / ours.time:.2f}", f"{ours.pause:.1f} / {theirs.pause:.1f}",
            f"{ours.memory:.0f} / {theirs.memory:.0f}"]


def summary_of(pairs: list[Pair]) -> list[str]:
    """Each mean, with the worst case. Pauses under a millisecond count as one, since no user would notice."""
    speeds = [theirs.time / ours.time for ours, theirs in pairs]
    pauses = [max(ours.pause, 1) / max(theirs.pause, 1) for ours, theirs in pairs]
    peaks = [ours.memory / theirs.memory for ours, theirs in pairs]
    return [f"{geometric_mean(ratios):.2f} ({worst(ratios):.2f})"
            for ratios, worst in ((speeds, min), (pauses, max), (peaks, max))]


def print_comparison(programs: Path, workloads: list[str], factor: float, rounds: int) -> None:
    print_heading("Workload", "No options: speed", "Pause, ms", "MiB", "Fixed heap: speed", "Pause, ms", "MiB")
    results: dict[str, dict[str, Pair]] = {"No options": {}, "Fixed heap": {}}
    for name in workloads:
        results["No options"][name] = compare(programs, name, 0, rounds)
        results["Fixed heap"][name] = compare(programs, name, round(LIVE_MIB[name] * factor / 2) * 2, rounds)
        print_row(name, *[cell for setting in results.values() for cell in cells_of(setting[name])])

    print_heading("Setting", "Speed", "Longest pause", "Memory")
    for setting, pairs in results.items():
        for title, is_held_out in ("tuned on", False), ("held out", True):
            if chosen := [pair for name, pair in pairs.items() if (name in SETS["held-out"]) == is_held_out]:
                print_row(f"{setting}, the {len(chosen)} {title}", *summary_of(chosen))


def marking_time(programs: Path, workload: str, workers: int) -> float:
    output, _ = run(programs / "gc_on_minispot", workload, "-Xms512m", "-Xmx512m", "-XX:+UseParallelGC",
                    f"-XX:ParallelGCThreads={workers}", "-Xlog:gc,gc+phases")
    times = dict(re.findall(r"GC\((\d+)\) Marking Phase ([\d.]+)ms", output))
    return min(float(times[id]) for id in re.findall(r"GC\((\d+)\) Pause Full \(System", output))


def print_marking(programs: Path) -> None:
    print_heading("Marking in a full collection", "1 worker", "2 workers", "Speed-up")
    for workload in ("mark-tree", "mark-graph"):
        one, two = (min(marking_time(programs, workload, workers) for _ in range(3)) for workers in (1, 2))
        print_row(workload, f"{one:.1f} ms", f"{two:.1f} ms", f"{one / two:.2f}x")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build-benchmarks"), help="made if it is missing")
    parser.add_argument("--rounds", type=int, choices=range(1, 100), metavar="N", default=3)
    parser.add_argument("--only", choices=[*SETS, *LIVE_MIB], action="append", metavar="NAME",
                        help="a workload or a set of them; may be repeated")
    parser.add_argument("--factor", type=float, default=2.5, help="the fixed heap over the live data (2.5)")
    args = parser.parse_args()

    if not Path("/usr/bin/time").exists():
        sys.exit("This needs GNU time, which Debian has in the package time.")
    if not (args.build / "build.ninja").exists():
        run("meson", "setup", "-Dbenchmarks=true", "-Db_ndebug=true", args.build, Path(__file__).resolve().parents[3])
    run("meson", "compile", "-C", args.build, "gc_on_minispot", "gc_on_boehm")
    programs = args.build / "tests/benchmarks/gc"

    workloads = [name for chosen in args.only or SETS for name in SETS.get(chosen, [chosen])]
    print_comparison(programs, workloads, args.factor, args.rounds)
    if not args.only:
        print_marking(programs)


if __name__ == "__main__":
    main()
