"""Random machines, each a map from a path under the sysroot to that file's text."""

import random
from typing import Any

M, G = 1 << 20, 1 << 30
V1_UNLIMITED = 9223372036854771712
CONTROLLERS = ["cpuset", "cpu", "cpuacct", "memory", "pids"]
BASE_MOUNTS = ["20 1 0:20 / / rw,relatime - overlay overlay rw",
               "21 20 0:21 / /proc rw,nosuid - proc proc rw",
               "22 20 0:22 / /sys rw,nosuid shared:7 - sysfs sysfs rw"]
PATHS = ["/docker/3f9c1a", "/system.slice/app.service", "/ecs/task7/web",
         "/kubepods.slice/kubepods-burstable.slice/pod41.slice/cri-containerd-9d2e.scope"]


def cpu_list(count: int) -> str:
    return "0" if count == 1 else f"0-{count - 1}"


def host(cpus: int, memory: int, allowed: str = "", address_space: int = 0) -> dict[str, str]:
    """A machine with no cgroup file system."""
    limit = address_space or "unlimited"
    return {
        "proc/meminfo": f"MemTotal:       {memory // 1024} kB\nHugepagesize:       2048 kB\n",
        "proc/self/status": f"Cpus_allowed_list:\t{allowed or cpu_list(cpus)}\n",
        "proc/self/limits": f"Max address space         {limit:<20} {limit:<20} bytes     \n",
        "proc/self/mountinfo": "\n".join(BASE_MOUNTS) + "\n",
        "sys/devices/system/cpu/possible": cpu_list(cpus) + "\n",
        "sys/devices/system/cpu/online": cpu_list(cpus) + "\n",
    }


def arm64(page_kib: int) -> dict[str, str]:
    """The files that make any machine an Arm one."""
    return {"proc/sys/kernel/arch": "aarch64\n", "proc/self/smaps": f"KernelPageSize: {page_kib:>8} kB\n"}


def proc_cgroups(hierarchies: dict[str, int]) -> str:
    rows = [f"{name}\t{number}\t40\t1\n" for name, number in hierarchies.items()]
    return "#subsys_name\thierarchy\tnum_cgroups\tenabled\n" + "".join(rows)


def lineage(path: str) -> list[str]:
    """'/a/b' gives ['', '/a', '/a/b']."""
    parts = path.rstrip("/").split("/")
    return ["/".join(parts[:depth + 1]) for depth in range(len(parts))]


def add_v2(files: dict[str, str], path: str, levels: list[dict[str, Any]], mode: str = "ro") -> None:
    """levels holds the limits of the process's cgroup, then of its parent, and so on."""
    files["proc/cgroups"] = proc_cgroups(dict.fromkeys(CONTROLLERS, 0))
    files["proc/self/cgroup"] = f"0::{path}\n"
    files["proc/self/mountinfo"] += f"30 22 0:30 / /sys/fs/cgroup {mode},nosuid - cgroup2 cgroup2 rw,nsdelegate\n"
    for depth, folder in enumerate(reversed(lineage(path))):
        limits, at = levels[depth] if depth < len(levels) else {}, f"sys/fs/cgroup{folder}/"
        files[at + "cgroup.controllers"] = "cpuset cpu io memory pids\n"
        if folder or path == "/":  # The true root cgroup has no limit files.
            files[at + "cpu.max"] = f"{limits.get('quota', 'max')} {limits.get('period', 100000)}\n"
            weight = 1 + (limits["shares"] - 2) * 9999 // 262142 if "shares" in limits else 100
            files[at + "cpu.weight"] = f"{weight}\n"
            files[at + "memory.max"] = f"{limits.get('memory', 'max')}\n"


