"""Shows a real JDK the machine that a sysroot describes, through workbench/diff/pretend.c."""

import re
import subprocess
from functools import cache
from pathlib import Path

import jdks


@cache
def library(arch: str) -> Path:
    source = Path(__file__).resolve().parents[2] / "workbench/diff/pretend.c"
    built = jdks.CACHE / f"minispot-pretend-{arch}.so"
    if not built.exists() or built.stat().st_mtime < source.stat().st_mtime:
        jdks.CACHE.mkdir(parents=True, exist_ok=True)
        compiler = "aarch64-linux-gnu-gcc" if arch == "arm64" else "cc"
        subprocess.run([compiler, "-O2", "-shared", "-fPIC", "-o", str(built), str(source), "-ldl"], check=True)
    return built


def variables_of(sysroot: Path) -> dict[str, str]:
    return {"MINISPOT_SYSROOT": str(sysroot.resolve())}


def page_size_of(sysroot: Path) -> int:
    smaps = sysroot / "proc/self/smaps"
    sizes = re.findall(r"^KernelPageSize:\s*(\d+)", smaps.read_text() if smaps.exists() else "", re.MULTILINE)
    return int(sizes[-1] if sizes else 4) * 1024


def invocation(jdk: jdks.Jdk, sysroot: Path) -> tuple[list[str], dict[str, str]]:
    """The command and the variables that start a JVM on the sysroot's machine."""
    variables = variables_of(sysroot)
    if jdk.arch == "amd64":
        return [str(jdks.java(jdk))], variables | {"LD_PRELOAD": str(library(jdk.arch))}
    preload = f"LD_PRELOAD={library(jdk.arch)}"
    return [*jdks.emulator(jdk), "-p", str(page_size_of(sysroot)), "-E", preload, str(jdks.java(jdk))], variables
