#!/usr/bin/env python3
"""scripts/pretend.py FOLDER COMMAND... runs a command, such as a real java, as if on a captured machine.

A preloaded library answers the command's questions about CPUs, memory and cgroups from the folder. It limits nothing.
"""

import os
import sys
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.append(str(Path(__file__).resolve().parents[1] / "scripts/oracle"))
import preloading  # noqa: E402


def main(arguments: list[str]) -> None:
    if len(arguments) < 2:
        sys.exit(__doc__)
    folder, command = Path(arguments[0]), arguments[1:]
    if not (folder / "sys/devices/system/cpu/online").exists():
        sys.exit(f"{folder} is no capture: it has no sys/devices/system/cpu/online. `minispot capture` makes one.")
    variables = preloading.variables_of(folder) | {"LD_PRELOAD": str(preloading.library("amd64"))}
    try:
        os.execvpe(command[0], command, os.environ | variables)
    except OSError as error:
        sys.exit(f"cannot run {command[0]}: {error.strerror}")


if __name__ == "__main__":
    main(sys.argv[1:])
