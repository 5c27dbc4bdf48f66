"""The real JDKs that minispot is compared with. Each is installed on first use."""

import os
import re
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "minispot-oracle"
BUILD_TABLE = Path(__file__).resolve().parents[2] / "flags/releases/builds.inc"
CONDA_NAMES = {"11.0.9": "11.0.9.1"}


class Jdk(NamedTuple):
    """A row of the build table, on one architecture. Only Debian has builds for arm64."""

    name: str
    vendor: str
    is_meant_by_feature: bool
    arch: str = "amd64"

    def version(self) -> tuple[int, int]:
        numbers = [int(number) for number in re.findall(r"\d+", self.name)]
        return numbers[0], numbers[-1]

    def feature(self) -> int:
        return self.version()[0]

    def cache_key(self) -> str:
        if self.vendor == "Debian":
            return f"debian-{self.name}-{self.arch}"
        return CONDA_NAMES.get(self.name, self.name.replace("u", ".0."))

    def root(self) -> Path:
        if self.vendor == "Debian":
            return CACHE / f"debian-{self.feature()}-{self.arch}"
        return CACHE / f"jdk-{self.cache_key()}"


def builds(arch: str = "amd64") -> list[Jdk]:
    rows = re.findall(r'^\{"(.+?)", +"(.+?)"(.*)\}', BUILD_TABLE.read_text(), re.MULTILINE)
    return [Jdk(name, vendor, bool(rest), arch) for name, vendor, rest in rows if arch == "amd64" or vendor == "Debian"]


def named(name: str, arch: str = "amd64") -> Jdk:
    """Takes a build's name, or a feature release such as 17."""
    for jdk in builds(arch):
        if name == jdk.name or (name == str(jdk.feature()) and (jdk.is_meant_by_feature or arch == "arm64")):
            return jdk
    raise SystemExit(f"{BUILD_TABLE.name} has no build {name} for {arch}")


def quietly(*command: object, cwd: str | None = None) -> str:
    done = subprocess.run([str(word) for word in command], cwd=cwd, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"{command[0]} failed:\n{done.stdout}{done.stderr}")
    return done.stdout + done.stderr


def apt_for_unstable(arch: str) -> list[str]:
    """An apt that sees Debian unstable alone, and leaves this machine's packages as they are."""
    state = CACHE / f"apt-{arch}"
    for folder in ("lists/partial", "archives/partial", "none"):
        (state / folder).mkdir(parents=True, exist_ok=True)
    mirror = re.findall(r"^URIs: (\S+)", Path("/etc/apt/sources.list.d/debian.sources").read_text(), re.MULTILINE)[0]
    keyring = "/usr/share/keyrings/debian-archive-keyring.gpg"
    (state / "sources.list").write_text(f"deb [signed-by={keyring}] {mirror} sid main\n")
    (state / "status").touch()
    settings = {"APT::Architecture": arch, "APT::Architectures::": arch, "Dir::Cache": state,
                "Dir::State::lists": state / "lists", "Dir::State::status": state / "status",
                "Dir::Etc::sourcelist": state / "sources.list", "Dir::Etc::sourceparts": state / "none"}
    apt = ["apt-get", *(f"-o{key}={value}" for key, value in settings.items())]
    quietly(*apt, "update")
    return apt


def unpack_from_debian(jdk: Jdk, launcher: Path) -> None:
    """Unpacks the JRE beside the C library that it was built for."""
    root = jdk.root()
    shutil.rmtree(root, ignore_errors=True)
    with tempfile.TemporaryDirectory() as folder:
        quietly(*apt_for_unstable(jdk.arch), "download", f"openjdk-{jdk.feature()}-jre-headless", "libc6",
                "libstdc++6", "libgcc-s1", "zlib1g", cwd=folder)
        for package in Path(folder).glob("*.deb"):
            quietly("dpkg-deb", "-x", package, root)
    (root / "lib").symlink_to("usr/lib")
    for link in [path for path in root.rglob("*") if path.is_symlink() and path.readlink().is_absolute()]:
        target = root / link.readlink().relative_to("/")
        link.unlink()
        link.symlink_to(target)
    if jdk.arch == "amd64":
        libraries = root / "usr/lib/x86_64-linux-gnu"
        quietly("patchelf", "--set-interpreter", libraries / "ld-linux-x86-64.so.2", launcher)
        for file in [launcher, *root.rglob("libj[lv][im].so"), *libraries.glob("libstdc++.so.6.*")]:
            quietly("patchelf", "--add-rpath", libraries, "--force-rpath", file)
    version = re.findall(r'version "([0-9._]+)', quietly(*emulator(jdk), launcher, "-version"))[0]
    (root / "version").write_text(".".join(version.replace("1.8.0_", "8u").split(".")[:3]))


def emulator(jdk: Jdk) -> list[str]:
    return ["/usr/bin/qemu-aarch64", "-cpu", "neoverse-n1", "-L", str(jdk.root())] if jdk.arch == "arm64" else []


@cache
def java(jdk: Jdk) -> Path:
    root = jdk.root()
    if jdk.vendor != "Debian":
        if not (root / "bin/java").exists():
            quietly("micromamba", "create", "-y", "-q", "--no-deps", "-p", root, "-c", "conda-forge",
                    f"openjdk=={jdk.cache_key()}")
        return root / "bin/java"
    home = root / f"usr/lib/jvm/java-{jdk.feature()}-openjdk-{jdk.arch}"
    launcher = home / ("jre/bin/java" if jdk.feature() == 8 else "bin/java")
    if not (root / "version").exists():
        unpack_from_debian(jdk, launcher)
    version = (root / "version").read_text()
    if jdk.name not in (version, f"{version}.0.0"):
        raise SystemExit(f"Debian now has {version}, not {jdk.name}. Bring {BUILD_TABLE.name} up to date.")
    return launcher
