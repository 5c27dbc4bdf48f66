// What must hold between flags. Each constraint is checked at the point of the boot where HotSpot checks it,
// since ergonomics may still mend or spoil a value before then. A check throws StartupError.
#pragma once

#include "os/machine/system_view.hpp"

namespace minispot {

class FlagConstraints : protected FlagScope {
 public:
  explicit FlagConstraints(const SystemView& system) : FlagScope(system.flags), _system(system) {}
  virtual ~FlagConstraints() = default;

  virtual void check_after_parse(int min_compiler_threads);
  virtual void check_after_ergo(int min_compiler_threads);
  virtual void check_after_memory_init(std::size_t space_alignment);

 protected:
  virtual std::size_t largest_g1_region() const { return 512 * M; }
  bool pause_goal_fits_interval() const;
  void require_at_most(FlagId flag, FlagId bound);
  void require_ordered(FlagId low, FlagId high);
  void violated(FlagId flag, const std::string& words);
  void throw_if_violated() const;

  const SystemView& _system;
  std::vector<std::string> _diagnostics;
  std::vector<std::string> _causes;
};

}  // namespace minispot
