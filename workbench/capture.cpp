// Saves a machine as a sysroot. Format 1 is described in docs/commands.md.
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <filesystem>
#include <fstream>

#include "flags/support/strings.hpp"
#include "launcher/terminal.hpp"
#include "os/machine/proc_files.hpp"
#include "os/machine/sysroot.hpp"
#include "workbench/cores.hpp"
#include "workbench/enforced_limits.hpp"
#include "workbench/json.hpp"
#include "workbench/what_if.hpp"

namespace minispot {

namespace {

namespace fs = std::filesystem;

using Files = std::map<std::string, std::string>;  // By absolute path. An empty one is saved as a folder.

// Rather than list the files that matter, it lets every release look, and keeps what they opened.
Files files_that_anyone_reads(const Machine& machine) {
  Files files;
  Machine watched = machine;
  watched.read = [&](const std::string& path) {
    std::optional<std::string> text = machine.read(path);
    if (text) files.emplace(fs::path(path).lexically_normal(), *text);
    return text;
  };

  // These make a release read files that it otherwise would not.
  const std::vector<std::string> curious{"-XX:+IgnoreUnrecognizedVMOptions",
                                         "-XX:+UnlockExperimentalVMOptions", "-XX:+UseNUMA",
                                         "-XX:+UseTransparentHugePages", "-XX:+UseCGroupMemoryLimitForHeap"};
  for (Release& release : Release::features()) {
    WhatIf(release, curious, {}).on(watched);
    release.cpu_shares_limit_processors = release.walks_up_cgroup_hierarchy =
        release.reads_hierarchical_memory_limit = true;
    WhatIf(release, {}, {}).on(watched);
  }
  EnforcedLimits::of(watched);
  return files;
}

std::string only_line(const std::string& text, std::string_view key) {
  const std::optional<std::string_view> value = value_after(text, key);
  return value ? format("{} {}\n", key, *value) : "\n";
}

std::string first_cpus(int count) { return count == 1 ? "0\n" : format("0-{}\n", count - 1); }

// A capture numbers its CPUs from 0 with no gaps, so they are dealt out to the cores afresh.
void add_cores(Files& files, int cpus, int cores) {
  for (int cpu = 0; cpu < cpus; cpu++) {
    std::vector<std::string> siblings;
    for (int other = cpu % cores; other < cpus; other += cores) siblings.push_back(std::to_string(other));
    files[thread_siblings_file(cpu)] = join(siblings, ",") + '\n';
  }
}

Files files_of(const Machine& machine) {
  Files files = files_that_anyone_reads(machine);
  for (auto& [path, text] : files) {
    if (path.ends_with("/memory.stat")) text = only_line(text, "hierarchical_memory_limit");
  }

  // Other mounts would tell of the user's volumes and secrets.
  const std::string all_mounts = files["/proc/self/mountinfo"];
  std::string& mountinfo = files["/proc/self/mountinfo"] = "";
  for (const Mount& mount : parse_cgroup_mounts(all_mounts)) mountinfo += format("{}\n", mount.line);
  if (mountinfo.empty()) mountinfo = "\n";

  // These come from the system calls that a JVM makes, since lxcfs may show other numbers in /proc.
  files["/sys/devices/system/cpu/possible"] = first_cpus(machine.configured_cpus);
  files["/sys/devices/system/cpu/online"] = first_cpus(machine.online_cpus);
  files["/proc/self/status"] = format("Uid:\t{0}\t{0}\t{0}\t{0}\nCpus_allowed_list:\t{1}",
                                      machine.is_root ? 0 : 65534, first_cpus(machine.allowed_cpus));
  files["/proc/meminfo"] = format("MemTotal:       {} kB\n", machine.physical_memory / K) +
                           only_line(machine.read("/proc/meminfo").value_or(""), "HugePages_Total:");
  files["/proc/self/limits"] =
      format("Max address space         {0:<20} {0:<20} bytes\n",
             machine.address_space_limit ? std::to_string(*machine.address_space_limit) : "unlimited");
  files["/proc/sys/kernel/arch"] = machine.architecture == Architecture::arm64 ? "aarch64\n" : "x86_64\n";
  files["/proc/self/smaps"] = format("KernelPageSize: {:>8} kB\n", machine.page_size / K);
  if (const std::optional<int> cores = host_cores(machine)) add_cores(files, machine.online_cpus, *cores);
  files[capture_marker] = format("format {}\n", capture_format);
  return files;
}

void write_files(const Files& files, const fs::path& root) {
  for (const auto& [path, text] : files) {
    const fs::path file = root / fs::path(path).relative_path();
    fs::create_directories(text.empty() ? file : file.parent_path());
    if (!text.empty() && !(std::ofstream(file) << text << std::flush)) {
      throw fs::filesystem_error("write", file, std::error_code(errno, std::generic_category()));
    }
  }
}

// Writes beside the target and then renames, so that the target is whole or absent.
void save(const Files& files, const fs::path& target) {
  sigset_t endings;
  sigemptyset(&endings);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGXFSZ}) sigaddset(&endings, signal);
  sigprocmask(SIG_BLOCK, &endings, nullptr);  // The process ends soon anyway.

  const fs::path draft = format("{}.partial-{}", target.string(), getpid());
  if (mkdir(draft.c_str(), 0777) != 0)
    throw UsageError(format("cannot create {}: {}", target.string(), std::strerror(errno)));
  try {
    write_files(files, draft);
    fs::rename(draft, target);  // Fails if anything with content has appeared there meanwhile.
  } catch (const fs::filesystem_error& error) {
    fs::remove_all(draft);
    throw UsageError(format("cannot write {}: {}", target.string(), error.code().message()));
  }
}

int run_capture(const Request& request) {
  if (request.operands.size() != 1 || request.operands[0].empty())
    throw UsageError("`capture` needs one folder to create: minispot capture DIR");
  fs::path target = request.operands[0];
  if (!target.has_filename()) target = target.parent_path();
  std::error_code ignored;
  if (fs::exists(fs::symlink_status(target, ignored)))
    throw UsageError(format("{} exists already, and `capture` never overwrites", target.string()));

  const Files files = files_of(Machine::live());
  save(files, target);

  if (request.has("json")) {
    Json names = Json::array();
    for (const auto& [path, text] : files) names.add(path.substr(1));
    print(Json::object()
              .set("folder", target.string())
              .set("format", capture_format)
              .set("files", names)
              .indented());
  } else {
    print(wrap(
        "", format("Saved {} files in {}. Give that folder to --sysroot.", files.size(), target.string())));
  }
  return 0;
}

constexpr CommandOption capture_options[] = {json_option};

}  // namespace

const Command capture_command{
    .name = "capture",
    .summary = "save this machine as a sysroot",
    .operands = " DIR",
    .description =
        "Saves what the JDKs read of this machine in the new folder DIR, which gives the same "
        "answers anywhere through --sysroot. It holds the architecture, CPU and memory sizes, cgroup mounts, "
        "paths and limits, "
        "and nothing else: no other mount, no environment.",
    .example = "minispot capture pod-41 && minispot check --sysroot pod-41",
    .takes_machine = false,
    .options = capture_options,
    .run = run_capture,
};

}  // namespace minispot
