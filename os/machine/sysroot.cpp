#include "os/machine/sysroot.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <cstring>
#include <memory>
#include <set>

#include "flags/diagnostics.hpp"
#include "flags/support/strings.hpp"
#include "flags/support/text.hpp"
#include "os/machine/file_formats.hpp"
#include "os/machine/files.hpp"
#include "os/machine/proc_files.hpp"

namespace minispot {

namespace {

std::optional<std::string> read_in_sysroot(const std::string& root, const std::string& path) {
  const std::optional<std::string> file = resolve_in_root(root, path);
  struct stat status{};
  if (!file || stat(file->c_str(), &status) != 0) return std::nullopt;
  if (!S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode)) {
    throw UsageError(format("{} is not a regular file", *file));
  }
  std::optional<std::string> text = read_kernel_file(*file);
  if (!text) throw UsageError(format("cannot read {}: {}", *file, std::strerror(errno)));

  // The kernel writes neither of these. An editor did, on the way through a bug report.
  if (text->starts_with("\xEF\xBB\xBF")) text->erase(0, 3);
  std::erase(*text, '\r');
  return text;
}

// Reads the facts that every sysroot must give.
class SysrootFacts {
 public:
  SysrootFacts(const Machine& machine, const std::string& folder) : _machine(machine), _folder(folder) {}

  std::string file(const std::string& path) const {
    const std::optional<std::string> text = _machine.read(path);
    if (!text) throw UsageError(format("{} is not a sysroot: it has no {}", _folder, path.substr(1)));
    return *text;
  }

  void check_format() const {
    const std::string marker = _machine.read(capture_marker).value_or("");
    const int version = parse_number<int>(value_after(marker, "format").value_or("")).value_or(0);
    if (version < 1 && !marker.empty()) malformed(capture_marker, "format", "a line \"format 1\"");
    if (version > capture_format)
      throw UsageError(
          format("{} is a capture of format {}, which needs a newer minispot", _folder, version));
  }

  int cpus(const std::string& path, std::string_view key = "") const {
    const std::string text = file(path);
    const std::optional<int> count = count_in_list(key.empty() ? text : value_after(text, key).value_or(""));
    if (!count)
      malformed(path, key, key.empty() ? "a CPU list such as 0-3" : format("a line \"{} 0-3\"", key));
    return *count;
  }

  std::uint64_t memory() const {
    const std::string text = file("/proc/meminfo");
    std::string_view line = value_after(text, "MemTotal:").value_or("");
    const std::uint64_t kib = parse_number<std::uint64_t>(take_word(line)).value_or(0);
    if (kib == 0 || kib > max_uintx / K / 2 || lowercase(take_word(line)) != "kb") {
      malformed("/proc/meminfo", "MemTotal:", "a line \"MemTotal: 8129280 kB\"");
    }
    return align_down(kib * K, _machine.page_size);
  }

  std::optional<std::uint64_t> address_space_limit() const {
    const std::string text = file("/proc/self/limits");
    std::string_view line = value_after(text, "Max address space").value_or("");
    const std::string_view soft = take_word(line);
    const std::optional<std::uint64_t> limit = parse_number<std::uint64_t>(soft);
    if (!limit && soft != "unlimited")
      malformed("/proc/self/limits", "Max address space", "a line \"Max address space unlimited\"");
    return limit;
  }

  // Without these two files, a machine is x86-64 with pages of 4 KiB.
  Architecture architecture() const {
    const std::string text = _machine.read("/proc/sys/kernel/arch").value_or("x86_64");
    if (trim(text) != "x86_64" && trim(text) != "aarch64")
      malformed("/proc/sys/kernel/arch", "", "x86_64 or aarch64");
    return trim(text) == "x86_64" ? Architecture::x86_64 : Architecture::arm64;
  }

