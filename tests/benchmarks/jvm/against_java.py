#!/usr/bin/env python3
"""against_java.py [JAVA] times build/examples/jvm/jvm and `java -Xint` in turns, and prints the best times."""

import statistics
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
WORKLOADS = "calls dispatch fields sieve matrices allocation strings collections exceptions monitors".split()
JVM = str(ROOT / "build/examples/jvm/jvm")


def workload(vm: list[str], name: str) -> tuple[str, float]:
    command = [*vm, "-cp", str(ROOT / "tests/benchmarks/jvm/benchmark.jar"), "Benchmark", name]
    checksum, nanoseconds = subprocess.check_output(command, text=True).split()
    return checksum, int(nanoseconds) / 1e6


def hello(vm: str) -> float:
    start = time.perf_counter()
    subprocess.check_output([vm, "-cp", str(ROOT / "tests/examples/jvm/java8.jar"), "Hello"])
    return (time.perf_counter() - start) * 1000


def row(name: str, pairs: list[tuple[float, float]]) -> float:
    ours, theirs = min(pair[0] for pair in pairs), min(pair[1] for pair in pairs)
    print(f"| {name} | {ours:.1f} | {theirs:.1f} | {ours / theirs:.2f} |", flush=True)
    return ours / theirs


def main(java: str) -> None:
    print("| Workload | jvm, ms | java, ms | Ratio |\n|---|---|---|---|")
    ratios = []
    for name in WORKLOADS:
        runs = [(workload([JVM], name), workload([java, "-Xint"], name)) for _ in range(3)]
        if any(ours[0] != theirs[0] for ours, theirs in runs):
            sys.exit(f"{name}: the checksums differ: {runs}")
        ratios.append(row(name, [(ours[1], theirs[1]) for ours, theirs in runs]))
    print(f"| Geometric mean | | | {statistics.geometric_mean(ratios):.2f} |")
    row("Hello world, the whole process, against plain `java`", [(hello(JVM), hello(java)) for _ in range(20)])


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else "java")