def add_v1(files: dict[str, str], path: str, levels: list[dict[str, Any]], bound: bool, hybrid: bool = False) -> None:
    """bound mounts the process's own cgroup at each controller's mount point, as Docker does."""
    mounts = {"cpuset": 2, "cpu,cpuacct": 3, "memory": 4, "pids": 5}
    files["proc/cgroups"] = proc_cgroups({c: n for names, n in mounts.items() for c in names.split(",")})
    files["proc/self/cgroup"] = "".join(f"{n}:{names}:{path}\n" for names, n in reversed(mounts.items()))
    root, mode = (path, "ro") if bound else ("/", "rw")
    lines = ["30 22 0:30 / /sys/fs/cgroup ro,nosuid - tmpfs tmpfs ro,mode=755"]
    if hybrid:
        files["proc/self/cgroup"] += f"0::{path}\n"
        lines.append("31 30 0:31 / /sys/fs/cgroup/unified rw,nosuid shared:10 - cgroup2 cgroup2 rw")
    lines += [f"{30 + n} 30 0:{30 + n} {root} /sys/fs/cgroup/{names} {mode},nosuid master:{n} "
              f"- cgroup cgroup rw,{names}" for names, n in mounts.items()]
    files["proc/self/mountinfo"] += "\n".join(lines) + "\n"
    for depth, folder in enumerate(reversed(lineage("/" if bound else path))):
        limits = levels[depth] if depth < len(levels) else {}
        cpu, memory = f"sys/fs/cgroup/cpu,cpuacct{folder}/", f"sys/fs/cgroup/memory{folder}/"
        inherited = min([V1_UNLIMITED] + [level["memory"] for level in levels[depth:] if "memory" in level])
        files[cpu + "cpu.cfs_quota_us"] = f"{limits.get('quota', -1)}\n"
        files[cpu + "cpu.cfs_period_us"] = f"{limits.get('period', 100000)}\n"
        files[cpu + "cpu.shares"] = f"{limits.get('shares', 1024)}\n"
        files[memory + "memory.limit_in_bytes"] = f"{limits.get('memory', V1_UNLIMITED)}\n"
        files[memory + "memory.use_hierarchy"] = "1\n"
        files[memory + "memory.stat"] = f"cache 0\nhierarchical_memory_limit {inherited}\n"


def random_memory(rng: random.Random, largest: int) -> int:
    edges = [64, 128, 248, 250, 256, 498, 500, 512, 1024, 1791, 1792, 2048, 4096, 8192, 16384, 65536, 131072, 262144]
    size = rng.choice(edges) * M if rng.random() < 0.5 else int(2 ** rng.uniform(26, 39.5))
    return min(size, largest) // 4096 * 4096


def random_limits(rng: random.Random, largest: int) -> dict[str, Any]:
    limits: dict[str, Any] = {}
    if rng.random() < 0.6:
        limits["period"] = rng.choice([100000, 100000, 100000, 50000, 1000000])
        limits["quota"] = int(limits["period"] * rng.choice([0.1, 0.5, 1, 1.001, 1.5, 2, 2.5, 4, 8, 9, 20, 70]))
    if rng.random() < 0.4:
        limits["shares"] = rng.choice([2, 102, 512, 1023, 1024, 1536, 2048, 4096, 10240])
    if rng.random() < 0.7:
        limits["memory"] = random_memory(rng, largest)
    return limits


def random_host(rng: random.Random, largest: int = 1024 * G) -> dict[str, str]:
    cpus = rng.choice([1, 2, 2, 3, 4, 6, 8, 9, 12, 16, 24, 32, 48, 64, 72, 96, 128, 192])
    allowed = rng.choice(["1", "0-1", "1,3-5", "0-2,4,6-7"]) if cpus >= 8 and rng.random() < 0.15 else ""
    address_space = rng.choice([2, 4, 9, 40]) * G if rng.random() < 0.05 else 0
    return host(cpus, random_memory(rng, largest), allowed, address_space)


def random_container(rng: random.Random, largest: int = 1024 * G) -> dict[str, str]:
    files, path = random_host(rng, largest), rng.choice(PATHS)
    own, parent = random_limits(rng, largest), random_limits(rng, largest)
    choices: list[list[dict[str, Any]]] = [[own], [own], [own], [{}, parent], [own, parent]]
    levels = rng.choice(choices)
    layout = rng.choice(["v2 private", "v2 private", "v2 host", "v1 bound", "v1 host"])
    if layout == "v2 private":
        add_v2(files, "/", levels)
    elif layout == "v2 host":
        add_v2(files, path, levels, rng.choice(["ro", "rw"]))
    else:
        add_v1(files, path, levels, bound=layout == "v1 bound", hybrid=rng.random() < 0.3)
    return files
