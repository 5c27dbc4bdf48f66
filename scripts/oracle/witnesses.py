"""Finds a case that shows each behaviour, and asks the builds on both sides of each change in it."""

import json
import os
import subprocess
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path

import case_sources
import jdks
import suites
import verdict
from suites import Case


def changes(minispot: Path) -> dict[str, list[tuple[str, bool]]]:
    """For each behaviour, the builds beside a change with its value in each. JDK 25 stands in if there is none."""
    listing = json.loads(subprocess.run([minispot, "releases", "--json"], capture_output=True, check=True).stdout)
    found = {}
    for behaviour in listing["behaviours"]:
        values = [(build["jdk"], behaviour["name"] in build["behaviours"]) for build in listing["builds"]]
        beside = [side for pair in pairwise(values) if pair[0][1] != pair[1][1] for side in pair]
        found[behaviour["name"]] = list(dict.fromkeys(beside)) or [(jdks.named("25").name, values[0][1])]
    return found


def tells(case: Case, minispot: Path, edit: str) -> bool:
    """Whether java can be asked, and its answer agrees with minispot and goes against the edit."""
    with tempfile.TemporaryDirectory() as name:
        verdict.lay_out(case, Path(name))
        plain, edited = (verdict.our_answer(case, Path(name), minispot, it) for it in ("", edit))
    if not verdict.differences(plain._replace(text=plain.text.replace("minispot:", "CDS")), edited):
        return False
    answers = verdict.answers(case, minispot)
    if answers is None or verdict.differences(*answers):
        return False
    return bool(verdict.differences(answers[0], edited))


def witnesses_of(behaviour: str, builds: list[tuple[str, bool]], minispot: Path) -> Iterator[Case]:
    likely: list[Case] = []
    for build, is_on in builds:
        pool = case_sources.cases_for(jdks.named(build), [*case_sources.FILES, *suites.SUITES], 60)
        pool.sort(key=lambda case: behaviour not in case["name"])
        again = [case | {"name": f"{behaviour}-{build}", "jdk": build} for case in likely]
        edit = ("-" if is_on else "+") + behaviour
        if case := next((case for case in again + pool if tells(case, minispot, edit)), None):
            likely = [case]
            yield case | {"shows": behaviour}


def witnesses(minispot: Path) -> list[Case]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        found = pool.map(lambda item: list(witnesses_of(item[0], item[1], minispot)), changes(minispot).items())
    return [case for cases in found for case in cases]
