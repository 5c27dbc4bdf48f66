// JVMFlagLimit: what must hold between flags. Ergonomics may still mend or spoil a value, so each constraint
// is checked at the point of the boot where HotSpot checks it. A check throws StartupError, which names every
// constraint of that point that is broken.
#pragma once

#include <string>
#include <vector>

#include "os/machine/system_view.hpp"

namespace minispot {

class JVMFlagLimit : FlagScope {
 public:
  explicit JVMFlagLimit(const SystemView& system)
      : FlagScope(system.flags, system.messages), _system(system) {}

  void check_after_parse(int min_compiler_threads);
  void check_all_constraints(int min_compiler_threads);
  void check_after_memory_init(size_t space_alignment);

 private:
  bool pause_goal_fits_interval() const;
  void require_at_most(FlagId flag, FlagId bound);
  void require_ordered(FlagId low, FlagId high);
  void violated(FlagId flag, const std::string& words);
  void throw_if_violated() const;

  // In older_jvm_flag_limit.cpp.
  void check_chosen_ranges(int min_compiler_threads);
  void at_least(FlagId flag, std::int64_t least);
  void at_most(FlagId flag, std::uint64_t most, std::string_view printed_name = "");
  void check_object_alignment();
  void check_pause_goal() const;

  const SystemView& _system;
  std::vector<std::string> _diagnostics;
  std::vector<std::string> _causes;
};

}  // namespace minispot
