#include "os/machine/os_container.hpp"

#include <algorithm>
#include <climits>
#include <cmath>

#include "flags/support/strings.hpp"
#include "os/log/log.hpp"
#include "os/log/timeline.hpp"

namespace minispot {

namespace {

constexpr std::int64_t shares_per_cpu = 1024;

// Like scanf, this reads the digits at the start and ignores what follows.
template <typename Number>
std::optional<Number> leading_number(std::string_view text) {
  Number number{};
  text = trim(text);
  if (std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc()) return std::nullopt;
  return number;
}

// HotSpot divides in single precision.
int divide_rounding_up(std::int64_t amount, std::int64_t per_cpu) {
  const float cpus = std::ceil(static_cast<float>(amount) / static_cast<float>(per_cpu));
  return static_cast<int>(std::min(double{cpus}, double{INT_MAX}));
}

}  // namespace

std::string CgroupFolder::text(const char* name) const {
  return _path.empty() ? "" : _machine.read(_path + '/' + name).value_or("");
}

CpuLimits CgroupFolder::cpu_limits(bool with_shares) const {
  const std::string quota_text = text(quota_file());
  std::string_view words = quota_text;
  CpuLimits limits;
  limits.quota = leading_number<int>(take_word(words)).value_or(-1);
  limits.period = leading_number<int>(_is_v2 ? words : text("cpu.cfs_period_us")).value_or(-1);
  if (with_shares) limits.shares = shares();
  return limits;
}

// The kernel's default, 1024 shares or a weight of 100, means that nobody asked for any.
std::int64_t CgroupFolder::shares() const {
  const std::int64_t raw = leading_number<int>(text(shares_file())).value_or(-1);
  if (raw < 0 || raw == (_is_v2 ? 100 : shares_per_cpu)) return -1;
  if (!_is_v2) return raw;

  // Undo the runtime's mapping of shares to a weight. That lost digits, so round to whole processors.
  const auto shares = static_cast<std::int64_t>(static_cast<double>(262142 * raw - 1) / 9999.0) + 2;
  if (shares <= shares_per_cpu) return shares;
  return (shares + shares_per_cpu / 2 - 1) / shares_per_cpu * shares_per_cpu;
}

std::optional<std::uint64_t> CgroupFolder::memory_limit() const {
  const std::string limit = text(memory_file());
  if (!_is_v2 && trim(limit) == "-1") return max_uintx;  // As scanf reads it.
  return leading_number<std::uint64_t>(limit);
}

std::optional<std::uint64_t> CgroupFolder::hierarchical_memory_limit() const {
  const std::string statistics = text("memory.stat");
  return leading_number<std::uint64_t>(value_after(statistics, "hierarchical_memory_limit ").value_or(""));
}

OSContainer::OSContainer(const Flags& flags, CgroupLayout layout)
    : _layout(std::move(layout)),
      _counts_shares(flags.release().cpu_shares_limit_processors || flags.UseContainerCpuShares),
      _prefers_quota(flags.PreferContainerQuotaForCPUCount),
      _reads_hierarchical_limit(flags.release().reads_hierarchical_memory_limit),
      _takes_v2_limit_above_host(flags.release().takes_v2_limit_above_host_memory) {}

std::optional<OSContainer> OSContainer::init(Flags& flags, const Machine& machine) {
  TIMELINE_STEP("OSContainer::init");
  log_trace(os, container)("OSContainer::init: Initializing Container Support");
  std::optional<CgroupLayout> layout = CgroupSubsystemFactory(flags, machine).create();
  if (!layout) {
    log_debug(os, container)(flags.UseContainerSupport ? "No usable cgroup controllers found"
                                                       : "Container Support not enabled");
    return std::nullopt;
  }
  log_debug(os, container)(
      "Detected cgroups {}",
      layout->is_v2 ? "v2 unified hierarchy" : "hybrid or legacy hierarchy, using cgroups v1 controllers");

  OSContainer container(flags, std::move(*layout));
  if (flags.release().walks_up_cgroup_hierarchy) {
    container.adjust_controller(flags, machine, container._layout.memory);
    container.adjust_controller(flags, machine, container._layout.cpu);
  }
  return container;
}

// The kernel also enforces the limits of every parent. Point the controller at the cgroup with the tightest.
void OSContainer::adjust_controller(Flags& flags, const Machine& machine, CgroupController& controller) {
  const Release& release = flags.release();
  const bool is_cpu = &controller == &_layout.cpu;
  if (release.notices_moved_cgroup && contains(controller.cgroup_path, "../")) {
    flags.logged_warning("os,container",
                         format("Cgroup {} controller path at '{}' seems to have moved to '{}', "
                                "detected limits won't be accurate",
                                is_cpu ? "cpu" : "memory", controller.mount_point, controller.cgroup_path));
    controller.folder = controller.mount_point;
    return;
  }
  if (controller.cgroup_path == (_layout.is_v2 ? "/" : controller.root)) return;
  if (controller.cgroup_path.size() >= PATH_MAX) return;

  auto read_limit = [&]() -> std::optional<std::uint64_t> {
    if (is_cpu) return processor_limit(cpu_folder(machine).cpu_limits(_counts_shares));
    const std::optional<MemoryLimit> limit = read_memory_limit(machine);
    return limit ? std::optional(limit->bytes) : std::nullopt;
  };
  const auto cpus = static_cast<std::uint64_t>(machine.allowed_cpus);
  std::uint64_t lowest =
      is_cpu ? std::min(read_limit().value_or(cpus), cpus) : read_limit().value_or(machine.physical_memory);

  const CgroupSubsystemFactory factory(flags, machine);
  std::string best_folder = controller.folder;
  for (std::string_view path = controller.cgroup_path; path.size() > 1 && contains(path, "/");) {
    const std::string child_folder = controller.folder;
    path = path.substr(0, std::max<std::size_t>(path.rfind('/'), 1));
    controller.folder = factory.subsystem_path(_layout.is_v2, controller, path);
    if (const std::uint64_t limit = read_limit().value_or(lowest); limit < lowest) {
      lowest = limit;
      best_folder =
          is_cpu && path == "/" && release.loses_cpu_limit_at_top ? child_folder : controller.folder;
    }
  }
  controller.folder = best_folder;
}

std::optional<int> OSContainer::processor_limit(const CpuLimits& limits) const {
  const int by_quota =
      limits.quota > 0 && limits.period > 0 ? divide_rounding_up(limits.quota, limits.period) : 0;
  const int by_shares =
      _counts_shares && limits.shares > 0 ? divide_rounding_up(limits.shares, shares_per_cpu) : 0;
  if (by_quota != 0 && by_shares != 0) return _prefers_quota ? by_quota : std::min(by_quota, by_shares);
  if (by_quota == 0 && by_shares == 0) return std::nullopt;
  return std::max(by_quota, by_shares);
}

// A limit of 0 wins the search for the tightest cgroup, and only here counts as none.
std::optional<OSContainer::MemoryLimit> OSContainer::memory_limit(const Machine& machine) const {
  const std::optional<MemoryLimit> limit = read_memory_limit(machine);
  return limit && limit->bytes > 0 ? limit : std::nullopt;
}

std::optional<OSContainer::MemoryLimit> OSContainer::read_memory_limit(const Machine& machine) const {
  const CgroupFolder folder = memory_folder(machine);
  const std::optional<std::uint64_t> own = folder.memory_limit();
  if (!own) return std::nullopt;
  if (*own < machine.physical_memory || (_layout.is_v2 && _takes_v2_limit_above_host))
    return MemoryLimit{*own, folder.memory_file()};

  if (!_layout.is_v2 && _reads_hierarchical_limit && trim(folder.text("memory.use_hierarchy")) == "1") {
    const std::uint64_t inherited = folder.hierarchical_memory_limit().value_or(0);
    if (inherited > 0 && inherited < machine.physical_memory) return MemoryLimit{inherited, "memory.stat"};
  }
  return std::nullopt;
}

}  // namespace minispot
