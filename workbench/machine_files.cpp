#include "workbench/machine_files.hpp"

#include <cerrno>
#include <fstream>

#include "flags/support/strings.hpp"
#include "os/machine/proc_files.hpp"
#include "os/machine/sysroot.hpp"
#include "workbench/cores.hpp"
#include "workbench/enforced_limits.hpp"
#include "workbench/what_if.hpp"

namespace minispot {

namespace {

namespace fs = std::filesystem;

// Rather than list the files that matter, this lets every release look, and keeps what they opened.
MachineFiles files_that_anyone_reads(const Machine& machine) {
  MachineFiles files;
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
void add_cores(MachineFiles& files, int cpus, int cores) {
  for (int cpu = 0; cpu < cpus; cpu++) {
    std::vector<std::string> siblings;
    for (int other = cpu % cores; other < cpus; other += cores) siblings.push_back(std::to_string(other));
    files[thread_siblings_file(cpu)] = join(siblings, ",") + '\n';
  }
}

}  // namespace

MachineFiles files_of(const Machine& machine) {
  MachineFiles files = files_that_anyone_reads(machine);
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

void write_files(const MachineFiles& files, const std::filesystem::path& root) {
  for (const auto& [path, text] : files) {
    const fs::path file = root / fs::path(path).relative_path();
    fs::create_directories(text.empty() ? file : file.parent_path());
    if (!text.empty() && !(std::ofstream(file) << text << std::flush)) {
      throw fs::filesystem_error("write", file, std::error_code(errno, std::generic_category()));
    }
  }
}

}  // namespace minispot
