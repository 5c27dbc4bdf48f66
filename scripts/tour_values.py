"""How the tour reads flags out of minispot and out of a real JVM, and how it prints values."""

import re
import struct
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, Optional

import gdb

ORIGINS = {"DEFAULT": "default", "COMMAND_LINE": "command line", "ENVIRON_VAR": "environment",
           "CONFIG_FILE": "config file", "JIMAGE_RESOURCE": "jimage", "ERGONOMIC": "ergonomic",
           "ATTACH_ON_DEMAND": "attach"}


class Flag(NamedTuple):
    value: Any
    layout: str  # As the struct module spells its type. It is empty for a string.
    origin: str


def size_text(value: int) -> str:
    """A round number is most likely a size."""
    units = [(unit, name) for unit, name in ((1 << 30, "GiB"), (1 << 20, "MiB"), (1 << 10, "KiB")) if value >= unit]
    is_round = 4096 <= value < 1 << 62 and value % 1024 == 0
    return f"{value} ({value / units[0][0]:g} {units[0][1]})" if is_round else str(value)


def value_text(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else size_text(value) if isinstance(value, int) else str(value)


def origin_text(origin: gdb.Value) -> str:
    name = str(origin).split("::")[-1]
    return ORIGINS.get(name, name.lower())


def flag_names() -> list[str]:
    return [str(field.name).split("::")[-1] for field in gdb.lookup_type("minispot::FlagId").fields()][:-1]


def read_flags(flags: gdb.Value) -> dict[str, Flag]:
    """Every flag of a minispot::Flags that its release has."""
    result = {}
    for index, name in enumerate(flag_names()):
        state, value = flags["_states"]["_M_elems"][index], flags[name]
        kind: Any = value.type.strip_typedefs()
        origin = origin_text(state["origin"])
        if origin == "ergonomic" and state["was_on_command_line"]:
            origin = "command line, ergonomic"
        if not state["exists"]:
            continue
        if kind.code == gdb.TYPE_CODE_BOOL:
            result[name] = Flag(bool(value), "?", origin)
        elif kind.code == gdb.TYPE_CODE_FLT:
            result[name] = Flag(float(value), "d", origin)
        elif kind.code == gdb.TYPE_CODE_INT:
            layout = "i" if kind.sizeof == 4 else "q"
            result[name] = Flag(int(value), layout.upper() if "unsigned" in str(kind) else layout, origin)
        else:
            result[name] = Flag(str(value), "", origin)
    return result


def read_java_flag(name: str, layout: str) -> Optional[Any]:
    """HotSpot keeps each flag in a global variable. A product build names it, but does not say its type."""
    try:
        address = int(gdb.parse_and_eval(f"(unsigned long) &'{name}'"))
        content = bytes(gdb.selected_inferior().read_memory(address, 8))
    except gdb.error:
        return None
    if layout in ("q", "Q") and name in NARROW_IN_SOME_RELEASE:
        layout = "i" if layout == "q" else "I"
    return struct.unpack_from(layout, content)[0] if layout else None


# These have 32 bits in some releases, and are never large. Both supported processors put the low half first.
NARROW_IN_SOME_RELEASE = {"CICompilerCount", "StackShadowPages", "ThreadPriorityPolicy", "ThreadStackSize", "NewRatio"}


class Printer:
    def __init__(self, text: Callable[[], str]) -> None:
        self.to_string = text


class PartsPrinter:
    """gdb shortens a value that has parts to {...} in a frame's heading, and `print` shows them all."""

    def __init__(self, parts: Callable[[], Iterable[tuple[str, Any]]]) -> None:
        self.children = lambda: iter(parts())


def fields_of(value: gdb.Value) -> Iterator[tuple[str, gdb.Value]]:
    """The fields that are worth reading."""
    for field in value.type.strip_typedefs().fields():
        kind = str(field.type.strip_typedefs() if field.type else "")
        if field.name and not field.is_base_class and not re.search("function<|Messages", kind):
            yield field.name, value[field]


def install_printers(flags_text: Callable[[gdb.Value], str]) -> None:
    texts: dict[str, Callable[[gdb.Value], str]] = {
        "minispot::JavaOption": lambda option: f"{option['text']} from {str(option['source'])[1:-1]}",
        "minispot::Bytes": lambda size: size_text(int(size[size.type.strip_typedefs().fields()[0]])),
    }

    def changed_flags(flags: gdb.Value) -> Iterator[tuple[str, str]]:
        for line in flags_text(flags).splitlines():
            name, _, text = line.partition(" = ")
            yield (name, text) if text else ("flags", line)

    parts: dict[str, Callable[[gdb.Value], Iterable[tuple[str, Any]]]] = {
        "minispot::Flags": changed_flags,
        **{f"minispot::{name}": fields_of for name in ("Machine", "SystemView", "HeapSizes", "StackSizes")},
    }

    def find(value: gdb.Value) -> Any:  # A printer of either kind, or None.
        plain = value.referenced_value() if value.type.code == gdb.TYPE_CODE_REF else value
        kind = plain.type.strip_typedefs().unqualified()
        if str(kind) == "unsigned long":
            return Printer(lambda: size_text(int(plain)))
        if kind.tag in parts:
            return PartsPrinter(lambda: parts[str(kind.tag)](plain))
        return Printer(lambda: texts[str(kind.tag)](plain)) if kind.tag in texts else None

    gdb.pretty_printers.append(find)

    # gdb loads these along with libstdc++.so, but the launcher has that library built in.
    sys.path.append("/usr/share/gcc/python")
    try:
        __import__("libstdcxx.v6.printers", fromlist=[""]).register_libstdcxx_printers(None)
    except ImportError:
        print("libstdc++'s printers for gdb are not installed, so strings and vectors will print raw.")
