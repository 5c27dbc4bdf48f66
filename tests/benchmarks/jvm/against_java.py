#!/usr/bin/env python3
"""against_java.py JDK runs workloads on the example JVM and on that JDK's java in turns, and prints the ratios.

A time is the CPU time of the whole process, with its compiler and its collector, and the least of the runs.
Memory is the peak of the resident size. The JDK must be of release 21 or later.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
WORKLOADS = ("calls dispatch fields sieve matrices allocation strings collections exceptions monitors streams formats "
             "patterns reflection contention").split()
PEERS = {"C1": "-XX:TieredStopAtLevel=1", "default": "-Xmixed", "-Xint": "-Xint"}


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: bytes


def run(command: list[str]) -> Run:
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"This has failed: {' '.join(command)}")
    return Run(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output)


def compare(programs: dict[str, list[str]], jvm: str, peers: dict[str, list[str]], runs: int) -> None:
    print("| Program | Seconds | MiB |", *(f"Time over {peer} | Memory over {peer} |" for peer in peers))
    print("|---" * (3 + 2 * len(peers)) + "|")
    rows = []
    for name, arguments in programs.items():
        rounds = [[run(vm + arguments) for vm in ([jvm], *peers.values())] for _ in range(runs)]
        if name in WORKLOADS and len({each.output for turn in rounds for each in turn}) > 1:
            sys.exit(f"{name}: the checksums differ: {rounds}")
        best: list[Run] = [min(turns) for turns in zip(*rounds)]
        ours, *theirs = best
        rows.append([ratio for it in theirs for ratio in (ours.seconds / it.seconds, ours.megabytes / it.megabytes)])
        print(f"| {name} | {ours.seconds:.2f} | {ours.megabytes:.0f} |", *(f"{ratio:.2f} |" for ratio in rows[-1]),
              flush=True)
    print("| Geometric mean | | |", *(f"{statistics.geometric_mean(column):.2f} |" for column in zip(*rows)))
    print("| Worst | | |", *(f"{max(column):.2f} |" for column in zip(*rows)))


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("jdk")
    parser.add_argument("programs", nargs="*", help="the name of a workload, or java's arguments as one word")
    parser.add_argument("--jvm", default=str(HERE.parents[2] / "build/examples/jvm/jvm"))
    parser.add_argument("--peers", default=",".join(PEERS))
    parser.add_argument("--runs", type=int, default=3)
    given = parser.parse_intermixed_args()
    with tempfile.TemporaryDirectory() as classes:
        os.environ.update(JAVA_HOME=given.jdk, CLASSPATH=classes)
        subprocess.check_call([f"{given.jdk}/bin/javac", "-d", classes, HERE / "Benchmark.java"])
        own = {name: ["Benchmark", name] for name in WORKLOADS}
        own["javac"] = ["-m", "jdk.compiler/com.sun.tools.javac.Main", "-nowarn", "-encoding", "UTF-8",
                        "-d", f"{classes}/out", *map(str, sorted(HERE.parents[1].glob("examples/jvm/java17/*.java")))]
        programs = {name: own.get(name, name.split()) for name in given.programs or own}
        peers = {peer: [f"{given.jdk}/bin/java", PEERS[peer]] for peer in given.peers.split(",")}
        compare(programs, given.jvm, peers, given.runs)


if __name__ == "__main__":
    main()
