"""Answers the questions behind FLAG_IS_DEFAULT and its kin from memory, without a call into the program.

gdb 13 cannot make such a call on a processor with AMX registers, and the attempt ruins the program's state.
"""

from typing import Any, Optional

import gdb
import gdb.xmethod

FIELD_OF_METHOD = {"origin": "origin", "is_command_line": "was_on_command_line", "is_imposed": "is_imposed"}


class StateReader(gdb.xmethod.XMethodWorker):
    def __init__(self, field: str) -> None:
        self.field = field

    def get_arg_types(self) -> gdb.Type:
        return gdb.lookup_type("minispot::FlagId")

    def get_result_type(self, *arguments: Any) -> gdb.Type:
        return gdb.lookup_type("minispot::Origin" if self.field == "origin" else "bool")

    def __call__(self, *arguments: Any) -> gdb.Value:
        flags, flag = arguments
        state: gdb.Value = flags["_states"]["_M_elems"][int(flag)]
        return state[self.field]


class FlagsMethods:
    name = "minispot"
    enabled = True

    def match(self, class_type: gdb.Type, method_name: str) -> Optional[StateReader]:
        is_ours = class_type.unqualified().tag == "minispot::Flags" and method_name in FIELD_OF_METHOD
        return StateReader(FIELD_OF_METHOD[method_name]) if is_ours else None


def install_methods() -> None:
    matcher: Any = FlagsMethods()  # The type stubs forget that a match may be None.
    gdb.xmethod.register_xmethod_matcher(None, matcher)
