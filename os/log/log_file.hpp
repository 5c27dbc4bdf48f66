// LogFile: a file that -Xlog writes to, and rotates when it is full.
//
// spdlog's own rotation names its files otherwise, and shifts them all. In java's, gc.log becomes gc.log.0,
// then gc.log.1, and so on around a ring. One thread at a time may write.
#pragma once

#include <chrono>
#include <cstdint>
#include <ctime>
#include <string>
#include <string_view>

#include "flags/log/log_settings.hpp"

namespace minispot {

class LogFile {
 public:
  // Both throw a std::runtime_error that gives the cause.
  explicit LogFile(const LogOutput& output);
  void write(std::string_view line);

  ~LogFile();
  LogFile(const LogFile&) = delete;
  LogFile& operator=(const LogFile&) = delete;

 private:
  void open_file();
  std::string archive_name(std::uint64_t number) const;
  std::uint64_t first_free_or_oldest() const;
  void archive();

  const std::string _path;
  std::uint64_t _count;
  const std::uint64_t _limit;
  std::uint64_t _next = 0;
  std::uint64_t _size = 0;
  int _file = -1;
};

// A log file's name and a log line's decorators can both hold these.
std::string calendar_time(std::time_t seconds, bool utc, const char* pattern);
std::string iso8601_time(std::chrono::system_clock::time_point time, bool utc);
std::string host_name();

}  // namespace minispot
