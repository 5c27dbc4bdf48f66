// The counters that a running java keeps in a file for jstat. Reading them needs no help from the process.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "workbench/deploy/process/process.hpp"

namespace minispot {

// It has no counters if java runs with -XX:-UsePerfData or -XX:+PerfDisableSharedMem.
class JstatCounters {
 public:
  explicit JstatCounters(const RunningProcess& process);

  std::string java_version() const;  // Empty if it is not there.
  std::optional<std::int64_t> loaded_classes() const;

 private:
  std::string_view value_of(const std::string& name) const;

  std::string _file;
};

}  // namespace minispot
