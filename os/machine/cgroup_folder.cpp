#include "os/machine/cgroup_folder.hpp"

#include "flags/log/log.hpp"
#include "flags/support/strings.hpp"
#include "os/machine/proc_files.hpp"

namespace minispot {

namespace {

// Like scanf, this reads the digits at the start and ignores what follows.
template <typename Number>
std::optional<Number> leading_number(std::string_view text) {
  Number number{};
  text = trim(text);
  if (std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc()) return std::nullopt;
  return number;
}

// The kernel's default, 1024 shares or a weight of 100, means that nobody asked for any.
std::int64_t shares_in(const CgroupFolder& folder) {
  const std::int64_t raw = leading_number<int>(folder.text(folder.shares_file())).value_or(-1);
  if (raw < 0 || raw == (folder.is_v2 ? 100 : 1024)) return -1;
  if (!folder.is_v2) return raw;

  // Undo the linear mapping of shares to a weight. That lost digits, so round to whole processors.
  const auto shares = static_cast<std::int64_t>(static_cast<double>(262142 * raw - 1) / 9999.0) + 2;
  return shares <= 1024 ? shares : (shares + 511) / 1024 * 1024;
}

}  // namespace

std::string CgroupFolder::text(const char* name) const {
  if (path.empty()) return "";
  std::string file;
  file.reserve(path.size() + 32);
  file.append(path).append("/").append(name);
  log_trace(os, container)("Path to /{} is {}", name, file);
  return machine.read(file).value_or("");
}

CpuLimits CgroupFolder::cpu_limits(bool with_shares) const {
  const std::string quota_text = text(quota_file());
  std::string_view words = quota_text;
  CpuLimits limits;
  limits.quota = leading_number<int>(take_word(words)).value_or(-1);
  limits.period = leading_number<int>(is_v2 ? words : text("cpu.cfs_period_us")).value_or(-1);
  if (with_shares) limits.shares = shares_in(*this);
  return limits;
}

std::optional<std::uint64_t> CgroupFolder::memory_limit() const {
  const std::string limit = text(memory_file());
  if (!is_v2 && trim(limit) == "-1") return max_uintx;  // As scanf reads it.
  return leading_number<std::uint64_t>(limit);
}

std::optional<std::uint64_t> CgroupFolder::hierarchical_memory_limit() const {
  const std::string statistics = text("memory.stat");
  return leading_number<std::uint64_t>(value_after(statistics, "hierarchical_memory_limit ").value_or(""));
}

}  // namespace minispot
