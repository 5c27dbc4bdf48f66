#!/usr/bin/env python3
"""Rebuilds flags/catalog.inc by asking the real JDKs. It takes a few minutes."""

import re
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import jdks

Row = tuple[str, ...]
CATALOG = Path(__file__).resolve().parents[2] / "flags/catalog.inc"
UNLOCK = ["-XX:+UnlockDiagnosticVMOptions", "-XX:+UnlockExperimentalVMOptions"]
WHOLE_TYPE = {("0", str(2**64 - 1)), (str(-2**63), str(2**63 - 1)), ("0", str(2**32 - 1)),
              (str(-2**31), str(2**31 - 1))}


def run(jdk: int, *args: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        return subprocess.run([jdks.java(jdk), *args], cwd=folder, env={}, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, text=True, errors="replace").stdout


def listed_flags(text: str) -> dict[str, Row]:
    """Name to (type, value, kind). Listing needs a boot for locked flags, so ergonomics may have moved those."""
    return {m[2]: (m[1], m[3], m[4]) for m in re.finditer(r"^ *(\w+) (\w+) +:?= (.*?) *\{(.*?)\}", text, re.M)}


def listed_ranges(jdk: int) -> dict[str, Row]:
    text = run(jdk, *UNLOCK, "-XX:+PrintFlagsRanges", "-version")
    ranges = {m[1]: (m[2], m[3]) for m in re.finditer(r"^ *\w+ (\w+) +\[ *(\S+) +\.\.\. +(\S+) *\]", text, re.M)}
    # A double with only a constraint is listed with the type's own limits, hundreds of digits long.
    return {name: limits for name, limits in ranges.items() if limits not in WHOLE_TYPE and len(limits[1]) < 40}


def flags(jdk: int) -> list[Row]:
    booted = listed_flags(run(jdk, *UNLOCK, "-XX:+UseSerialGC", "-Xmx64m", "-XX:+PrintFlagsFinal", "-version"))
    booted |= {option[5:]: ("bool", "false", booted[option[5:]][2]) for option in UNLOCK}
    ranges = listed_ranges(jdk)
    found = booted | listed_flags(run(jdk, "-XX:+PrintFlagsInitial"))
    return [(name, *facts, *ranges.get(name, ("", ""))) for name, facts in found.items()]


def names_in_library(jdk: int) -> set[str]:
    """Words of libjvm that could name a flag. The linker stores a name that ends another only once."""
    library = next(jdks.java(jdk).resolve().parents[1].glob("**/server/libjvm.so"))
    words = {word.decode() for word in re.findall(rb"(?<=\0)[A-Z]\w{3,60}(?=\0)", library.read_bytes())}
    return {word[start.start():] for word in words for start in re.finditer(r"[A-Z](?=\w{3})", word)}


def special_flags(jdk: int, own: dict[str, Row], others: set[str]) -> list[Row]:
    """Tries every name. A value that no flag accepts gets the name's warning and changes nothing."""
    names = sorted(names_in_library(jdk) | others | own.keys())
    text = ""
    for start in range(0, len(names), 4000):
        options = [f"-XX:{name}={own[name][2] if name in own and 'ccstr' in own[name][1] else '?'}"
                   for name in names[start:start + 4000] if name not in ("Flags", "VMOptionsFile")]
        text += run(jdk, "-XX:+IgnoreUnrecognizedVMOptions", *UNLOCK, *options, "-Xmx1")
    rows: list[Row] = []
    for name, version in re.findall(r"gnoring option (\w+)\S*; support was removed in (\S+)", text):
        rows.append((name, "obsolete", version))
    for name, version, real in re.findall(r"Option (\w+) was deprecated in version (\S+) .*?(?:Use option (\w+).*)?$",
                                          text, re.M):
        rows += [(name, "deprecated", version)] + [(name, "alias", real)] * bool(real)
    return rows


def debug_flags(jdk: int, known: set[str]) -> list[Row]:
    """Flags of debug builds, which a product build names in its refusal. Each needs a run of its own."""
    library = next(jdks.java(jdk).resolve().parents[1].glob("**/server/libjvm.so")).read_bytes()
    words = {word.decode() for word in re.findall(rb"(?<=\0)[A-Z][a-zA-Z0-9]*[a-z]\w*(?=\0)", library)}
    rows: list[Row] = []
    for name in sorted(words - known):
        if match := re.search(r"' is (develop|notproduct) ", run(jdk, f"-XX:{name}=?", "-Xmx1")):
            rows.append((name, match[1], ""))
    return rows


def log_names(jdk: int, heading: str) -> list[Row]:
    match = re.search(heading + ": (.*)", run(jdk, "-Xlog:logging=debug", "-version"))
    return [(name,) for name in match[1].split(", ") if name] if match else []


def table(declaration: str, rows_by_jdk: dict[int, list[Row]], line: str) -> Iterable[str]:
    holders: dict[Row, list[int]] = defaultdict(list)
    for jdk, rows in rows_by_jdk.items():
        for row in set(rows):
            holders[row].append(jdk)
    yield f"constexpr {declaration}[] = {{"
    for row, holder in sorted(holders.items(), key=lambda item: (item[0][0], item[1][-1], item[0])):
        yield line.format(*row, jdks="|".join(f"J{jdk}" for jdk in holder))
    yield "};"


def main() -> None:
    found = {jdk: flags(jdk) for jdk in jdks.RELEASES}
    every_name = {row[0] for rows in found.values() for row in rows}
    special = {jdk: special_flags(jdk, {row[0]: row for row in found[jdk]}, every_name) for jdk in found}
    for jdk, rows in special.items():
        rows += debug_flags(jdk, {row[0] for row in rows + found[jdk]})
    lines = ["// Written by tests/oracle/generate_catalog.py from what the JDKs answer. Do not edit.",
             *table("CatalogFlag all_flags", found, 'flag("{}", "{}", "{}", "{}", "{}", "{}", {jdks}),'),
             *table("SpecialFlag all_special_flags", special, '{{"{}", {}, "{}", {jdks}}},'),
             *table("CatalogTagSet all_log_tags", {jdk: log_names(jdk, "Available log tags") for jdk in found},
                    '{{"{}", {jdks}}},'),
             *table("CatalogTagSet all_log_tag_sets", {jdk: log_names(jdk, "Available tag sets") for jdk in found},
                    '{{"{}", {jdks}}},')]
    CATALOG.write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
