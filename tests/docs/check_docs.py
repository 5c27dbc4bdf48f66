#!/usr/bin/env python3
"""Runs the commands that the docs show, and compares what they print. With --update it rewrites the docs instead.

In a `console` block, each "$ command" is followed by its output, in which a line "..." stands for any lines.
A generated part of a page lies between "<!-- output of: command -->" and "<!-- end -->".
In an `sh` block, the lines that start with "minispot" must succeed, whatever they print, unless they are put
in the background.

    check_docs.py LAUNCHER [--update] [--alone] [--edited] [--without-compiler]

A command that needs java, strace or gdb is left out where that is not installed, and under --alone. A block marked
`console edited` shows a launcher that was built with the edits of docs/ergonomics.md, and runs under --edited.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SESSION = re.compile(r"(?m)^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ |```).*\n)*)")
GENERATED = re.compile(r"(?s)<!-- output of: (.*?) -->\n(.*?)<!-- end -->")
PEERS = re.compile(r"(?:^|\| |^scripts/pretend.py \S+ |--java |--args )(java|javac|jvm|strace|gdb) ")
BLOCK = re.compile(r"(?s)```console edited\n.*?```" if "--edited" in sys.argv else r"(?s)```console\n.*?```")


def can_run(command: str) -> bool:
    if "jvm -Xbatch" in command and "--without-compiler" in sys.argv:
        return False
    peers = ["javac" if peer == "jvm" else peer for peer in PEERS.findall(command)]  # The example JVM needs a JDK.
    peers += ["java"] if "strace" in peers and re.search(" (java|jvm) ", command) else []
    return all("--alone" not in sys.argv and shutil.which(peer) for peer in peers)


def without_noise(text: str) -> str:
    """Times change from run to run, and with them the padding."""
    return re.sub(r" *\d+\.\d{3}( ?m?s)", r" T\1", text)


def without_line_numbers(text: str) -> str:
    """The line of a rule moves with each edit above it, so a page never shows one. The place stays right-aligned."""
    return re.sub(r"(\S+\.cpp):(\d+)", lambda place: f"{' ' * (len(place[2]) - 1)}{place[1]}:N", text)


def anchors_of(page: Path) -> set[str]:
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Page:
    def __init__(self, path: Path, launcher: Path, folder: str) -> None:
        self.path, self.folder = path, folder
        self.environment = {name: value for name, value in os.environ.items() if "JAVA" not in name}
        self.environment["PATH"] = f"{launcher.parent}:{launcher.parent}/examples/jvm:{os.environ['PATH']}"
        self.checks = 0
        self.failures: list[str] = []

    def run(self, command: str) -> subprocess.CompletedProcess[str]:
        self.checks += 1
        return subprocess.run(["bash", "-c", command], cwd=self.folder, env=self.environment, text=True,
                              stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)

    def refresh(self, match: re.Match[str]) -> str:
        """The match, with the command's real output in place of a stale one."""
        if not can_run(match[1]):
            print(f"{self.path.name}: left out: {match[1]}")
            return match[0]
        shown, printed = match[2], without_line_numbers(self.run(match[1]).stdout)
        pattern = "(?:.*\n)*".join(map(re.escape, re.split(r"(?m)^\.\.\.\n", without_noise(shown))))
        if re.fullmatch(pattern, without_noise(printed)):
            return match[0]
        self.failures.append(f"{self.path.name}: `{match[1]}` now prints:\n{printed}")
        return match[0][:match.start(2) - match.start()] + printed + match[0][match.end(2) - match.start():]

    def check(self) -> str:
        text = BLOCK.sub(lambda block: SESSION.sub(self.refresh, block[0]), self.path.read_text())
        if "--edited" in sys.argv:
            return text
        for block in re.findall(r"(?s)```sh\n(.*?)```", text):
            for command in re.findall(r"(?m)^minispot (?:.*\\\n)*.*", block):
                if not command.endswith("&") and (done := self.run(command)).returncode != 0:
                    self.failures.append(f"{self.path.name}: `{command}` fails:\n{done.stdout}")
        for target, anchor in re.findall(r"\]\((?!http)([^)# ]*)(?:#([^) ]+))?\)", text):
            self.checks += 1
            linked = self.path.parent / target if target else self.path
            if not linked.exists() or (anchor and linked.suffix == ".md" and anchor not in anchors_of(linked)):
                self.failures.append(f"{self.path.name}: the link to {target}#{anchor} leads nowhere")
        for name, target in re.findall(r"\[`(?:\w+::)*(\w+)`\]\((\.\./\S+\.cpp)\)", text):
            self.checks += 1
            if (self.path.parent / target).exists() and name not in (self.path.parent / target).read_text():
                self.failures.append(f"{self.path.name}: {target} has no {name}")
        return GENERATED.sub(self.refresh, text)


def main() -> int:
    launcher, update = Path(sys.argv[1]).resolve(), "--update" in sys.argv
    checks, failures = 0, []
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]:
        with tempfile.TemporaryDirectory() as folder:
            for name in ("docs", "scripts", "runtime", "examples"):
                (Path(folder) / name).symlink_to(ROOT / name)
            page = Page(path, launcher, folder)
            fresh = page.check()
        if update:
            path.write_text(fresh)
        checks += page.checks
        failures += page.failures
    print(*failures, f"{checks} checks, {len(failures)} of them stale", sep="\n")
    return 1 if (failures and not update) or checks == 0 else 0


if __name__ == "__main__":
    sys.exit(main())
