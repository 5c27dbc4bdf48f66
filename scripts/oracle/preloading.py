"""Shows a real JDK the machine that a sysroot describes, through preload.c."""

import re
import subprocess
from functools import cache, partial
from pathlib import Path

import jdks

FILESYSTEM_MAGIC = {"cgroup2": 0x63677270, "cgroup": 0x27E0EB, "tmpfs": 0x1021994, "sysfs": 0x62656572}


@cache
def library(arch: str) -> Path:
    source, built = Path(__file__).with_name("preload.c"), jdks.CACHE / f"minispot-preload-{arch}.so"
    if not built.exists() or built.stat().st_mtime < source.stat().st_mtime:
        jdks.CACHE.mkdir(parents=True, exist_ok=True)
        compiler = "aarch64-linux-gnu-gcc" if arch == "arm64" else "cc"
        subprocess.run([compiler, "-O2", "-shared", "-fPIC", "-o", str(built), str(source), "-ldl"], check=True)
    return built


def count_cpus(cpu_list: str) -> int:
    ranges = [part.split("-") for part in cpu_list.strip().split(",")]
    return sum(int(ends[-1]) - int(ends[0]) + 1 for ends in ranges)


def last_match(sysroot: Path, path: str, pattern: str, default: str = "0") -> str:
    file = sysroot / path
    matches = re.findall(pattern, file.read_text(), re.MULTILINE) if file.exists() else []
    return str(matches[-1]) if matches else default


def variables_of(sysroot: Path) -> dict[str, str]:
    """What the library needs to know of the sysroot's machine."""
    find = partial(last_match, sysroot)
    filesystem = find("proc/self/mountinfo", r"^(?:\S+ ){4}/sys/fs/cgroup .* - (\S+)", "sysfs")
    values = {
        "ORACLE_SYSROOT": sysroot.resolve(),
        "ORACLE_CPUS_POSSIBLE": count_cpus(find("sys/devices/system/cpu/possible", r"\S+")),
        "ORACLE_CPUS_ONLINE": count_cpus(find("sys/devices/system/cpu/online", r"\S+")),
        "ORACLE_CPUS_ALLOWED": count_cpus(find("proc/self/status", r"^Cpus_allowed_list:\s*(\S+)")),
        "ORACLE_MEMORY": int(find("proc/meminfo", r"^MemTotal:\s*(\d+)")) * 1024,
        "ORACLE_ADDRESS_SPACE": find("proc/self/limits", r"^Max address space\s+(\d+)"),
        "ORACLE_CGROUP_MAGIC": FILESYSTEM_MAGIC.get(filesystem, 0),
    }
    return {name: str(value) for name, value in values.items()}


def invocation(jdk: jdks.Jdk, sysroot: Path) -> tuple[list[str], dict[str, str]]:
    """The command and the variables that start a JVM on the sysroot's machine."""
    variables = variables_of(sysroot)
    if jdk.arch == "amd64":
        return [str(jdks.java(jdk))], variables | {"LD_PRELOAD": str(library(jdk.arch))}
    page_size = int(last_match(sysroot, "proc/self/smaps", r"^KernelPageSize:\s*(\d+)", "4")) * 1024
    preload = f"LD_PRELOAD={library(jdk.arch)}"
    return [*jdks.emulator(jdk), "-p", str(page_size), "-E", preload, str(jdks.java(jdk))], variables
