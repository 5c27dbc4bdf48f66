"""The real JDKs that minispot is compared with, and how to show one another machine."""

import os
import re
import subprocess
from functools import cache
from pathlib import Path

RELEASES = {8: "8.0.472", 11: "11.0.30", 17: "17.0.18", 21: "21.0.10", 25: "25.0.2"}
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "minispot-oracle"
FILESYSTEM_MAGIC = {"cgroup2": 0x63677270, "cgroup": 0x27E0EB, "tmpfs": 0x1021994, "sysfs": 0x62656572}


@cache
def java(release: int) -> Path:
    """The java launcher of a release, installed from conda-forge on first use."""
    home = CACHE / f"jdk-{RELEASES[release]}"
    if not (home / "bin/java").exists():
        subprocess.run(["micromamba", "create", "-y", "-q", "--no-deps", "-p", str(home), "-c", "conda-forge",
                        f"openjdk={RELEASES[release]}"], check=True, stdout=subprocess.DEVNULL)
    return home / "bin/java"


@cache
def preload() -> Path:
    source, library = Path(__file__).with_name("preload.c"), CACHE / "minispot-preload.so"
    if not library.exists() or library.stat().st_mtime < source.stat().st_mtime:
        CACHE.mkdir(parents=True, exist_ok=True)
        subprocess.run(["cc", "-O2", "-shared", "-fPIC", "-o", str(library), str(source), "-ldl"], check=True)
    return library


def count_cpus(cpu_list: str) -> int:
    ranges = [part.split("-") for part in cpu_list.strip().split(",")]
    return sum(int(ends[-1]) - int(ends[0]) + 1 for ends in ranges)


def environment(sysroot: Path) -> dict[str, str]:
    """The variables that make a JVM see the sysroot's machine."""

    def find(path: str, pattern: str, default: str = "0") -> str:
        file = sysroot / path
        matches = re.findall(pattern, file.read_text(), re.MULTILINE) if file.exists() else []
        return str(matches[-1]) if matches else default

    filesystem = find("proc/self/mountinfo", r"^(?:\S+ ){4}/sys/fs/cgroup .* - (\S+)", "sysfs")
    values = {
        "LD_PRELOAD": preload(),
        "ORACLE_SYSROOT": sysroot.resolve(),
        "ORACLE_CPUS_POSSIBLE": count_cpus(find("sys/devices/system/cpu/possible", r"\S+")),
        "ORACLE_CPUS_ONLINE": count_cpus(find("sys/devices/system/cpu/online", r"\S+")),
        "ORACLE_CPUS_ALLOWED": count_cpus(find("proc/self/status", r"^Cpus_allowed_list:\s*(\S+)")),
        "ORACLE_MEMORY": int(find("proc/meminfo", r"^MemTotal:\s*(\d+)")) * 1024,
        "ORACLE_ADDRESS_SPACE": find("proc/self/limits", r"^Max address space\s+(\d+)"),
        "ORACLE_CGROUP_MAGIC": FILESYSTEM_MAGIC.get(filesystem, 0),
    }
    return {name: str(value) for name, value in values.items()}
