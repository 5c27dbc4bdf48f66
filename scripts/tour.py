"""The gdb side of scripts/tour: the stops, and commands for looking at flags."""

import json
import linecache
import os
import re
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Optional

import gdb

sys.dont_write_bytecode = True
sys.path.insert(0, os.path.dirname(__file__))
from steps import ROOT, STEPS  # noqa: E402
from tour_methods import install_methods  # noqa: E402
from tour_values import (Flag, flag_names, install_printers, origin_text, read_flags,  # noqa: E402
                         read_java_flag, value_text)

IN_JAVA = "TOUR_READ_NOTES" in os.environ
IN_EXAMPLE = os.environ.get("TOUR_PART") == "java"
SETTINGS = [
    "set confirm off", "set pagination off", "set print thread-events off", "set print pretty on",
    "set print frame-arguments scalars",
    # libjvm is loaded late, and the tour says itself which of its stops are missing.
    *(["set breakpoint pending on", "handle SIGSEGV SIGUSR2 SIGILL SIGFPE SIGBUS nostop noprint pass"] if IN_JAVA
      else [f"source {ROOT}/scripts/stepping.gdb"]),
]
STOPS = [step for step in STEPS if step.advice and (step.part == "java") == IN_EXAMPLE]


# The JDK asks for the processors and the heap while it boots. The stops after this are for the program's own calls.
LAST_PHASE = "call_initPhase3"


class Tour:
    """What the tour knows of the current run."""

    place = -1
    flags: Optional[gdb.Value] = None  # A pointer.
    defaults: dict[str, Flag] = {}
    notes: dict[str, dict[str, Any]] = {}  # minispot's flags at each stop, for a tour of java.


def say(label: str, text: str) -> None:
    print(textwrap.fill(text, 80, initial_indent=f"  {label}", subsequent_indent=" " * (2 + len(label))))


def is_running() -> bool:
    return gdb.selected_inferior().pid != 0


def flags_text(flags: dict[str, Flag], name: str = "") -> str:
    """One flag, or those that something has changed. FLAG_SET_DEFAULT changes a value and leaves its origin."""
    if name and name not in flags:
        raise gdb.GdbError(f"This release has no modelled flag called '{name}'. docs/reference/flags.md lists them.")
    lines = []
    for shown in [name] if name else [each for each in flags if flags[each] != Tour.defaults.get(each)]:
        flag = flags[shown]
        ours = f"{value_text(flag.value)} {{{flag.origin}}}"
        theirs = read_java_flag(shown, flag.layout) if IN_JAVA else None
        if not IN_JAVA:
            lines.append(f"{shown} = {ours}")
        elif theirs is None:
            lines.append(f"{shown}: java's cannot be read here, minispot {ours}")
        else:
            verdict = "" if theirs == flag.value else " (differs)"
            lines.append(f"{shown}: java {value_text(theirs)}, minispot {ours}{verdict}")
    return "\n".join(lines) or "Every flag has its default."


def noted_flags(key: str) -> dict[str, Flag]:
    return {name: Flag(*flag) for name, flag in Tour.notes.get(key, {}).items()}


def current_flags() -> dict[str, Flag]:
    passed = [stop.name for stop in STOPS[:Tour.place + 1] if stop.name in Tour.notes]
    if is_running() and IN_JAVA and passed:
        return noted_flags(passed[-1])
    if not is_running() or Tour.flags is None:
        raise gdb.GdbError("There are flags only from os::init on, and until the program ends.")
    return read_flags(Tour.flags.dereference())


class FlagsFinder(gdb.Breakpoint):
    """A boot and a what-if command keep their flags in different places, but both give them to an Arguments."""

    def stop(self) -> bool:
        if Tour.flags is None:  # A later Arguments is a rehearsal's.
            frame: Any = gdb.newest_frame()
            Tour.flags = frame.read_var("view").referenced_value()["flags"].referenced_value().address
            Tour.defaults = current_flags()
        return False


