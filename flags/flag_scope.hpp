// How a rule of ergonomics reads and writes flags.
//
// In HotSpot each flag is a global variable, so a process can hold only one set of them. Here they are the
// fields of a Flags value, so that a prediction can try many. A class that derives from FlagScope still
// reads them by their bare names and writes them with HotSpot's macros:
//
//     if (FLAG_IS_DEFAULT(MaxHeapSize))
//       FLAG_SET_ERGO(MaxHeapSize, memory / 4, "a quarter of {}", Bytes{memory});
//
// A plain function can use the macros too, if it has a Flags& called `flags`.
#pragma once

#include "flags/flags.hpp"
#include "flags/messages.hpp"

namespace minispot {

class FlagScope {
 protected:
  FlagScope(Flags& values, const Messages& sink) : flags(values), messages(sink) {}

  Flags& flags;
  const Messages& messages;
  const Release& release = flags.release();

  // The names are constant references, so that no rule can change a flag without giving a reason.
#define MINISPOT_REFERENCE(type, name, ...) const type& name = flags.name;
  MINISPOT_MAIN_FLAGS(MINISPOT_REFERENCE)
};

// Beside its value, a flag has an origin, which says who set it last: nobody (the default), an option, or
// ergonomics. Rules go by the origin so that they leave alone what the user chose. A value from a rules file
// is "imposed": it shows as ergonomic, but the JDK's rules take it for the user's choice.
#define FLAG_EXISTS(name) (flags.exists(FlagId::name))
#define FLAG_IS_DEFAULT(name) (flags.origin(FlagId::name) == Origin::DEFAULT)
#define FLAG_IS_ERGO(name) \
  (flags.origin(FlagId::name) == Origin::ERGONOMIC && !flags.is_imposed(FlagId::name))

// This stays true after ergonomics has changed the value, as when it rounds -Xmx101m up to 102 MiB.
#define FLAG_IS_CMDLINE(name) (flags.is_command_line(FlagId::name) || flags.is_imposed(FlagId::name))

// Every write records the old value, the new one, the source line and a reason, which is a format with its
// operands. `minispot explain` prints that record. If a reason names another flag, or one of the facts in
// decision.hpp, `explain` shows where that came from too.
#define MINISPOT_SET(name, value, origin, ...)                                                   \
  flags.set(FlagId::name, flag_value(static_cast<decltype(Flags::name)>(value)), Origin::origin, \
            flags.recording ? Text(__VA_ARGS__) : Text(), MINISPOT_HERE)

#define FLAG_SET_CMDLINE(name, value, ...) MINISPOT_SET(name, value, COMMAND_LINE, __VA_ARGS__)
#define FLAG_SET_ERGO(name, value, ...) MINISPOT_SET(name, value, ERGONOMIC, __VA_ARGS__)
#define FLAG_SET_ERGO_IF_DEFAULT(name, value, ...) \
  (FLAG_IS_DEFAULT(name) ? FLAG_SET_ERGO(name, value, __VA_ARGS__) : void())

// Many rules write a flag only if the value changes, so a flag that was right already keeps its origin.
#define FLAG_SET_ERGO_IF_CHANGED(name, value, ...) \
  ((value) != flags.name ? FLAG_SET_ERGO(name, value, __VA_ARGS__) : void())

// These two change the value and leave the origin as it was. That is why -XX:+PrintFlagsFinal calls
// ParallelGCThreads a default, although it was computed from the number of processors.
#define FLAG_SET_DEFAULT(name, value, ...) MINISPOT_SET(name, value, DEFAULT, __VA_ARGS__)
#define FLAG_SET_DEFAULT_IF_DEFAULT(name, value, ...) \
  (FLAG_IS_DEFAULT(name) ? FLAG_SET_DEFAULT(name, value, __VA_ARGS__) : void())

// These change nothing. They record a step of the working that leads to a flag or to a fact.
#define FLAG_NOTE(name, ...) MINISPOT_NOTE(((void)FlagId::name, #name), __VA_ARGS__)
#define FACT_NOTE(name, ...) MINISPOT_NOTE(fact::name, __VA_ARGS__)
#define MINISPOT_NOTE(subject, ...) \
  (flags.recording ? flags.note(subject, Text(__VA_ARGS__), MINISPOT_HERE) : void())

}  // namespace minispot
