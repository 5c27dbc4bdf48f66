"""Asks one real JDK which flags, options and log tags it knows."""

import json
import re
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path

import jdks
from jdks import Jdk

Row = tuple[str, ...]
UNLOCK = ["-XX:+UnlockDiagnosticVMOptions", "-XX:+UnlockExperimentalVMOptions"]
# These would end the run, or change how the rest of it is read.
NEVER_PROBED = {"Flags", "VMOptionsFile", "PrintFlagsInitial", "PrintFlagsWithComments", "IgnoreUnrecognizedVMOptions",
                "UnlockDiagnosticVMOptions", "UnlockExperimentalVMOptions", "PrintWarnings", "DisplayVMOutput"}
PAST_PARSING = re.compile(r"Too small|Incompatible minimum|agent library|Error opening zip")
NO_REMARK = re.compile(r"^$|^Error: (Could not create|A fatal)|^Error occurred|^\[.*\]\[info|^\[[A-Za-z]|^Aligned|"
                       + PAST_PARSING.pattern)
WHOLE_TYPE = {("0", str(2**64 - 1)), (str(-2**63), str(2**63 - 1)), ("0", str(2**32 - 1)),
              (str(-2**31), str(2**31 - 1))}


def run(jdk: Jdk, *args: str, **variables: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        return subprocess.run([*jdks.emulator(jdk), jdks.java(jdk), *args], cwd=folder, env=variables,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace").stdout


def listed_flags(text: str) -> dict[str, Row]:
    """Name to (type, value, kind). Listing needs a boot for locked flags, so ergonomics may have moved those."""
    return {m[2]: (m[1], m[3], m[4]) for m in re.finditer(r"^ *(\w+) (\w+) +:?= (.*?) *\{(.*?)\}", text, re.M)}


def listed_ranges(jdk: Jdk) -> dict[str, Row]:
    text = run(jdk, *UNLOCK, "-XX:+PrintFlagsRanges", "-version")
    ranges = {m[1]: (m[2], m[3]) for m in re.finditer(r"^ *\w+ (\w+) +\[ *(\S+) +\.\.\. +(\S+) *\]", text, re.M)}
    # A double with only a constraint is listed with the type's own limits, hundreds of digits long.
    return {name: limits for name, limits in ranges.items() if limits not in WHOLE_TYPE and len(limits[1]) < 40}


def flags(jdk: Jdk) -> list[Row]:
    booted = listed_flags(run(jdk, *UNLOCK, "-XX:+UseSerialGC", "-Xmx64m", "-XX:+PrintFlagsFinal", "-version"))
    booted |= {option[5:]: ("bool", "false", booted[option[5:]][2]) for option in UNLOCK}
    ranges = listed_ranges(jdk)
    found = booted | listed_flags(run(jdk, "-XX:+PrintFlagsInitial"))
    return [(name, *facts, *ranges.get(name, ("", ""))) for name, facts in found.items()]


def words_in_library(jdk: Jdk) -> list[str]:
    """The strings of libjvm that could name a flag, in their order."""
    library = next(jdks.java(jdk).resolve().parents[1].glob("**/server/libjvm.so"))
    return [word.decode() for word in re.findall(rb"(?<=\0)[A-Z]\w{3,60}(?=\0)", library.read_bytes())]


def with_tails(words: Iterable[str]) -> set[str]:
    """The linker stores a name that ends another only once."""
    return {word[m.start():] for word in words for m in re.finditer(r"[A-Z](?=\w{3})", word)}


def harmless_option(name: str, own: dict[str, Row]) -> str:
    if name not in own:
        return f"-XX:+{name}"
    _, kind, value, *_ = own[name]
    return f"-XX:{'+' if value == 'true' else '-'}{name}" if kind == "bool" else f"-XX:{name}={value}"


def special_flags(jdk: Jdk, own: dict[str, Row], others: set[str]) -> list[Row]:
    """Tries every name, many to a run."""
    names = sorted((with_tails(words_in_library(jdk)) | others) - NEVER_PROBED)
    text = ""
    while names:
        batch = names[:3000]
        answer = run(jdk, "-XX:+IgnoreUnrecognizedVMOptions", *UNLOCK,
                     *(harmless_option(name, own) for name in batch), "-Xmx1")
        refused = [name for name in re.findall(r"VM option '(\w+)", answer) if name in batch]
        names = names[batch.index(refused[0]) + 1 if refused else len(batch):]
        text += answer
    if jdk.feature() == 8:  # It says nothing of a retired flag while it ignores unknown ones, so each needs a run.
        retired = with_tails(neighbours(jdk, {"MaxPermSize"})) - own.keys() - NEVER_PROBED
        text += "".join(run(jdk, f"-XX:+{name}", "-Xmx1") for name in retired)
    rows: list[Row] = [(name, "obsolete", version) for name, version in
                       re.findall(r"gnoring option (\w+)\S*; support was removed in (\S+)", text)]
    for name, version, real in re.findall(
            r"Option (\w+) was deprecated in version (\S+) .*?(?:Use option (\w+).*)?$", text, re.M):
        rows += [(name, "deprecated", version)] + [(name, "alias", real)] * bool(real)
    return rows


def neighbours(jdk: Jdk, names: set[str]) -> set[str]:
    """Words that lie near the given names in libjvm, as the other entries of their table do."""
    words = words_in_library(jdk)
    return {near for at, word in enumerate(words) if word in names for near in words[max(at - 60, 0):at + 60]}


def debug_flags(jdk: Jdk, own: set[str], special: set[str]) -> list[Row]:
    """Flags of debug builds, which a product build names in its refusal. Each needs a run of its own."""
    answers = ((name, run(jdk, f"-XX:{name}=?", "-Xmx1")) for name in neighbours(jdk, own) - own - special)
    return [(name, match[1], "") for name, text in answers if (match := re.search(r"' is (develop|notproduct) ", text))]


def plain_option(jdk: Jdk, entry: str) -> list[Row]:
    """Whether a JDK takes an option, where, and what it says. A heap of one byte stops it right after parsing."""
    prefix, star, sample = entry.partition("*")
    option, stop = prefix + sample, "-XX:InitialHeapSize=1"
    text = run(jdk, option, stop, "-version")
    if re.search("Unrecognized (VM )?option", text) or "must be enabled" in text:
        return []
    if not PAST_PARSING.search(text):
        use = "refused"
    else:
        use = "launcher_only" if "Unrecognized" in run(jdk, stop, "-version", JAVA_TOOL_OPTIONS=option) else "accepted"
    lines = [line for line in text.splitlines() if not NO_REMARK.search(line)]
    remark = re.sub(r"(?m)^(OpenJDK.*? warning: |(\[.*?\])+ )", "", "\n".join(lines))
    if option.startswith("-XX:") and use == "accepted" and "deprecated in version" in remark:
        return []  # special_flags has it.
    channel = "vm_warning" if "VM warning" in text else "log_warning" if "[warning]" in text else "error_stream"
    remark = remark.replace(sample, "{0}") if sample else remark
    return [(prefix + star, use, channel, json.dumps(remark))]


def plain_options(jdk: Jdk) -> list[Row]:
    entries = re.sub("#.*", "", Path(__file__).with_name("plain_options.txt").read_text()).split()
    return [row for entry in entries for row in plain_option(jdk, entry)]


def log_names(jdk: Jdk, heading: str) -> list[Row]:
    match = re.search(heading + ": (.*)", run(jdk, "-Xlog:logging=debug", "-version"))
    return [(name,) for name in match[1].split(", ") if name] if match else []
