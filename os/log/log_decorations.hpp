// The bracketed columns at the start of a log line.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "os/log/log_settings.hpp"

namespace minispot {

class LogDecorations {
 public:
  explicit LogDecorations(const std::set<LogDecorator>& decorators);

  // "[0.004s][info][gc] ". Each column is padded to the widest value that it has held.
  std::string prefix(LogLevel level, const std::vector<std::string_view>& tags);

 private:
  std::map<LogDecorator, std::size_t> _widths;
};

// Replaces %p by the process id, %t by the time and %hn by the host's name.
std::string expand_log_file_name(std::string name);

}  // namespace minispot
