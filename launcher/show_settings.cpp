#include "launcher/show_settings.hpp"

#include <set>

#include "flags/support/strings.hpp"
#include "os/machine/system_view.hpp"
#include "os/os_linux.hpp"

namespace minispot {

namespace {

// "1.00G", as java writes it.
std::string scaled(std::uint64_t bytes) {
  auto size = static_cast<double>(bytes) / K;
  std::string_view units = "KMGT";
  for (; size >= K && units.size() > 1; size /= K) units.remove_prefix(1);
  return format("{:.2f}{}", size, units.substr(0, 1));
}

std::string vm_settings(const Flags& flags) {
  std::string text = "VM settings:\n";
  if (flags.last_option("ThreadStackSize")) {
    text += format("    Stack Size: {}\n", scaled(static_cast<std::uint64_t>(flags.ThreadStackSize) * K));
  }
  if (flags.last_option("MinHeapSize")) text += format("    Min. Heap Size: {}\n", scaled(flags.MinHeapSize));
  text += format("    Max. Heap Size{}: {}\n", flags.last_option("MaxHeapSize") ? "" : " (Estimated)",
                 scaled(flags.MaxHeapSize));
  return text + "    Using VM: Minispot 64-Bit VM\n\n";
}

// Hyperthreads are logical CPUs that share a core, so they list the same siblings.
std::string topology(const Machine& machine) {
  std::set<std::string> sockets;
  std::set<std::string> cores;
  for (int cpu = 0; cpu < machine.configured_cpus; cpu++) {
    const std::string folder = format("/sys/devices/system/cpu/cpu{}/topology/", cpu);
    if (const auto socket = machine.read(folder + "physical_package_id")) sockets.insert(*socket);
    if (const auto siblings = machine.read(folder + "thread_siblings_list")) cores.insert(*siblings);
  }
  auto count = [](const std::set<std::string>& set) {
    return set.empty() ? "N/A" : std::to_string(set.size());
  };
  return format("    Sockets: {}\n    Cores: {}\n    Logical CPUs: {}\n", count(sockets), count(cores),
                machine.online_cpus);
}

std::string system_settings(const SystemView& system) {
  std::string text = "Operating System Metrics:\n";
  if (system.container) {
    const CpuLimits cpu = os::container_cpu_limits();
    auto micros = [](std::int64_t value) { return format("{}{}", value, value < 0 ? "" : "us"); };
    text += format("    Provider: cgroupv{}\n", system.container->is_v2() ? 2 : 1);
    if (!system.is_containerized()) text += "    System not containerized.\n";
    text += format(
        "    Effective CPU Count: {}\n    CPU Period: {}\n    CPU Quota: {}\n    CPU Shares: {}\n"
        "    Memory Limit: {}\n",
        system.initial_active_processor_count, micros(cpu.period), micros(cpu.quota), cpu.shares,
        system.has_memory_limit() ? scaled(system.physical_memory) : "Unlimited");
  } else {
    text += format("    No metrics available for this container\n    Effective CPU Count: {}\n",
                   system.initial_active_processor_count);
  }
  return text + topology(system.machine) + '\n';
}

}  // namespace

std::string show_settings(const std::string& section, const SystemView& system) {
  const Flags& flags = system.flags;
  if (section == "vm") return vm_settings(flags);
  if (section == "system") return system_settings(system);
  if (section.empty() || section == "all") return vm_settings(flags) + system_settings(system);
  return format("-XshowSettings:{} is not modelled. The sections are vm, system and all.\n", section);
}

}  // namespace minispot
