#!/usr/bin/env python3
"""Rebuilds workbench/late/jdk_modules.inc by asking one build of each feature release."""

import tempfile
import textwrap
from collections import defaultdict
from itertools import groupby
from pathlib import Path

import jdks

HERE = Path(__file__).resolve().parent


def main() -> None:
    builds = [jdk for jdk in jdks.builds() if jdk.is_meant_by_feature and jdk.feature() > 8]
    with tempfile.TemporaryDirectory() as folder:
        jdks.quietly(jdks.java(builds[0]).with_name("javac"), "-d", folder, HERE / "ListModules.java")
        facts = {jdk.feature(): set(jdks.quietly(jdks.java(jdk), "-cp", folder, "ListModules").splitlines())
                 for jdk in builds}

    # Facts of one kind that hold for the same run of releases share their lines.
    words: dict[tuple[str, int, int, str], list[str]] = defaultdict(list)
    for fact in sorted(set().union(*facts.values())):
        module, kind, *word = fact.split()
        for holds, run in groupby(facts, key=lambda feature: fact in facts[feature]):
            features = list(run)
            if holds:
                words[module, features[0], features[-1], kind] += word

    lines = ["// Written by scripts/oracle/generate_modules.py from what the JDKs answer. Do not edit."]
    for key, values in sorted(words.items()):
        for piece in textwrap.wrap(" ".join(values), 200) or [""]:
            lines.append('"' + " ".join([*map(str, key), piece]).strip() + '\\n"')
    (HERE.parents[1] / "workbench/late/jdk_modules.inc").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