class TourStop:
    def __init__(self, place: int) -> None:
        self.place, self.stop = place, STOPS[place]
        names = self.stop.symbols if IN_JAVA else (f"minispot::{self.stop.function}",)
        if IN_EXAMPLE:  # Both halves have a Threads::create_vm and a JavaThread.
            names = (f"jvm::{self.stop.function}" if "::" in self.stop.function else self.stop.function,)
        self.points = [gdb.Breakpoint(function=name, qualified=not IN_EXAMPLE, internal=True) for name in names]
        for point in self.points:
            point.silent = True
        self.arm(True)

    def arm(self, armed: bool) -> None:
        for point in self.points:
            point.enabled = armed and not self.is_too_early()

    def is_too_early(self) -> bool:
        return any(stop.name == LAST_PHASE for stop in STOPS[Tour.place + 1:self.place])

    def exists(self) -> bool:
        return not all(point.pending for point in self.points)

    def arrive(self) -> None:
        self.arm(False)
        Tour.place = self.place
        for each in TOUR[self.place + 1:] if self.stop.name == LAST_PHASE else []:
            each.arm(True)
        print(f"\nStop {self.place + 1} of {len(STOPS)}: {self.stop.name}")
        say("", self.stop.purpose)
        if IN_JAVA:
            for name in re.findall(r"\bflag (\w+)", self.stop.advice):
                if self.stop.name in Tour.notes and name in current_flags():
                    say("Flag: ", flags_text(current_flags(), name))
            if self.stop.name == "JNI_CreateJavaVM":
                report_missing_stops()
        else:
            print(f"  In HotSpot: {self.stop.openjdk}")
            if self.stop.leaves_out:
                say("            ", self.stop.leaves_out)
            say("Try:        ", self.stop.advice)
        print()
        gdb.execute("frame")


def report_missing_stops() -> None:
    missing = [each for each in TOUR if not each.exists()]
    is_stripped = any(each.stop.name == "Threads::create_vm" for each in missing)
    if is_stripped:
        say("Missing: ", f"{len(missing)} stops, and the flags, because this libjvm.so is stripped of its symbols. "
            "`stops` lists them. Use a build that keeps its symbols, or install its debug package.")
    for each in [] if is_stripped else missing:
        why = "it was inlined, or this release lacks it" if each.stop.symbols else "HotSpot has no function for it"
        say("Missing: ", f"{each.stop.name}: {why}.")


class FlagWrite(gdb.Breakpoint):
    def __init__(self, name: str) -> None:
        self.name, self.is_hit = name, False
        super().__init__(function="minispot::Flags::set_origin")
        self.silent = True

    def stop(self) -> bool:
        """The new value is in place by now. A flag that is only recognised has no `flag` in its frame."""
        frame: Any = gdb.newest_frame().older()
        has_field = any(symbol.name == "flag" for symbol in frame.block())
        self.is_hit = has_field and str(frame.read_var("flag")).endswith("::" + self.name)
        return self.is_hit

    def arrive(self) -> None:
        frame: Any = gdb.newest_frame().older()
        value = read_flags(frame.read_var("this").dereference()).get(self.name, Flag("?", "", "")).value
        print(f"\n{self.name} is set to {value_text(value)} by: {origin_text(frame.read_var('origin'))}")
        while frame.name().startswith("minispot::Flags::"):
            frame = frame.older()
        frame.select()
        gdb.execute("frame")


def at_opening_line() -> bool:
    place: Any = gdb.selected_frame().find_sal()
    line = linecache.getline(place.symtab.fullname(), place.line) if place.symtab else ""
    return bool(re.fullmatch(r"(\S.*|\s+[\w:<>]+&? \w+)\)( const)?( try)? \{\n", line))


def go(command: str) -> None:
    try:
        gdb.execute(command)
    except gdb.error as error:
        # gdb 13 can lose a thread that runs while the process exits.
        if "No such process" not in str(error):
            raise
        gdb.execute("kill", to_string=True)
        print("The program has ended.")
    # gdb may stop on a function's opening line, before its arguments are in place.
    if is_running() and not IN_JAVA and at_opening_line():
        gdb.execute("next")


class NextStop(gdb.Command):
    """Runs to the next stop of the tour. Enter does it again."""

    def invoke(self, argument: str, from_tty: bool) -> None:
        if not is_running():
            raise gdb.GdbError("The tour is over. `run` starts it again, and `quit` leaves gdb.")
        go("continue")


class ListStops(gdb.Command):
    """Lists the stops, and marks the current one."""

    def invoke(self, argument: str, from_tty: bool) -> None:
        for each in TOUR:
            note = "" if each.exists() else "  (no such symbol is loaded)"
            print(f"{'=>' if each.place == Tour.place else '  '} {each.place + 1:2} {each.stop.name}{note}")


class GotoStop(gdb.Command):
    """goto-stop NUMBER|NAME runs to that stop. For one that lies behind, it starts the program again."""

    def complete(self, text: str, word: str) -> Iterator[str]:
        return (stop.name[len(text) - len(word or ""):] for stop in STOPS if stop.name.startswith(text))

    def invoke(self, argument: str, from_tty: bool) -> None:
        self.dont_repeat()
        wanted = [each for each in TOUR if argument in (str(each.place + 1), each.stop.name)]
        if not wanted:
            raise gdb.GdbError(f"There is no stop '{argument}'. `stops` lists them.")
        if is_running() and wanted[0].place <= Tour.place:
            gdb.execute("kill", to_string=True)
        if wanted[0].is_too_early():
            self.invoke(LAST_PHASE, from_tty)
        for each in TOUR:
            each.arm(each is wanted[0])
        go("continue" if is_running() else "run")
        for each in TOUR[wanted[0].place + 1:]:
            each.arm(True)


