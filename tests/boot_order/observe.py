"""Watches a VM from outside. The same functions watch java, for the recordings, and minispot, in the test."""

import os
import re
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.dont_write_bytecode = True
sys.path += [str(ROOT / "scripts"), str(ROOT / "scripts/oracle")]

# With these options, nothing that is compared depends on the machine.
OPTIONS = ["-XX:ActiveProcessorCount=4", "-XX:MaxRAM=2g", "-Xmx64m"]
COLLECTORS = ["G1", "Parallel", "Serial"]
LOGGED_TAGS = ["os", "os+container", "gc+init", "gc+heap", "pagesize"]
INCIDENTAL = "shared library load|process ID|^Version: "  # These lines tell of one installation, or of one run.
ENVIRONMENT = {name: value for name, value in os.environ.items() if "JAVA" not in name}


def arguments(collector: str, *more: str) -> list[str]:
    return [*OPTIONS, f"-XX:+Use{collector}GC", *more, "-version"]


def run(command: list[str]) -> str:
    def allow_few_files() -> None:
        """There must be a limit to raise."""
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))

    # A shell's background job ignores SIGINT, and a VM leaves an ignored signal alone.
    return subprocess.run(["env", "--default-signal", *command], env=ENVIRONMENT, preexec_fn=allow_few_files,
                          check=True, text=True, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, timeout=300).stdout


def kernel_events(vm: list[str], collector: str) -> list[str]:
    """The signals taken, the limits changed and the threads started, each when it first happens."""
    with tempfile.TemporaryDirectory() as folder:
        trace = Path(folder, "trace")
        run(["strace", "-f", "-qq", "-o", str(trace), "-e", "signal=none",
             "-e", "trace=rt_sigaction,prlimit64,clone,clone3,prctl", *vm, *arguments(collector)])
        text = trace.read_text()
    names = dict(re.findall(r'(?m)^(\d+) +prctl\(PR_SET_NAME, "(.*?)"', text))
    events = []
    for line in text.splitlines():
        if taken := re.search(r"rt_sigaction\((SIG[A-Z]+\d?), \{sa_handler=0x", line):
            events.append(f"signal {taken[1]}")
        elif changed := re.search(r"prlimit64\(0, (\w+), \{", line):
            events.append(f"limit {changed[1]}")
        elif started := re.search(r"clone3?(?:\(| resumed>).* = (\d+)$", line):
            events.append(f"thread {names.get(started[1], '(no name)').strip()}")
    return list(dict.fromkeys(events))


def log_lines(vm: list[str], collector: str) -> list[str]:
    """What the VM logs in the sample container, each line once, without its addresses."""
    selections = ",".join(f"{tags}=trace" for tags in LOGGED_TAGS)
    text = run([str(ROOT / "scripts/pretend.py"), str(ROOT / "docs/samples/container"), *vm,
                f"-XX:+Use{collector}GC", f"-Xlog:{selections}::level,tags", "-version"])
    lines = re.findall(r"(?m)^\[(\w+) *\]\[([\w,]+) *\] (.*)", text)
    return list(dict.fromkeys(f"[{level}][{tags}] {re.sub('0x[0-9a-f]+', '0x', line).strip()}"
                              for level, tags, line in lines if not re.search(INCIDENTAL, line)))
