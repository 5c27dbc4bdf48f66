#!/usr/bin/env python3
"""Compiles the JVM's class library, tests and benchmark into the jars that the repository keeps.

    scripts/java_classes.py [JAR...]    rebuilds those whose source has changed, or those named
    scripts/java_classes.py --check     fails unless every jar matches its source

The jars are kept so that building and testing need no JDK. Each records a digest of its source, and the javac
that made it. The check compares the digest. If that release of javac is at hand, it also compiles the source
and compares the classes. JAVAC_17 and the like name a javac that is not the one on the PATH.
"""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import NamedTuple, Optional

ROOT = Path(__file__).resolve().parents[1]


class Jar(NamedTuple):
    path: str
    folder: str
    javac: int
    options: tuple[str, ...] = ()


JARS = [
    # The library is java.base itself, so it is compiled against nothing.
    Jar("examples/jvm/library.jar", "examples/jvm/library", 17, ("--system", "none", "-XDstringConcat=inline")),
    Jar("tests/examples/jvm/java8.jar", "tests/examples/jvm/java8", 17, ("--release", "8", "-g")),
    Jar("tests/examples/jvm/java17.jar", "tests/examples/jvm/java17", 17),
    Jar("tests/examples/jvm/java25.jar", "tests/examples/jvm/java25", 25),
    Jar("tests/benchmarks/jvm/benchmark.jar", "tests/benchmarks/jvm", 17),
]


def sources(jar: Jar) -> list[Path]:
    return sorted((ROOT / jar.folder).rglob("*.java"))


def stamp(jar: Jar) -> bytes:
    digest = hashlib.sha256(repr(jar.options).encode())
    for path in sources(jar):
        digest.update(f"{path.relative_to(ROOT)}\0{path.read_text('utf-8')}\0".encode())
    return f"javac {jar.javac}, source {digest.hexdigest()}".encode()


def find_javac(release: int) -> Optional[str]:
    javac = shutil.which(os.environ.get(f"JAVAC_{release}", "javac"))
    version = subprocess.run([javac, "-version"], capture_output=True, text=True).stdout if javac else ""
    return javac if re.match(rf"javac {release}\b", version) else None


def compiled(jar: Jar, javac: str) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        command = [javac, "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d", folder, *jar.options]
        run = subprocess.run([*command, *map(str, sources(jar))], capture_output=True, text=True)
        if run.returncode != 0:
            sys.exit(run.stderr)
        return {str(path.relative_to(folder)): path.read_bytes() for path in sorted(Path(folder).rglob("*.class"))
                if path.name != "module-info.class"}


def stored(jar: Jar) -> tuple[bytes, dict[str, bytes]]:
    if not (ROOT / jar.path).exists():
        return b"", {}
    with zipfile.ZipFile(ROOT / jar.path) as archive:
        return archive.comment, {name: archive.read(name) for name in archive.namelist()}


def rebuild(jar: Jar) -> None:
    javac = find_javac(jar.javac)
    if javac is None:
        sys.exit(f"{jar.path} needs javac {jar.javac}: put it on the PATH, or name it in JAVAC_{jar.javac}")
    classes = compiled(jar, javac)
    with zipfile.ZipFile(ROOT / jar.path, "w") as archive:
        archive.comment = stamp(jar)
        for name, content in classes.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
    print(f"{jar.path}: {len(classes)} classes")


def check(jar: Jar) -> bool:
    recorded, classes = stored(jar)
    javac = find_javac(jar.javac)
    matches = recorded == stamp(jar) and (javac is None or classes == compiled(jar, javac))
    how = "compiled again" if javac else f"by its digest only, for want of javac {jar.javac}"
    print(f"{jar.path}: " + (f"matches its source ({how})" if matches else f"is stale: run {sys.argv[0]} {jar.path}"))
    return matches


def main(arguments: list[str]) -> int:
    if arguments == ["--check"]:
        return 0 if all([check(jar) for jar in JARS]) else 1
    if not set(arguments) <= {jar.path for jar in JARS}:
        sys.exit(__doc__)
    for jar in JARS:
        if jar.path in arguments or (not arguments and stored(jar)[0] != stamp(jar)):
            rebuild(jar)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
