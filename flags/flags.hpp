// Flags: the value of every flag in one VM, with its origin and the decisions behind it.
//
// Flags is a plain value, so a prediction can hold many. A VM writes its flags while it boots, and after that
// any thread may read them.
#pragma once

#include <array>
#include <map>
#include <vector>

#include "flags/decision.hpp"
#include "flags/diagnostics.hpp"
#include "flags/flag_table.hpp"
#include "flags/releases/release.hpp"

namespace minispot {

class Flags {
 public:
  // Gives every flag its default in this release.
  explicit Flags(Release release, Architecture architecture = this_architecture);

  const Release& release() const { return _release; }
  Architecture architecture() const { return _architecture; }

  // Goes back to the defaults, for another architecture. The record so far is kept.
  void move_to(Architecture architecture);

  // Read these freely, but write them only through the macros in flag_scope.hpp.
#define MINISPOT_FIELD(type, name, value, ...) type name = value;
  MINISPOT_FLAGS(MINISPOT_FIELD)

  // Makes these the flags of minispot's own VM, and not of a java. That VM has a few flags that no JDK has,
  // and takes -Xlog under every release, since that is how one watches it.
  void add_own_options();
  bool has_own_options() const { return exists(FlagId::OwnsProcess); }

  // A flag that the release lacks keeps its default, so rules need not ask before they read it.
  bool exists(FlagId flag) const { return state(flag).exists; }
  Origin origin(FlagId flag) const { return state(flag).origin; }
  bool is_command_line(FlagId flag) const { return state(flag).was_on_command_line; }
  bool is_imposed(FlagId flag) const { return state(flag).is_imposed; }
  std::uint64_t number(FlagId flag) const;
  const FlagSpec& spec(FlagId flag) const { return *state(flag).spec; }
  void set(FlagId flag, const FlagValue& value, Origin origin, Text reason, SourceLine where);

  // These take a name, so they also reach the flags that have no field: the hundreds that minispot only
  // recognises, and those that an embedder declared.
  const FlagSpec* find(std::string_view name) const;
  bool is_modelled(std::string_view name) const;
  bool is_locked(const FlagSpec& spec) const;  // Diagnostic or experimental, and not unlocked so far.
  FlagValue value(std::string_view name) const;
  bool is_on(std::string_view name) const;            // False for a flag that the release lacks.
  std::uint64_t number(std::string_view name) const;  // 0 for a flag that the release lacks.
  Origin origin(std::string_view name) const;
  bool is_command_line(std::string_view name) const;
  void set(std::string_view name, const FlagValue& value, Origin origin, Text reason, SourceLine where);
  void set(std::string_view name, const FlagValue& value, Origin origin, const JavaOption& option,
           SourceLine where);

  // Sets a flag for a rule that is not the JDK's. The value shows as ergonomic,
  // but the JDK's rules take it as given.
  void impose(std::string_view name, const FlagValue& value, Text reason, SourceLine where);

  // Adds an embedder's flag. The spec must outlive the Flags and every copy.
  void declare(const FlagSpec& spec);
  bool is_declared(std::string_view name) const;

  // The first lists the flags whose values minispot predicts. The second lists the other flags that an option
  // has set. Both are sorted by name.
  std::vector<const FlagSpec*> modelled() const;
  std::vector<const FlagSpec*> not_modelled() const;

  // Whether any flag without a field has been set or declared.
  bool has_other_flags() const { return !_others.empty(); }

  // Visits the flags without a field that something has set. Safe in a signal handler.
  void other_set_flags_do(void (*visit)(std::string_view name, const FlagValue& value)) const;

  // Each decision is recorded with its reason, for `explain`. A sweep turns that off for speed, and a boot
  // turns it off when it is over.
  bool recording = true;
  void note(std::string_view subject, Text reason, SourceLine where);
  void ignore(const JavaOption& option, Text reason);
  const std::vector<Decision>& decisions() const { return _decisions; }

  // The last option that set a flag, if any did. how_set words that as "set by -Xmx1g from the command line".
  const JavaOption* last_option(std::string_view name) const;
  std::string how_set(std::string_view name) const;
  std::string who_set(std::string_view name) const;  // The same as a sentence, for the cause of a refusal.

 private:
  struct State {
    const FlagSpec* spec = nullptr;
    Origin origin = Origin::DEFAULT;
    bool exists = true;
    bool was_on_command_line = false;
    bool is_imposed = false;
  };

  // A flag without a field.
  struct Other {
    State state;
    FlagValue value;
    bool declared = false;
  };

  const State& state(FlagId flag) const { return _states[static_cast<std::size_t>(flag)]; }
  State& state(FlagId flag) { return _states[static_cast<std::size_t>(flag)]; }
  State state(std::string_view name) const;
  FlagValue field(FlagId flag) const;
  void set_field(FlagId flag, const FlagValue& value);
  void set_origin(State& state, Origin origin) const;
  bool is_modelled(FlagId flag) const;
  void adopt_release();

  Release _release;
  Architecture _architecture;
  std::array<State, static_cast<std::size_t>(FlagId::count)> _states;
  std::map<std::string_view, Other> _others;
  std::vector<Decision> _decisions;
};

}  // namespace minispot
