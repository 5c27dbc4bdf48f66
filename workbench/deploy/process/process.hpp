// Another process, as /proc shows it. Nothing here signals, stops or attaches to it.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "os/machine/machine.hpp"

namespace minispot {

// Every function throws UsageError where the process has gone or may not be read.
class RunningProcess {
 public:
  explicit RunningProcess(const std::string& pid);

  int pid() const { return _pid; }

  // The file of that name in /proc/PID.
  std::string read(const std::string& name) const;

  // "cmdline" or "environ", whose words each end with a zero byte.
  std::vector<std::string> words(const std::string& name) const;

  // The number after `key` in /proc/PID/status.
  std::uint64_t status(std::string_view key) const;

  // These give paths as the process itself would write them. One ends with " (deleted)" if its file was.
  std::string executable() const;
  std::optional<std::string> mapped_file(std::string_view part_of_path) const;

  // Where we find the regular file that the process calls `path`. Reading a pipe would take its data.
  std::optional<std::string> locate(const std::string& path) const;

  std::chrono::system_clock::time_point start_time() const;

  // With its cgroups, affinity and limits as the process itself sees them.
  Machine machine() const;

 private:
  [[noreturn]] void fail_to_read(const std::string& name) const;
  std::string link(const std::string& name) const;
  std::string below_root(const std::string& path) const;

  int _pid;
  std::string _folder;
};

}  // namespace minispot
