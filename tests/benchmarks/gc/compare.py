#!/usr/bin/env python3
"""Runs the collector workloads on minispot and on Boehm's collector, and prints Markdown tables."""

import argparse
import subprocess
import sys
from dataclasses import dataclass, replace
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
    memory: float  # Peak resident MiB.
    checksum: str


Pair = tuple[Result, Result]  # minispot's and Boehm's.


def run(*command: object) -> tuple[str, float, float]:
    """Returns the output, the milliseconds of CPU time and the peak resident MiB."""
    words = [str(word) for word in command]
    # A child starts with its parent's peak, so Python cannot measure a small one itself.
    done = subprocess.run(["/usr/bin/time", "--format=%U %S %M", *words], capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(f"{' '.join(words)} failed:\n{(done.stdout + done.stderr)[-2000:]}")
    user, system, peak = map(float, done.stderr.split()[-3:])
    return done.stdout, (user + system) * 1000, peak / 1024


def measure(settings: argparse.Namespace, *command: object) -> Result:
    output, cpu_time, memory = run(*command)
    time, pause, _, checksum = output.split()[1::2]
    return Result(cpu_time if settings.cpu_time else float(time), float(pause), memory, checksum)


def best_of(results: list[Result]) -> Result:
    """The quickest run, with the shortest of the runs' longest pauses."""
    return replace(min(results), pause=min(result.pause for result in results))


def compare(programs: Path, workload: str, heap: int, settings: argparse.Namespace) -> Pair:
    """The two take turns. A heap of 0 means that no size is given."""
    ours: list[object] = [programs / "gc_on_minispot", workload, *([f"-Xms{heap}m", f"-Xmx{heap}m"] if heap else [])]
    theirs: list[object] = [programs / "gc_on_boehm", workload, *([heap] if heap else [])]
    if settings.cpu_time:
        prefix = ["env", f"LD_PRELOAD={programs.resolve() / 'libcpu_clock.so'}", "GC_NPROCS=1", "GC_MARKERS=1"]
        ours, theirs = [*prefix, *ours, "-XX:ActiveProcessorCount=1"], [*prefix, *theirs]
    pairs = [(measure(settings, *ours), measure(settings, *theirs)) for _ in range(settings.rounds)]
    if len({result.checksum for pair in pairs for result in pair}) != 1:
        sys.exit(f"the collectors did not do the same work in {workload}: {pairs}")
    return best_of([pair[0] for pair in pairs]), best_of([pair[1] for pair in pairs])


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


def print_comparison(programs: Path, workloads: list[str], settings: argparse.Namespace) -> None:
    print_heading("Workload", "No options: speed", "Pause, ms", "MiB", "Fixed heap: speed", "Pause, ms", "MiB")
    results: dict[str, dict[str, Pair]] = {"No options": {}, "Fixed heap": {}}
    for name in workloads:
        results["No options"][name] = compare(programs, name, 0, settings)
        results["Fixed heap"][name] = compare(programs, name, round(LIVE_MIB[name] * settings.factor / 2) * 2, settings)
        print_row(name, *[cell for setting in results.values() for cell in cells_of(setting[name])])

    print_heading("Setting", "Speed", "Longest pause", "Memory")
    for setting, pairs in results.items():
        for title, is_held_out in ("tuned on", False), ("held out", True):
            if chosen := [pair for name, pair in pairs.items() if (name in SETS["held-out"]) == is_held_out]:
                print_row(f"{setting}, the {len(chosen)} {title}", *summary_of(chosen))


def print_ladder(build: Path, rounds: int) -> None:
    """Pebble's CPU time and peak memory on each rung of docs/porting.md."""
    run("meson", "compile", "-C", build, "pebble_first_rung", "pebble_second_rung", "pebble_example")
    rungs: list[list[object]] = [
        [build / "tests/examples/pebble_first_rung", "-XX:+CollectOnlyAtPolls", "-XX:-UseStoreBarrier"],
        [build / "tests/examples/pebble_second_rung", "-XX:+CollectOnlyAtPolls"],
        [build / "examples/pebble_example"]]
    print_heading("Program", "Rung 1: ms, MiB", "Rung 2", "Rung 3")
    for program in sorted((Path(__file__).parent / "ladder").glob("*.pebble")):
        turns = [[run(*rung, program)[1:] for rung in rungs] for _ in range(rounds)]
        print_row(program.stem, *["{:.0f}, {:.0f}".format(*min(runs)) for runs in zip(*turns)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build-benchmarks"), help="made if it is missing")
    parser.add_argument("--rounds", type=int, choices=range(1, 100), metavar="N", default=3)
    parser.add_argument("--only", choices=[*SETS, *LIVE_MIB, "ladder"], action="append", metavar="NAME",
                        help="a workload, a set of them, or the ladder; may be repeated")
    parser.add_argument("--factor", type=float, default=2.5, help="the fixed heap over the live data (2.5)")
    parser.add_argument("--cpu-time", action="store_true",
                        help="give each collector one thread, and compare CPU time; for a busy machine")
    args = parser.parse_args()

    if not Path("/usr/bin/time").exists():
        sys.exit("This needs GNU time, which Debian has in the package time.")
    if not (args.build / "build.ninja").exists():
        run("meson", "setup", "-Dbenchmarks=true", "-Db_ndebug=true", args.build, Path(__file__).resolve().parents[3])
    run("meson", "compile", "-C", args.build, "gc_on_minispot", "gc_on_boehm", "cpu_clock")
    programs = args.build / "tests/benchmarks/gc"

    chosen = args.only or [*SETS, "ladder"]
    if workloads := [name for choice in chosen if choice != "ladder" for name in SETS.get(choice, [choice])]:
        print_comparison(programs, workloads, args)
    if "ladder" in chosen:
        print_ladder(args.build, args.rounds)


if __name__ == "__main__":
    main()
