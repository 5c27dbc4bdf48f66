#include "workbench/deploy/process/process.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <cstring>
#include <ctime>

#include "flags/diagnostics.hpp"
#include "flags/support/strings.hpp"
#include "flags/support/text.hpp"
#include "os/machine/files.hpp"
#include "os/machine/proc_files.hpp"
#include "os/machine/sysroot.hpp"

namespace minispot {

namespace {

std::string link_target(const std::string& path) {
  std::array<char, PATH_MAX> target{};
  const ssize_t length = readlink(path.c_str(), target.data(), target.size());
  return {target.data(), static_cast<std::size_t>(std::max<ssize_t>(length, 0))};
}

// `path` from `top` down, or nothing if it lies elsewhere.
std::optional<std::string> path_from(std::string_view top, std::string_view path) {
  if (top == "/") return std::string(path);
  if (!take_prefix(path, top) || !(path.empty() || path[0] == '/')) return std::nullopt;
  return path.empty() ? "/" : std::string(path);
}

struct CgroupFiles {
  std::string memberships;
  std::string mountinfo;
};

// The kernel writes a cgroup's path from the top of the reader's cgroup namespace, but the process reads
// it from the top of its own. That top is the cgroup that its container's runtime mounted for it.
CgroupFiles from_own_namespace(const CgroupFiles& ours) {
  const std::vector<Mount> mounts = parse_cgroup_mounts(ours.mountinfo);
  CgroupFiles own;
  for (const Membership& line : parse_memberships(ours.memberships)) {
    std::string path(line.path);
    for (const Mount& mount : mounts) {
      const std::string_view controller = line.controllers.substr(0, line.controllers.find(','));
      if (!mount.mount_point.starts_with("/sys/fs/cgroup") || !mount.holds(controller, line.hierarchy == "0"))
        continue;
      path = path_from(unescape_mount_path(mount.root), line.path).value_or(path);
    }
    own.memberships += format("{}:{}:{}\n", line.hierarchy, line.controllers, path);
  }
  for (const Mount& mount : mounts) {
    const auto root = static_cast<std::size_t>(mount.root.data() - mount.line.data());
    own.mountinfo +=
        format("{}/{}\n", mount.line.substr(0, root), mount.line.substr(root + mount.root.size()));
  }
  return own;
}

}  // namespace

RunningProcess::RunningProcess(const std::string& pid)
    : _pid(std::stoi(pid)), _folder(format("/proc/{}/", _pid)) {}

void RunningProcess::fail_to_read(const std::string& name) const {
  const int error = errno;
  if (error == ENOENT || error == ESRCH) throw UsageError(format("no program runs as process {}", _pid));
  throw UsageError(
      format("cannot read {}{}: {}.{}", _folder, name, std::strerror(error),
             error == EACCES || error == EPERM ? " Run minispot as that process's user, or as root." : ""));
}

std::string RunningProcess::read(const std::string& name) const {
  std::optional<std::string> text = read_kernel_file(_folder + name);
  if (!text) fail_to_read(name);
  return std::move(*text);
}

std::string RunningProcess::link(const std::string& name) const {
  std::string target = link_target(_folder + name);
  if (target.empty()) fail_to_read(name);
  return target;
}

std::vector<std::string> RunningProcess::words(const std::string& name) const {
  const std::string text = read(name);
  const std::vector<std::string_view> pieces = split(text, '\0');
  return {pieces.begin(), pieces.end()};
}

std::uint64_t RunningProcess::status(std::string_view key) const {
  const std::string text = read("status");
  std::string_view line = value_after(text, key).value_or("");
  return parse_number<std::uint64_t>(take_word(line)).value_or(0);
}

// After a chroot, /proc shows a path from our root and not from the process's.
std::string RunningProcess::below_root(const std::string& path) const {
  return path_from(link("root"), path).value_or(path);
}

std::string RunningProcess::executable() const { return below_root(link("exe")); }

std::optional<std::string> RunningProcess::mapped_file(std::string_view part_of_path) const {
  const std::string maps = read("maps");
  for (const std::string_view line : split(maps, '\n')) {
    if (contains(line, part_of_path)) return below_root(std::string(line.substr(line.find('/'))));
  }
  return std::nullopt;
}

std::optional<std::string> RunningProcess::locate(const std::string& path) const {
  std::optional<std::string> file =
      resolve_in_root(_folder + "root", path.starts_with('/') ? path : below_root(link("cwd")) + '/' + path);
  // What is in /proc and /dev differs by who asks, as /dev/stdin does.
  const bool is_special = file && file->starts_with(_folder + "root/proc/");
  struct stat found{};
  if (!file || is_special || stat(file->c_str(), &found) != 0 || !S_ISREG(found.st_mode)) return std::nullopt;
  return file;
}

// The 22nd field of "stat" counts clock ticks from the machine's boot. The second may hold any character.
std::chrono::system_clock::time_point RunningProcess::start_time() const {
  const std::string text = read("stat");
  std::string_view fields = std::string_view(text).substr(text.rfind(')') + 1);
  for (int field = 3; field < 22; field++) take_word(fields);
  const std::int64_t ticks = parse_number<std::int64_t>(take_word(fields)).value_or(0);
  timespec since_boot{};
  clock_gettime(CLOCK_BOOTTIME, &since_boot);
  return std::chrono::system_clock::now() - std::chrono::seconds(since_boot.tv_sec) -
         std::chrono::nanoseconds(since_boot.tv_nsec) +
         std::chrono::milliseconds(ticks * 1000 / sysconf(_SC_CLK_TCK));
}

Machine RunningProcess::machine() const {
  CgroupFiles cgroups{read_kernel_file(_folder + "cgroup").value_or(""), read("mountinfo")};
  if (link_target(_folder + "ns/cgroup") != link_target("/proc/self/ns/cgroup"))
    cgroups = from_own_namespace(cgroups);

  Machine machine =
      machine_from_files(_folder,
                         [cgroups, status = read("status"), limits = read("limits"),
                          root = _folder + "root"](const std::string& path) -> std::optional<std::string> {
                           if (path == "/proc/self/cgroup") return cgroups.memberships;
                           if (path == "/proc/self/mountinfo") return cgroups.mountinfo;
                           if (path == "/proc/self/status") return status;
                           if (path == "/proc/self/limits") return limits;
                           if (path == capture_marker) return std::nullopt;
                           if (path.starts_with("/proc/") || path.starts_with("/sys/devices/"))
                             return read_kernel_file(path);
                           const std::optional<std::string> file = resolve_in_root(root, path);
                           return file ? read_kernel_file(*file) : std::nullopt;
                         });

  // A JVM gets these from system calls, which give every process on the host the same answer.
  const Machine host = Machine::live();
  machine.architecture = host.architecture;
  machine.physical_memory = host.physical_memory;
  machine.allowed_cpus = std::min(machine.allowed_cpus, host.online_cpus);
  machine.kind = Machine::Kind::process;
  return machine;
}

}  // namespace minispot