  std::size_t page_size() const {
    const std::string text = _machine.read("/proc/self/smaps").value_or("KernelPageSize: 4 kB");
    std::string_view line = value_after(text, "KernelPageSize:").value_or("");
    const std::size_t kib = parse_number<std::size_t>(take_word(line)).value_or(0);
    if (kib != 4 && kib != 16 && kib != 64)
      malformed("/proc/self/smaps", "KernelPageSize:", "a line \"KernelPageSize: 4 kB\", with 4, 16 or 64");
    return kib * K;
  }

  // The second number is the effective user.
  bool is_root() const {
    const std::string status = file("/proc/self/status");
    std::string_view users = value_after(status, "Uid:").value_or("0 0");
    take_word(users);
    const std::optional<std::uint64_t> user = parse_number<std::uint64_t>(take_word(users));
    if (!user) malformed("/proc/self/status", "Uid:", "a line \"Uid: 0 0 0 0\"");
    return user == 0U;
  }

 private:
  [[noreturn]] void malformed(const std::string& path, std::string_view key,
                              const std::string& expected) const {
    const std::string text = file(path);
    const std::string_view before = std::string_view(text).substr(0, text.find(key));
    const std::string line = contains(text, key) ? format(":{}", std::ranges::count(before, '\n') + 1) : "";
    throw UsageError(format("{}{}{} is malformed: it needs {}", _folder, path, line, expected));
  }

  const Machine& _machine;
  const std::string& _folder;
};

}  // namespace

Machine machine_from_sysroot(const std::string& folder, std::function<void(const std::string&)> complain) {
  if (folder.empty()) throw UsageError("the name of the sysroot is empty");
  const auto checked = std::make_shared<std::set<std::string>>();
  return machine_from_files(
      folder, [folder, checked, complain = std::move(complain)](const std::string& path) {
        std::optional<std::string> text = read_in_sysroot(folder, path);
        if (!text || !complain || !checked->insert(path).second) return text;
        if (const std::optional<MalformedLine> line = find_malformed_line(path, *text)) {
          complain(format("{}{}:{} is malformed: it needs {}. The answer is what java would make of it.",
                          folder, path, line->number, line->expected));
        }
        return text;
      });
}

Machine machine_from_files(const std::string& name, Machine::FileReader read) {
  Machine machine{.kind = Machine::Kind::sysroot, .read = std::move(read)};
  const SysrootFacts facts(machine, name);
  facts.check_format();
  machine.architecture = facts.architecture();
  machine.page_size = facts.page_size();
  machine.configured_cpus = facts.cpus("/sys/devices/system/cpu/possible");
  machine.online_cpus = facts.cpus("/sys/devices/system/cpu/online");
  machine.allowed_cpus = facts.cpus("/proc/self/status", "Cpus_allowed_list:");
  machine.physical_memory = facts.memory();
  machine.address_space_limit = facts.address_space_limit();
  facts.file("/proc/self/mountinfo");
  machine.is_root = facts.is_root();
  return machine;
}

std::optional<std::string> resolve_in_root(const std::string& root, const std::string& path) {
  if (path.size() >= PATH_MAX) return std::nullopt;
  constexpr int max_links = 40;  // The kernel's own limit.
  int links = 0;
  std::string resolved;  // Below the root, and free of links.
  std::string pending = path;
  for (std::string_view rest = pending; !rest.empty();) {
    const std::string_view name = take_until(rest, '/');
    if (name.empty() || name == ".") continue;
    if (name == "..") {
      if (!resolved.empty()) resolved.resize(resolved.rfind('/'));
      continue;
    }
    const std::string next = resolved + '/' + std::string(name);
    std::array<char, PATH_MAX> target;
    const ssize_t length = readlink((root + next).c_str(), target.data(), target.size());
    if (length < 0 && errno == EINVAL) {  // It exists, and is no link.
      resolved = next;
      continue;
    }
    if (length <= 0 || ++links > max_links) return std::nullopt;
    if (target[0] == '/') resolved.clear();
    pending = std::string(target.data(), static_cast<std::size_t>(length)) + '/' + std::string(rest);
    rest = pending;
  }
  return root + resolved;
}

}  // namespace minispot
