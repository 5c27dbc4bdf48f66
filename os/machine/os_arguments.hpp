// The decisions inside os::init_before_ergo and os::init_2. They need nothing of the kernel,
// so a what-if command makes the same ones.
#pragma once

#include <optional>
#include <string>

#include "flags/flag_scope.hpp"

namespace minispot {

class SystemView;

// Bytes, in whole pages.
struct StackSizes {
  std::size_t java_thread;
  std::size_t vm_thread;
  std::size_t minimum_java_thread;
  std::size_t guard_zones;  // Red, yellow and reserved together.
  std::size_t shadow_zone;
};

class OSArguments : FlagScope {
 public:
  OSArguments(Flags& flags, const SystemView& system) : FlagScope(flags), _system(system) {}

  void large_page_init();

  // The suspend signal, given the value of _JAVA_SR_SIGNUM. Throws StartupError if it cannot be handled.
  int choose_SR_signum(const std::optional<std::string>& requested);

  // Throws StartupError if a stack is too small.
  StackSizes set_minimum_stack_sizes();

  // Turns UseNUMA off where it cannot work.
  void numa_init();

  // Warns if priorities need a privilege that the process lacks.
  void check_priority_policy();

 private:
  [[noreturn]] void refuse_stack(const char* subject, const char* flag, std::size_t minimum);

  const SystemView& _system;
};

}  // namespace minispot
