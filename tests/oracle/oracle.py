#!/usr/bin/env python3
"""Compares minispot with real JDKs on described machines. See docs/agreement.md."""

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import jdks
import recording
import suites
import verdict
from machines import G, add_v2, host
from suites import Case

HERE = Path(__file__).resolve().parent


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


def load_cases(options: argparse.Namespace) -> list[Case]:
    """Each source is a random suite's name, or a file of fixed cases to try on every release."""
    cases = []
    for source in options.sources or [*suites.SUITES, *sorted(HERE.glob("cases/*"))]:
        if source in suites.SUITES:
            cases += [suites.generate(source, options.seed, number, jdk)
                      for number in range(options.count) for jdk in options.jdk]
        else:
            cases += [case | {"name": f"{case['name']}-jdk{jdk}", "jdk": jdk}
                      for case in fixed_cases(Path(source)) for jdk in options.jdk]
    return cases


def answered(options: argparse.Namespace) -> Iterator[tuple[Case, tuple[verdict.Answer, verdict.Answer] | None]]:
    cases = load_cases(options)
    jdks.preload()
    for jdk in options.jdk:
        jdks.java(jdk)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        yield from zip(cases, pool.map(lambda case: verdict.answers(case, options.minispot.resolve()), cases))


def check(options: argparse.Namespace) -> int:
    tally: Counter[str] = Counter()
    for case, answers in answered(options):
        found = verdict.differences(*answers) if answers else []
        tally["skipped" if answers is None else "failed" if found else "passed"] += 1
        if found and tally["failed"] <= options.show:
            folder = Path(tempfile.mkdtemp(prefix=f"{case['name']}."))
            verdict.lay_out(case, folder)
            words = [f"{name}={value}" for name, value in case.get("env", {}).items()] + case["args"]
            print(f"{case['name']} (laid out in {folder}): {shlex.join(words)}", *found[:12], sep="\n  ")
    print(f"{tally['passed']} passed, {tally['failed']} failed, {tally['skipped']} skipped")
    return 1 if tally["failed"] or not tally["passed"] else 0


def record(options: argparse.Namespace) -> int:
    usable = [(case, *answers) for case, answers in answered(options) if answers]
    recording.write(usable, HERE.parent / "conformance/recorded.jsonl")
    print(f"{len(usable)} cases recorded")
    return 0


def java(options: argparse.Namespace) -> int:
    env = os.environ | (jdks.environment(options.sysroot) if options.sysroot else {})
    return subprocess.run([jdks.java(options.jdk), *options.args], env=env).returncode


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    for action, summary, count in [(check, "compare `minispot flags` with real JDKs", 40),
                                   (record, "write the JDKs' answers where the ordinary tests replay them", 20)]:
        command = commands.add_parser(action.__name__, help=summary)
        command.add_argument("minispot", type=Path)
        command.add_argument("sources", nargs="*", help=f"{', '.join(suites.SUITES)} or a file of cases (default: all)")
        command.add_argument("--jdk", type=int, nargs="+", choices=jdks.RELEASES, default=list(jdks.RELEASES))
        command.add_argument("--count", type=int, default=count, help="random cases per suite and release")
        command.add_argument("--seed", default="0")
        command.add_argument("--show", type=int, default=5, help="how many failures to print")
        command.set_defaults(action=action)
    command = commands.add_parser("java", help="run a real JDK, on a described machine if one is given")
    command.add_argument("--jdk", type=int, choices=jdks.RELEASES, default=25)
    command.add_argument("--sysroot", type=Path)
    command.add_argument("args", nargs="*")
    command.set_defaults(action=java)
    options = parser.parse_args()
    return int(options.action(options))


if __name__ == "__main__":
    sys.exit(main())
