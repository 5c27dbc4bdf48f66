// Ranges and constraints. Each is checked at the point of the boot where HotSpot checks it,
// since ergonomics may still mend or spoil a value before then.
#pragma once

#include <string>

#include "flags/flag_scope.hpp"

namespace minispot {

class FlagConstraints : FlagScope {
 public:
  explicit FlagConstraints(Flags& flags) : FlagScope(flags) {}

  // What is wrong with giving the flag this value. Empty if nothing is.
  std::string check_at_parse(const FlagSpec& spec, const FlagValue& value) const;

  // These throw StartupError.
  void check_after_parse(int min_compiler_threads);
  void check_after_ergo(int min_compiler_threads);
  void check_after_memory_init(std::size_t space_alignment);

 private:
  // In unranged_checks.cpp.
  void check_without_ranges(int min_compiler_threads);
  void check_unmodelled_without_ranges();

  // In unmodelled_checks.cpp.
  void check_unmodelled_after_parse();
  void check_unmodelled_after_ergo();
  void check_pause_goal();
  bool was_set(const char* flag) const { return _flags.origin(flag) != Origin::DEFAULT; }

  void require_at_most(const char* flag, const char* bound);
  void violated(std::string_view flag, const std::string& diagnostic);
  void throw_if_violated() const;

  std::vector<std::string> _diagnostics;
  std::vector<std::string> _causes;
};

}  // namespace minispot
