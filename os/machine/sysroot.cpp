// A Machine from a folder that holds copies of the kernel's files.
#include <sys/stat.h>

#include <cerrno>
#include <cstring>

#include "flags/diagnostics.hpp"
#include "flags/support/strings.hpp"
#include "flags/support/text.hpp"
#include "os/machine/files.hpp"
#include "os/machine/machine.hpp"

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
    const int version =
        parse_number<int>(value_after(marker, "format").value_or("")).value_or(capture_format);
    if (version > capture_format)
      throw UsageError(
          format("{} is a capture of format {}, which needs a newer minispot", _folder, version));
  }

  int cpus(const std::string& path, std::string_view key = "") const {
    const std::string text = file(path);
    const std::optional<int> count = count_in_list(key.empty() ? text : value_after(text, key).value_or(""));
    if (!count) malformed(path, key.empty() ? "a CPU list such as 0-3" : format("a line \"{} 0-3\"", key));
    return *count;
  }

  std::uint64_t memory() const {
    const std::string text = file("/proc/meminfo");
    std::string_view line = value_after(text, "MemTotal:").value_or("");
    const std::uint64_t kib = parse_number<std::uint64_t>(take_word(line)).value_or(0);
    if (kib == 0 || kib > max_uintx / K / 2 || lowercase(take_word(line)) != "kb") {
      malformed("/proc/meminfo", "a line \"MemTotal: 8129280 kB\"");
    }
    return align_down(kib * K, _machine.page_size);
  }

  std::optional<std::uint64_t> address_space_limit() const {
    const std::string text = file("/proc/self/limits");
    std::string_view line = value_after(text, "Max address space").value_or("");
    const std::string_view soft = take_word(line);
    const std::optional<std::uint64_t> limit = parse_number<std::uint64_t>(soft);
    if (!limit && soft != "unlimited")
      malformed("/proc/self/limits", "a line \"Max address space unlimited\"");
    return limit;
  }

 private:
  [[noreturn]] void malformed(const std::string& path, const std::string& expected) const {
    throw UsageError(format("{}{} is malformed: it needs {}", _folder, path, expected));
  }

  const Machine& _machine;
  const std::string& _folder;
};

}  // namespace

Machine Machine::from_sysroot(const std::string& folder) {
  if (folder.empty()) throw UsageError("the name of the sysroot is empty");
  return from_files(folder, [folder](const std::string& path) { return read_in_sysroot(folder, path); });
}

Machine Machine::from_files(const std::string& name, FileReader read) {
  Machine machine{.read = std::move(read)};
  const SysrootFacts facts(machine, name);
  facts.check_format();
  machine.configured_cpus = facts.cpus("/sys/devices/system/cpu/possible");
  machine.online_cpus = facts.cpus("/sys/devices/system/cpu/online");
  machine.allowed_cpus = facts.cpus("/proc/self/status", "Cpus_allowed_list:");
  machine.physical_memory = facts.memory();
  machine.address_space_limit = facts.address_space_limit();
  facts.file("/proc/self/mountinfo");

  // The second number is the effective user.
  const std::string status = facts.file("/proc/self/status");
  std::string_view users = value_after(status, "Uid:").value_or("0 0");
  take_word(users);
  machine.is_root = take_word(users) == "0";
  return machine;
}

}  // namespace minispot
