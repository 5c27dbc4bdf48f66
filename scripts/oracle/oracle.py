#!/usr/bin/env python3
"""Compares minispot with real JDKs on described machines. See docs/agreement.md."""

import argparse
import os
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import jdks
import preloading
import recording
import suites
import verdict
import witnesses
from case_sources import FILES, LATE_FILE, cases_for
from late_suites import LATE_SUITES
from suites import Case
from verdict import Answer

LONG_TERM = ["8", "11", "17", "21", "25"]


def answered(cases: list[Case], minispot: Path) -> Iterator[tuple[Case, tuple[Answer, Answer] | None]]:
    for name, arch in {(case["jdk"], verdict.arch_of(case)) for case in cases}:
        preloading.library(arch)
        jdks.java(jdks.named(name, arch))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        yield from zip(cases, pool.map(lambda case: verdict.answers(case, minispot.resolve()), cases))


def check(options: argparse.Namespace) -> int:
    names = [jdk.name for jdk in jdks.builds(options.arch)] if options.jdk == ["all"] else options.jdk
    builds = [jdks.named(name, options.arch) for name in names]
    sources = options.sources or [*suites.SUITES, *FILES, LATE_FILE]
    cases = [case for jdk in builds for case in cases_for(jdk, sources, options.count, options.seed, options.page_size)]
    tally: Counter[str] = Counter()
    for case, answers in answered(cases, options.minispot):
        found = verdict.differences(*answers) if answers else []
        tally["skipped" if answers is None else "failed" if found else "passed"] += 1
        if found and tally["failed"] <= options.show:
            folder = Path(tempfile.mkdtemp(prefix=f"{case['name']}."))
            verdict.lay_out(case, folder)
            words = [f"{name}={value}" for name, value in case.get("env", {}).items()] + case["args"]
            print(f"{case['name']} (laid out in {folder}): {shlex.join(words)}", *found[:12], sep="\n  ")
    print(f"{tally['passed']} passed, {tally['failed']} failed, {tally['skipped']} skipped")
    return 1 if tally["failed"] or not tally["passed"] else 0


def save(cases: list[Case], minispot: Path, name: str) -> int:
    usable = [(case, *answers) for case, answers in answered(cases, minispot) if answers]
    recording.write(usable, Path(__file__).resolve().parents[2] / "tests/conformance" / name)
    print(f"{len(usable)} cases recorded")
    return 0


def record_late(options: argparse.Namespace) -> int:
    """The late options on the long-term releases. A fixed case that has a behaviour's name is its witness."""
    minispot = options.minispot.resolve()
    cases = [case for name in LONG_TERM for case in cases_for(jdks.named(name), [*LATE_SUITES, LATE_FILE], 10)]
    for behaviour in witnesses.changes(minispot):
        for case in cases:
            if case["name"].startswith(f"{behaviour}-") and any(
                    witnesses.tells(case, minispot, sign + behaviour) for sign in "+-"):
                case["shows"] = behaviour
    return save(cases, minispot, "recorded-late.jsonl")


def record(options: argparse.Namespace) -> int:
    """Much of the long-term releases, a little of every other build and of Arm, and a witness for each behaviour."""
    cases, early = [], [name for name in suites.SUITES if name not in LATE_SUITES]
    for jdk in jdks.builds():
        if jdk in map(jdks.named, LONG_TERM):
            cases += cases_for(jdk, [*early, *FILES], 12)
        else:
            cases += cases_for(jdk, early if jdk.is_meant_by_feature else ["machines"], 3)
    for name, page_kib in [("11", 16), ("17", 64), ("21", 4), ("25", 4), ("25", 64)]:
        pool = cases_for(jdks.named(name, "arm64"), ["sizing", "memory", *FILES], 4, page_kib=page_kib)
        cases += [case for case in pool if case["name"].startswith(("sizing-", "memory-0", "client-vm"))]
    cases += witnesses.witnesses(options.minispot.resolve())
    return save(cases, options.minispot, "recorded.jsonl")


def java(options: argparse.Namespace) -> int:
    jdk = jdks.named(options.jdk, options.arch)
    command, env = [*jdks.emulator(jdk), str(jdks.java(jdk))], dict[str, str]()
    if options.sysroot:
        command, env = preloading.invocation(jdk, options.sysroot)
    return subprocess.run([*command, *options.args], env=os.environ | env).returncode


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    command = commands.add_parser("check", help="compare `minispot flags` with real JDKs")
    command.add_argument("minispot", type=Path)
    command.add_argument("sources", nargs="*", help=f"{', '.join(suites.SUITES)} or a file of cases (default: all)")
    command.add_argument("--jdk", nargs="+", default=LONG_TERM, help="such as 17 or 8u332, or all")
    command.add_argument("--arch", choices=["amd64", "arm64"], default="amd64")
    command.add_argument("--page-size", type=int, choices=[4, 16, 64], default=4, help="in KiB, on arm64")
    command.add_argument("--count", type=int, default=40, help="random cases per suite and release")
    command.add_argument("--seed", default="0")
    command.add_argument("--show", type=int, default=5, help="how many failures to print")
    command.set_defaults(action=check)
    command = commands.add_parser("record", help="write the JDKs' answers where the ordinary tests replay them")
    command.add_argument("minispot", type=Path)
    command.set_defaults(action=record)
    command = commands.add_parser("record-late", help="the same for modules, sharing, recordings and log files")
    command.add_argument("minispot", type=Path)
    command.set_defaults(action=record_late)
    command = commands.add_parser("java", help="run a real JDK, on a described machine if one is given")
    command.add_argument("--jdk", default="25")
    command.add_argument("--arch", choices=["amd64", "arm64"], default="amd64")
    command.add_argument("--sysroot", type=Path)
    command.add_argument("args", nargs="*")
    command.set_defaults(action=java)
    options = parser.parse_args()
    return int(options.action(options))


if __name__ == "__main__":
    sys.exit(main())
