"""Running one case on a JDK and on minispot, and what counts as agreement."""

import hashlib
import json
import re
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

import jdks
import preloading
from suites import Case

REQUIRED = set(Path(__file__).with_name("required-flags.txt").read_text().split())
PRINT = ["-XX:+PrintFlagsFinal", "-version"]
# Marked ergonomic, but decided by the real processor, the real kernel or an archive.
NOT_REQUIRED = re.compile(r"AOT\w+|IntelJccErratumMitigation|THPStackMitigation|UseFastUnorderedTimeStamps|"
                          r"X86ICacheSync|ArchiveClassesAtExit|SharedArchiveFile")
WARNING = re.compile(r"(?:VM warning: |\[warning\](?:\[[^]]*\])* )(.+)")
FLAG_LINE = re.compile(r"^ *\w+ (\w+) +:?= .*\{.*\} *$", re.MULTILINE)
# Failures past argument processing, or of the machine that runs the JDK: such a case is skipped.
OUT_OF_SCOPE = re.compile(r"hs_err|GC triggered before|no space to run compilers|Could not reserve|"
                          r"java\.lang\.(?!module\.|RuntimeException|IllegalArgument|ExceptionInInit)|"
                          r"Failed to (commit|allocate|reserve)(?! (shared|large))")
# Lines that minispot words for itself, and advice about the real machine or class data sharing.
NOT_COMPARED = re.compile(r"^(Error: (Could not create|A fatal)|Error occurred|Did you mean|\[Global flags|"
                          r"openjdk version)|Runtime Environment|Server VM (\(|Zulu)|Sharing is|[Ss]hared spaces|"
                          r"CDS|\[cds|\[aot|mappings|max_map_count|limit could lead|\*{5}|Consider |shmem_enabled|"
                          r"^at |^\[ +\]$|^\.\.\. \d+ more|ExceptionInInit|the shared archive file|archive file's|"
                          r"^\[.*\[info *\]|\[jfr,start\]|^(Started r|R)ecording \d|^Use jcmd|^/.*\.jfr$")


class Answer(NamedTuple):
    status: int
    text: str

    def flags(self) -> dict[str, str]:
        return {match[1]: match[0].rstrip() for match in FLAG_LINE.finditer(self.text)}

    def required_flags(self) -> set[str]:
        return {name for name, line in self.flags().items()
                if name in REQUIRED or ("ergonomic}" in line and not NOT_REQUIRED.fullmatch(name))}

    def messages(self) -> list[str]:
        """The warnings and errors, without the VM's name or log decorations."""
        text = re.sub("Error: Could not create|Error occurred during", r"\n\g<0>", FLAG_LINE.sub("", self.text))
        text = re.sub(r"(?m)^Caused by: |(?<=able to write to file )(\S+) .*", lambda match: match[1] or "", text)
        # Java lists these in another order on each run.
        text = re.sub(r"(?<=incubator modules: ).*", lambda match: ", ".join(sorted(match[0].split(", "))), text)
        lines = [line.strip() for line in text.split("\n")]
        return [re.sub(r"^(OpenJDK 64-Bit Server VM warning: |(\[[^]]*\])+ )", "", line)
                for line in lines if line and not NOT_COMPARED.search(line)]


def lay_out(case: Case, folder: Path) -> None:
    files = {f"root/{path}": text for path, text in case["machine"].items()} | case.get("files", {})
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(text.encode())


def run(command: list[str], folder: Path, env: dict[str, str]) -> Answer:
    try:
        done = subprocess.run(command, cwd=folder, env=env, stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
    except subprocess.TimeoutExpired:
        return Answer(-1, "timed out")
    return Answer(done.returncode, (done.stdout + b"\n" + done.stderr).decode(errors="replace"))


def arch_of(case: Case) -> str:
    return "arm64" if "proc/sys/kernel/arch" in case["machine"] else "amd64"


def our_answer(case: Case, folder: Path, minispot: Path, edit: str = "") -> Answer:
    command = [str(minispot), "flags", "--jdk", case["jdk"] + edit, "--sysroot", "root", "--", *case["args"], *PRINT]
    return run(command, folder, case.get("env", {}))


def real_answer(case: Case, folder: Path) -> Answer:
    jdk = jdks.named(case["jdk"], arch_of(case))
    key = json.dumps([jdk.cache_key(), case], sort_keys=True)
    cached = jdks.CACHE / "answers" / hashlib.sha256(key.encode()).hexdigest()
    if cached.exists():
        return Answer(**json.loads(cached.read_text()))
    command, env = preloading.invocation(jdk, folder / "root")
    answer = run([*command, *case["args"], *PRINT], folder, env | case.get("env", {}))
    if answer.status in (0, 1):
        cached.parent.mkdir(exist_ok=True)
        cached.write_text(json.dumps(answer._asdict()))
    return answer


def answers(case: Case, minispot: Path) -> tuple[Answer, Answer] | None:
    """The JDK's and minispot's. None where the JDK gives no usable one, or refuses for what is not checked."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        lay_out(case, folder)
        real = real_answer(case, folder)
        if real.status not in (0, 1) or OUT_OF_SCOPE.search(FLAG_LINE.sub("", real.text)):
            return None
    with tempfile.TemporaryDirectory() as name:  # Java may have left files in the other.
        lay_out(case, Path(name))
        ours = our_answer(case, Path(name), minispot)
    depends_on_the_unseen = real.status == 1 and ours.status == 0 and "not checked: With" in ours.text
    return None if depends_on_the_unseen else (real, ours)


def differences(real: Answer, ours: Answer) -> list[str]:
    if real.status != ours.status:
        return [f"exit status: java {real.status}, minispot {ours.status}",
                *(f"java says: {line}" for line in real.messages()),
                *(f"minispot says: {line}" for line in ours.messages()[:3])]
    found = [f"missing message: {line}" for line in real.messages() if line not in ours.text]
    if real.status == 0:
        theirs, mine = real.flags(), ours.flags()
        found += [f"java does not say: {line}" for line in WARNING.findall(ours.text) if line not in real.text]
        for name in sorted(real.required_flags() | mine.keys()):
            if theirs.get(name) != mine.get(name):
                found += [f"java     {theirs.get(name, f'has no {name}')}",
                          f"minispot {mine.get(name, f'has no {name}')}"]
    return found
