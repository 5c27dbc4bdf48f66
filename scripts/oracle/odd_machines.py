"""Containers with one or two of the oddities that public bug reports show."""

import random
import re

from machines import G, random_container

Files = dict[str, str]
MOUNTINFO, SELF, TABLE = "proc/self/mountinfo", "proc/self/cgroup", "proc/cgroups"


def rename(files: Files, old: str, new: str) -> None:
    for path in list(files):
        files[path.replace(old.lstrip("/"), new.lstrip("/"))] = files.pop(path)
    files[MOUNTINFO] = files[MOUNTINFO].replace(old, new)


def drop_row(rng: random.Random, files: Files) -> None:
    name = rng.choice(["cpuset", "cpu", "cpuacct", "memory", "pids"])
    files[TABLE] = re.sub(rf"(?m)^({name}\t.*)1\n", rng.choice(["", r"\g<1>0\n"]), files.get(TABLE, ""))


def drop_mount(rng: random.Random, files: Files) -> None:
    name = rng.choice(["cpuset", "memory", "pids", "cpuacct", "tmpfs"])
    files[MOUNTINFO] = "".join(line for line in files[MOUNTINFO].splitlines(True) if name not in line)


def drop_file(rng: random.Random, files: Files) -> None:
    name = rng.choice([TABLE, "cpu.max", "memory.max", "memory.stat", "use_hierarchy", "period_us", "cpu.weight",
                       "limit_in_bytes", "cgroup.controllers"])
    for path in [path for path in files if path.endswith(name)]:
        del files[path]


def garble_file(rng: random.Random, files: Files) -> None:
    limits = [path for path in files if re.search(r"\.max|quota_us|limit_in_bytes|hierarchy|shares|weight", path)]
    if limits:
        files[rng.choice(limits)] = rng.choice(["", "junk\n", "0\n", "-1\n", "max\n", "300000\n", "900000000 x\n"])


def fewer_controllers(rng: random.Random, files: Files) -> None:
    for path in files:
        if path.endswith("cgroup.controllers"):
            files[path] = rng.choice(["cpu memory\n", "memory pids\n", "cpuset cpu io\n", "\n"])


def second_mount(rng: random.Random, files: Files) -> None:
    lines = files[MOUNTINFO].splitlines(True)
    place = rng.choice(["/host/sys/fs/cgroup", "/sys/fs/cgroup/host", "/mnt"])
    copies = [re.sub(r"\S+ /sys/fs/cgroup", f"/ {place}", line) for line in lines if " - cgroup" in line]
    files[MOUNTINFO] = "".join(rng.choice([lines + copies, copies + lines]))


def other_mount_point(rng: random.Random, files: Files) -> None:
    old, new = rng.choice([("/sys/fs/cgroup", "/cgroup"), ("cgroup/cpu,cpuacct", "cgroup/cpuacct,cpu"),
                           ("cgroup/memory", "cgroup/mem-1"), ("/sys/fs/cgroup", "/sys/fs/cgroup/unified")])
    rename(files, old, new)


def odd_path(rng: random.Random, files: Files) -> None:
    leaf = files[SELF].split("\n")[0].rsplit("/", 1)[-1]
    if leaf:
        new = leaf + rng.choice([":a:b", r"\x2d1", "-", "@1"])
        rename(files, "/" + leaf, "/" + new)
        files[SELF] = files[SELF].replace(leaf, new)


def moved(rng: random.Random, files: Files) -> None:
    change = rng.choice(["{}/init", "/other{}", "/../../other", "/", "/..", "{}x"])
    files[SELF] = re.sub(r"(?m)(/.*)$", lambda path: change.format(path[1].rstrip("/")), files[SELF])
    if change == "{}/init":
        for path, text in list(files.items()):
            if match := re.fullmatch(r"(sys/fs/cgroup(?:/memory)?)/(memory.max|memory.limit_in_bytes)", path):
                files[f"{match[1]}/init/{match[2]}"] = rng.choice([text, f"{G // 2}\n"])


def joined(rng: random.Random, files: Files) -> None:
    if "rw,cpuset" in files[MOUNTINFO]:
        lines = [line for line in files[MOUNTINFO].splitlines(True) if "rw,cpuset" not in line]
        files[MOUNTINFO] = "".join(lines).replace("rw,memory", "rw,cpuset,memory")
        files[SELF] = re.sub(r"\d+:cpuset:.*\n", "", files[SELF]).replace(":memory:", ":cpuset,memory:")


def odd_container(rng: random.Random) -> Files:
    files = random_container(rng)
    oddities = [drop_row, drop_mount, drop_file, garble_file, fewer_controllers, second_mount, other_mount_point,
                odd_path, moved, moved, joined]
    for oddity in rng.sample(oddities, rng.choice([1, 1, 1, 2])):
        oddity(rng, files)
    return files
