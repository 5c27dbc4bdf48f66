"""The gdb side of scripts/tour: the stops, and commands for looking at flags."""

import linecache
import os
import re
import sys
import textwrap
from collections.abc import Iterator
from typing import Any

import gdb

sys.dont_write_bytecode = True
sys.path.insert(0, os.path.dirname(__file__))
from tour_stops import STOPS  # noqa: E402

SETTINGS = [
    "set confirm off", "set pagination off", "set print thread-events off", "set print frame-arguments none",
    # The VM handles these itself: polls that fault, suspension, and closed pipes.
    "handle SIGSEGV SIGUSR2 SIGPIPE SIGXFSZ SIGQUIT nostop noprint pass",
    # `step` stays in the boot: out of libraries, and out of the bookkeeping of logs and reasons.
    "skip -rfunction ^(std|boost|fmt|spdlog|__gnu_cxx)::", "skip -gfile /usr/include/*/*/*",
    "skip -gfile /usr/include/*/*/*/*", "skip -rfunction ^minispot::(Timeline|Text|Log|FlagScope|Flags)::",
    "skip -rfunction ^minispot::(flag_value|format)<",
]
ORIGINS = {"DEFAULT": "default", "COMMAND_LINE": "command line", "ENVIRON_VAR": "environment",
           "CONFIG_FILE": "config file", "ERGONOMIC": "ergonomic"}


def say(label: str, text: str) -> None:
    print(textwrap.fill(text, 80, initial_indent=f"  {label}", subsequent_indent=" " * (2 + len(label))))


def flag_names() -> list[str]:
    return [str(field.name).split("::")[-1] for field in gdb.lookup_type("minispot::FlagId").fields()][:-1]


def checked_flag_name(name: str) -> str:
    if name not in flag_names():
        raise gdb.GdbError(f"No modelled flag is called '{name}'. docs/flags.md lists them.")
    return name


def describe_flag(flags: gdb.Value, name: str) -> str:
    state = flags["_states"]["_M_elems"][flag_names().index(name)]
    origin = ORIGINS[str(state["origin"]).split("::")[-1]]
    if origin == "ergonomic" and state["was_on_command_line"]:
        origin = "command line, ergonomic"
    value = flags[name]
    is_size = str(value.type).endswith(("size_t", "uint64_t")) and 1 << 20 <= int(value) < 1 << 63
    return f"{name} = {value}{f' ({int(value) / 2**20:g} MiB)' if is_size else ''} {{{origin}}}"


class FlagsPrinter:
    """Shows a Flags as the flags that something has set."""

    def __init__(self, flags: gdb.Value) -> None:
        self.flags = flags

    def to_string(self) -> str:
        lines = (describe_flag(self.flags, name) for name in flag_names())
        return "\n".join(line for line in lines if not line.endswith("{default}")) or "Every flag has its default."


class TourStop(gdb.Breakpoint):
    def __init__(self, number: int) -> None:
        self.place = number
        function = STOPS[number].function
        super().__init__(function=function if function == "main" else f"minispot::{function}", internal=True)
        self.silent = True

    def arrive(self) -> None:
        self.enabled = False
        stop = STOPS[self.place]
        print(f"\nStop {self.place + 1} of {len(STOPS)}: {stop.function}")
        say("", stop.story)
        say("In HotSpot: ", stop.hotspot)
        say("Try:        ", stop.worth_printing)
        print()
        gdb.execute("frame")


class FlagWrite(gdb.Breakpoint):
    def __init__(self, name: str) -> None:
        self.name = name
        super().__init__(function="minispot::Flags::set_origin")
        self.silent = True

    def stop(self) -> bool:
        """The new value is in place by now. A flag that is only recognised has no `flag` in its frame."""
        frame: Any = gdb.newest_frame().older()
        has_field = any(symbol.name == "flag" for symbol in frame.block())
        return has_field and str(frame.read_var("flag")).endswith("::" + self.name)

    def arrive(self) -> None:
        frame: Any = gdb.newest_frame().older()
        origin = ORIGINS[str(frame.read_var("origin")).split("::")[-1]]
        print(f"\n{self.name} is set to {frame.read_var('this').dereference()[self.name]} ({origin})")
        while frame.name().startswith("minispot::Flags::"):
            frame = frame.older()
        frame.select()
        gdb.execute("frame")


def at_opening_line() -> bool:
    place: Any = gdb.selected_frame().find_sal()
    line = linecache.getline(place.symtab.fullname(), place.line) if place.symtab else ""
    return bool(re.fullmatch(r"(\S.*|\s+[\w:]+&? \w+)\)( const)? \{\n", line))


class NextStop(gdb.Command):
    """Runs to the next stop of the tour. Enter does it again."""

    def invoke(self, argument: str, from_tty: bool) -> None:
        if gdb.selected_inferior().pid == 0:
            raise gdb.GdbError("The tour is over. `quit` leaves gdb.")
        gdb.execute("continue")
        # gdb may stop on a function's opening line, before its arguments are in place.
        if gdb.selected_inferior().pid != 0 and at_opening_line():
            gdb.execute("next")


class FlagCommand(gdb.Command):
    def complete(self, text: str, word: str) -> Iterator[str]:
        return (name for name in flag_names() if name.startswith(word or ""))


class ShowFlag(FlagCommand):
    """flag [NAME] prints a flag with its origin, or else every flag that something has set."""

    def invoke(self, argument: str, from_tty: bool) -> None:
        payload = gdb.parse_and_eval("minispot::vm_flags").referenced_value()["_M_payload"]
        if not payload["_M_engaged"]:
            raise gdb.GdbError("There are no flags until Threads::create_vm has begun.")
        flags = payload["_M_payload"]["_M_value"]
        print(describe_flag(flags, checked_flag_name(argument)) if argument else FlagsPrinter(flags).to_string())


class BreakFlag(FlagCommand):
    """break-flag NAME stops in the rule or option that writes the flag."""

    def invoke(self, argument: str, from_tty: bool) -> None:
        FlagWrite(checked_flag_name(argument))


def on_stop(event: object) -> None:
    for point in getattr(event, "breakpoints", []):
        if isinstance(point, (TourStop, FlagWrite)):
            point.arrive()


def find_printer(value: gdb.Value) -> FlagsPrinter | None:
    plain = value.referenced_value() if value.type.code == gdb.TYPE_CODE_REF else value
    return FlagsPrinter(plain) if plain.type.strip_typedefs().tag == "minispot::Flags" else None


for setting in SETTINGS:
    gdb.execute(setting, to_string=True)
NextStop("next-stop", gdb.COMMAND_RUNNING)
ShowFlag("flag", gdb.COMMAND_DATA)
BreakFlag("break-flag", gdb.COMMAND_BREAKPOINTS)
gdb.execute("alias ns = next-stop")
gdb.pretty_printers.append(find_printer)
gdb.events.stop.connect(on_stop)
for index in range(len(STOPS)):
    TourStop(index)
print("next-stop (or ns) goes on; flag [NAME] shows flags; break-flag NAME stops at a write.")
gdb.execute("run")
