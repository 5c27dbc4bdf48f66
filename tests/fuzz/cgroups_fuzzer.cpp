// The input is a release's number, then the machine's files with NULs between: mountinfo, self/cgroup,
// cgroups, and three that stand for every limit file in turn.
#include "flags/support/strings.hpp"
#include "os/machine/system_view.hpp"
#include "workbench/enforced_limits.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace minispot;
  if (size == 0) return -1;
  std::vector<std::string_view> files = split({reinterpret_cast<const char*>(data) + 1, size - 1}, '\0');
  files.resize(6);

  Machine machine{.configured_cpus = 16, .online_cpus = 16, .allowed_cpus = 16, .physical_memory = 8 * G};
  machine.read = [&](const std::string& path) -> std::optional<std::string> {
    if (path == "/proc/self/mountinfo") return std::string(files[0]);
    if (path == "/proc/self/cgroup") return std::string(files[1]);
    if (path == "/proc/cgroups") return std::string(files[2]);
    if (path.ends_with("controllers")) return "cpu memory";
    return std::string(files[3 + path.size() % 3]);
  };
  static const std::vector<Release> builds = Release::builds();
  Flags flags(builds[data[0] % builds.size()]);
  SystemView system{flags, machine};
  os::init_container_support(system);
  os::init_before_ergo(system);
  if (system.initial_active_processor_count < 1 || system.physical_memory == 0) __builtin_trap();
  EnforcedLimits::of(machine);
  count_in_list(files[3]);
  return 0;
}
