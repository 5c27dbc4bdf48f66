#!/usr/bin/env python3
"""Rebuilds flags/releases/catalog.inc by asking every build in builds.inc. The first run takes about 20 minutes."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path

import jdks
import probes
from jdks import Jdk
from probes import Row

CATALOG = Path(__file__).resolve().parents[2] / "flags/releases/catalog.inc"
Findings = dict[Jdk, set[Row]]


def asked(topic: str, jdk: Jdk, probe: Callable[[Jdk], list[Row]]) -> set[Row]:
    """Remembers each answer. After changing a probe, delete its folder in the cache."""
    file = jdks.CACHE / "probes" / topic / jdk.cache_key()
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(probe(jdk)))
    return {tuple(row) for row in json.loads(file.read_text())}


def of_every_build(topic: str, probe: Callable[[Jdk], list[Row]]) -> Findings:
    return {jdk: asked(topic, jdk, probe) for jdk in jdks.builds()}


def flags_on_arm(on_x86: Findings) -> Findings:
    """Debian builds one update for both. What differs between those two is taken to differ in every update."""
    found = {}
    for jdk, rows in on_x86.items():
        twin = next(it for it in jdks.builds("arm64") if it.feature() >= jdk.feature())
        arm, x86 = asked("flags", twin, probes.flags), on_x86[twin._replace(arch="amd64")]
        changed = {row[0] for row in x86 - arm}
        not_yet = {row[0] for row in x86} - {row[0] for row in rows}
        kept = {row for row in rows if row[0] not in changed}
        found[jdk] = kept | {row for row in arm - x86 if row[0] not in not_yet}
    return found


def special_flags(flags: Findings) -> Findings:
    every_name = {row[0] for rows in flags.values() for row in rows}
    found = of_every_build("special", lambda jdk: probes.special_flags(jdk, {r[0]: r for r in flags[jdk]}, every_name))

    def known(jdk: Jdk) -> set[str]:
        return {row[0] for row in flags[jdk] | found[jdk]}

    def debug_flags(jdk: Jdk) -> list[Row]:
        return probes.debug_flags(jdk, {row[0] for row in flags[jdk]}, known(jdk))

    # These take a run each and seldom matter, so one build answers for its feature release.
    return {jdk: rows | {row for row in asked("debug", jdks.named(str(jdk.feature())), debug_flags)
                         if row[0] not in known(jdk)} for jdk, rows in found.items()}


def edges(holders: list[Jdk]) -> tuple[int, ...]:
    """Where the row starts and stops holding. A change counts from the first build in which it is seen."""
    found: list[int] = []
    last_feature = 0
    for jdk in jdks.builds():
        feature, update = jdk.version()
        if (jdk in holders) != (len(found) % 2 == 1):
            found.append(feature * 1000 + (update if feature == last_feature else 0))
        last_feature = feature
    return tuple(found)


def holders_of(findings: Findings) -> dict[Row, tuple[int, ...]]:
    holders: dict[Row, list[Jdk]] = defaultdict(list)
    for jdk, rows in findings.items():
        for row in rows:
            holders[row].append(jdk)
    return {row: edges(builds) for row, builds in holders.items()}


def by_architecture(on_x86: Findings) -> dict[Row, tuple[int, ...]]:
    x86, arm = holders_of(on_x86), holders_of(flags_on_arm(on_x86))
    return {(*row, "both" if x86.get(row) == arm.get(row) else arch): updates
            for arch, rows in (("x86", x86), ("arm", arm)) for row, updates in rows.items()}


def main() -> None:
    numbers: dict[tuple[int, ...], int] = {}

    def lines(rows: dict[Row, tuple[int, ...]], line: str) -> Iterable[str]:
        for row, updates in sorted(rows.items(), key=lambda item: (item[0][0], item[1], item[0])):
            yield line.format(*row, updates=numbers.setdefault(updates, len(numbers)))

    def array(declaration: str, findings: Findings, line: str) -> list[str]:
        return [f"constexpr {declaration}[] = {{", *lines(holders_of(findings), line), "};"]

    def text(name: str, rows: dict[Row, tuple[int, ...]], fields: int) -> list[str]:
        return [f"constexpr char {name}[] =", *lines(rows, '"' + "{}|" * fields + '{updates}\\n"'), ";"]

    flags = of_every_build("flags", probes.flags)
    tags = of_every_build("tags", lambda jdk: probes.log_names(jdk, "Available log tags"))
    tag_sets = of_every_build("tag-sets", lambda jdk: probes.log_names(jdk, "Available tag sets"))
    tables = [*text("all_flags", by_architecture(flags), 7),
              *array("SpecialFlag all_special_flags", special_flags(flags), '{{"{}", {}, "{}", U[{updates}]}},'),
              *array("PlainOption all_plain_options", of_every_build("plain", probes.plain_options),
                     '{{"{}", {}, {}, {}, U[{updates}]}},'),
              *text("all_log_tags", holders_of(tags), 1),
              *text("all_log_tag_sets", holders_of(tag_sets), 1)]
    sets = ["constexpr Updates U[] = {", *(f"{{{', '.join(map(str, updates))}}}," for updates in numbers), "};"]
    heading = "// Written by scripts/oracle/generate_catalog.py from what the JDKs answer. Do not edit."
    CATALOG.write_text("\n".join([heading, *sets, *tables]) + "\n")


if __name__ == "__main__":
    main()
