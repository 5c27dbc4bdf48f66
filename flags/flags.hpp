// Flags: the value of every flag in one VM, with its origin and the decisions behind it.
//
// Flags is a plain value, so a what-if command can hold many. It is written only while the VM boots;
// after that any thread may read it.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <vector>

#include "flags/decision.hpp"
#include "flags/diagnostics.hpp"
#include "flags/flag_spec.hpp"
#include "flags/globals.hpp"
#include "flags/releases/release.hpp"
#include "flags/support/units.hpp"

namespace minispot {

enum class FlagId {
#define MINISPOT_ID(type, name, ...) name,
  MINISPOT_FLAGS(MINISPOT_ID) count
};

// The line of globals.hpp, whatever the release.
const FlagSpec& table_line(FlagId flag);
std::optional<FlagId> flag_id(std::string_view name);

class Flags {
 public:
  // Every flag at its default for the release.
  explicit Flags(Release release);

  const Release& release() const { return _release; }

  // Read these freely, but write them only through the macros in flag_scope.hpp.
#define MINISPOT_FIELD(type, name, value, ...) type name = value;
  MINISPOT_FLAGS(MINISPOT_FIELD)

  // A modelled flag that the release lacks keeps its default, so rules need not ask before they read it.
  bool exists(FlagId flag) const { return state(flag).exists; }
  Origin origin(FlagId flag) const { return state(flag).origin; }
  bool is_command_line(FlagId flag) const { return state(flag).was_on_command_line; }
  std::uint64_t number(FlagId flag) const;
  const FlagSpec& spec(FlagId flag) const { return *state(flag).spec; }
  void set(FlagId flag, const FlagValue& value, Origin origin, Text reason, SourceLine where);

  // By name there are more: the flags that are only recognised, and those that an embedder declared.
  const FlagSpec* find(std::string_view name) const;
  bool is_modelled(std::string_view name) const;
  bool is_locked(const FlagSpec& spec) const;  // Diagnostic or experimental, and not unlocked so far.
  FlagValue value(std::string_view name) const;
  bool is_on(std::string_view name) const;            // False for a flag that the release lacks.
  std::uint64_t number(std::string_view name) const;  // Likewise 0.
  Origin origin(std::string_view name) const;
  bool is_command_line(std::string_view name) const;
  void set(std::string_view name, const FlagValue& value, Origin origin, Text reason, SourceLine where);
  void set(std::string_view name, const FlagValue& value, Origin origin, const JavaOption& option,
           SourceLine where);

  // Adds an embedder's flag. The spec must outlive the Flags and every copy.
  void declare(const FlagSpec& spec);
  bool is_declared(std::string_view name) const;

  // The flags whose values minispot stands behind, and the other flags that an option set. Both by name.
  std::vector<const FlagSpec*> modelled() const;
  std::vector<const FlagSpec*> not_modelled() const;
  bool has_unmodelled() const { return !not_modelled().empty(); }

  // Visits the flags without a field that something has set. Safe in a signal handler.
  void other_set_flags_do(void (*visit)(std::string_view name, const FlagValue& value)) const;

  // The record. A sweep turns it off for speed.
  bool recording = true;
  void note(std::string_view subject, Text reason, SourceLine where);
  void ignore(const JavaOption& option, Text reason);
  const std::vector<Decision>& decisions() const { return _decisions; }

  // The last option that set a flag, if any did. And that in words: "set by -Xmx1g from the command line".
  const JavaOption* last_option(std::string_view name) const;
  std::string how_set(std::string_view name) const;
  std::string who_set(std::string_view name) const;  // The same as a sentence, for the cause of a refusal.

  // Warnings and other remarks. A boot listens, to print each as it comes.
  std::function<void(const Message&)> message_listener;
  void say(Message message);
  void warning(std::string text);
  void logged_warning(std::string tags, std::string text);  // A plain warning in a release without -Xlog.
  const std::vector<Message>& messages() const { return _messages; }

 private:
  struct State {
    const FlagSpec* spec = nullptr;
    bool exists = true;
    Origin origin = Origin::DEFAULT;
    bool was_on_command_line = false;
  };

  // A flag without a field.
  struct Other {
    State state;
    FlagValue value;
    bool declared = false;
  };

  const State& state(FlagId flag) const { return _states[static_cast<std::size_t>(flag)]; }
  State state(std::string_view name) const;
  FlagValue field(FlagId flag) const;
  void set_field(FlagId flag, const FlagValue& value);
  void set_origin(State& state, Origin origin) const;

  Release _release;
  std::array<State, static_cast<std::size_t>(FlagId::count)> _states;
  std::map<std::string_view, Other> _others;
  std::vector<Decision> _decisions;
  std::vector<Message> _messages;
};

}  // namespace minispot
