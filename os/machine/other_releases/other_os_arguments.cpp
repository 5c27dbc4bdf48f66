// The decisions of the operating system's layer in releases other than JDK 25.
#include "os/machine/os_arguments.hpp"

namespace minispot {

namespace {

class OtherOSArguments : public OSArguments {
 public:
  using OSArguments::OSArguments;

 private:
  WorkingRoom working_room() const override {
    if (release.checks_each_kind_of_stack) return OSArguments::working_room();
    return {.java = release.stack_has_page_to_spare ? 136 * K : 132 * K};
  }

  void do_without_large_pages() override {
    if (release.checks_for_large_pages_early) return OSArguments::do_without_large_pages();
    if (!FLAG_IS_DEFAULT(UseLargePages)) _flags.warning("Failed to reserve shared memory. (error = 12)");
  }

  bool is_fit_SR_signum(bool in_range, bool all_digits) const override {
    if (release.sr_signum_must_be_all_digits) return in_range && all_digits;
    return in_range || !release.checks_sr_signum_range;
  }

  [[noreturn]] void refuse_SR_signum(const std::string& cause) const override {
    if (release.sr_failure_is_initialization_error) OSArguments::refuse_SR_signum(cause);
    fail_to_create_vm("SR_initialize failed: Invalid argument", cause);
  }

  void disable_numa() override {
    if (_flags.ForceNUMA) return;
    if (release.numa_fallback_is_ergonomic) return OSArguments::disable_numa();
    FLAG_SET_DEFAULT(UseNUMA, false, "the machine has a single NUMA node");
  }

  void check_priority_policy() override {
    if (!release.priorities_need_root) return OSArguments::check_priority_policy();
    if (ThreadPriorityPolicy != 1 || _machine.is_root) return;
    _flags.warning("-XX:ThreadPriorityPolicy requires root privilege on Linux");
    FLAG_SET_DEFAULT(ThreadPriorityPolicy, 0, "only root may raise a priority");
  }

  const Release& release = _flags.release();
};

}  // namespace

std::unique_ptr<OSArguments> OSArguments::for_other_release(const SystemView& system) {
  return std::make_unique<OtherOSArguments>(system);
}

}  // namespace minispot
