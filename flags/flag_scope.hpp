// HotSpot's flags are globals. A class that derives from FlagScope reads them by the same bare names,
// and writes them with the same macros, yet works on one Flags value.
#pragma once

#include "flags/flags.hpp"

namespace minispot {

class FlagScope {
 protected:
  explicit FlagScope(Flags& flags) : _flags(flags) {}

  // One of java's messages. The format is JDK 25's, and another release may word it differently.
  std::string diagnostic(const char* words, const auto&... operands) const {
    return format(_flags.release().wording(words), operands...);
  }

  Flags& _flags;

#define MINISPOT_REFERENCE(type, name, ...) const type& name = _flags.name;
  MINISPOT_BOOT_FLAGS(MINISPOT_REFERENCE)
  MINISPOT_MEMORY_FLAGS(MINISPOT_REFERENCE)
};

// A step that touches the process or the kernel. A what-if command runs the same lists without these.
#define ACT(...)            \
  if (flags.is_booting()) { \
    __VA_ARGS__;            \
  }

#define FLAG_EXISTS(name) (_flags.exists(FlagId::name))
#define FLAG_IS_DEFAULT(name) (_flags.origin(FlagId::name) == Origin::DEFAULT)
#define FLAG_IS_ERGO(name) \
  (_flags.origin(FlagId::name) == Origin::ERGONOMIC && !_flags.is_imposed(FlagId::name))
#define FLAG_IS_CMDLINE(name) (_flags.is_command_line(FlagId::name) || _flags.is_imposed(FlagId::name))

// Each write takes a reason: a format and its operands. A reason that names another flag or a fact
// ("memory", "processors") makes `explain` show that one too.
#define MINISPOT_SET(name, value, origin, ...)                                                    \
  _flags.set(FlagId::name, flag_value(static_cast<decltype(Flags::name)>(value)), Origin::origin, \
             _flags.recording ? Text(__VA_ARGS__) : Text(), MINISPOT_HERE)

#define FLAG_SET_CMDLINE(name, value, ...) MINISPOT_SET(name, value, COMMAND_LINE, __VA_ARGS__)
#define FLAG_SET_ERGO(name, value, ...) MINISPOT_SET(name, value, ERGONOMIC, __VA_ARGS__)
#define FLAG_SET_ERGO_IF_DEFAULT(name, value, ...) \
  (FLAG_IS_DEFAULT(name) ? FLAG_SET_ERGO(name, value, __VA_ARGS__) : void())

// Changes the value and leaves the origin as it was.
#define FLAG_SET_DEFAULT(name, value, ...) MINISPOT_SET(name, value, DEFAULT, __VA_ARGS__)
#define FLAG_SET_DEFAULT_IF_DEFAULT(name, value, ...) \
  (FLAG_IS_DEFAULT(name) ? FLAG_SET_DEFAULT(name, value, __VA_ARGS__) : void())

// Many rules write a flag only if that changes it, which shows in its origin.
#define FLAG_SET_ERGO_IF_CHANGED(name, value, ...) \
  ((value) != _flags.name ? FLAG_SET_ERGO(name, value, __VA_ARGS__) : void())

// Records a step of the working for a flag, or for one of the facts in decision.hpp.
#define FLAG_NOTE(name, ...) MINISPOT_NOTE(((void)FlagId::name, #name), __VA_ARGS__)
#define FACT_NOTE(name, ...) MINISPOT_NOTE(fact::name, __VA_ARGS__)
#define MINISPOT_NOTE(subject, ...) \
  (_flags.recording ? _flags.note(subject, Text(__VA_ARGS__), MINISPOT_HERE) : void())

}  // namespace minispot