class JavaStack(gdb.Command):
    """Prints the Java frames of the example JVM's current thread, the innermost first."""

    def invoke(self, argument: str, from_tty: bool) -> None:
        def text(view: Any) -> str:
            return str(view["_M_str"].string(length=int(view["_M_len"])))

        thread: Any = gdb.parse_and_eval("'jvm::JavaThread::_current'")
        frame = thread["top"]
        # Only the frame at the bottom has no instruction. One with no method marks a call from C++.
        while frame["instruction"] != 0:
            if (method := frame["method"]) != 0:
                print(f"  at {text(method['holder']['this_name']).replace('/', '.')}.{text(method['name'])}")
            frame -= 1


class FlagCommand(gdb.Command):
    def complete(self, text: str, word: str) -> Iterator[str]:
        return (name for name in (Tour.defaults if IN_JAVA else flag_names()) if name.startswith(word or ""))


class ShowFlag(FlagCommand):
    """flag [NAME] prints a flag with its origin, or else every flag that something has changed."""

    def invoke(self, argument: str, from_tty: bool) -> None:
        print(flags_text(current_flags(), argument))


class BreakFlag(FlagCommand):
    """break-flag NAME stops in the rule or option that writes the flag."""

    def invoke(self, argument: str, from_tty: bool) -> None:
        if argument not in (Tour.defaults if IN_JAVA else flag_names()):
            raise gdb.GdbError(f"No modelled flag is called '{argument}'. docs/reference/flags.md lists them.")
        if IN_JAVA:
            kind = {"?": "char", "i": "int", "I": "int"}.get(Tour.defaults[argument].layout, "long")
            gdb.execute(f"watch -location *({kind}*) &'{argument}'")
        else:
            FlagWrite(argument)


def on_stop(event: object) -> None:
    # gdb lists every breakpoint at this address, and not only those that asked to stop.
    points = getattr(event, "breakpoints", [])
    for point in points:
        if isinstance(point, FlagWrite) and point.is_hit:
            point.arrive()
    for each in TOUR:
        if any(point in each.points and point.enabled for point in points):
            each.arrive()


def on_exit(event: object) -> None:
    """Makes ready for `run`, which ends the old process first."""
    Tour.place, Tour.flags = -1, None
    for each in TOUR:
        each.arm(True)


def write_notes(path: str) -> None:
    notes = {}
    while is_running():
        if Tour.flags is not None:
            notes.update({"defaults": Tour.defaults, STOPS[Tour.place].name: current_flags()})
        gdb.execute("continue")
    Path(path).write_text(json.dumps(notes))


for setting in SETTINGS:
    gdb.execute(setting, to_string=True)
NextStop("next-stop", gdb.COMMAND_RUNNING)
GotoStop("goto-stop", gdb.COMMAND_RUNNING)
ListStops("stops", gdb.COMMAND_STATUS)
ShowFlag("flag", gdb.COMMAND_DATA)
BreakFlag("break-flag", gdb.COMMAND_BREAKPOINTS)
if IN_EXAMPLE:
    JavaStack("java-stack", gdb.COMMAND_STACK)
    gdb.execute("tcatch load libjvm.so", to_string=True)  # The stops are in that library, which is loaded late.
    gdb.execute("run", to_string=True)
gdb.execute("alias ns = next-stop")
if IN_JAVA:
    Tour.notes = json.loads(Path(os.environ["TOUR_READ_NOTES"]).read_text() or "{}")
    Tour.defaults = noted_flags("defaults")
    if not Tour.notes:
        print("minispot does not model this release, so there are no flags to compare.")
else:
    install_printers(lambda flags: flags_text(read_flags(flags)))
    install_methods()
    FlagsFinder(function="minispot::Arguments::Arguments", qualified=True, internal=True)
TOUR = [TourStop(place) for place in range(len(STOPS))]
gdb.events.stop.connect(on_stop)
gdb.events.exited.connect(on_exit)
print("next-stop (or ns) goes on; stops lists the stops; goto-stop N jumps to one;\n"
      "flag [NAME] shows flags; break-flag NAME stops at a write.")
gdb.execute("continue" if is_running() else "run")
if "TOUR_WRITE_NOTES" in os.environ:
    write_notes(os.environ["TOUR_WRITE_NOTES"])
