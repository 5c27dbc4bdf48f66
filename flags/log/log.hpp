// HotSpot's unified logging:  log_info(gc, init)("Parallel Workers: {}", count);
//
// The operands are evaluated only if some output wants the line. Any thread may log, but no signal handler.
#pragma once

#include <atomic>
#include <string>
#include <string_view>

#include "flags/support/text.hpp"

namespace minispot {

enum class LogLevel { trace, debug, info, warning, error, off };

class Log {
 public:
  // Tags are separated by commas, with or without spaces.
  Log(LogLevel level, std::string_view tags) : _level(level), _tags(tags) {}

  // This is the lowest level of any output, so that most lines are turned away without a call or a lock.
  static inline std::atomic<LogLevel> lowest_level = LogLevel::warning;

  bool is_enabled() const { return _level >= lowest_level.load(std::memory_order_relaxed) && is_wanted(); }
  void write(std::string_view line) const;

  template <typename... Operands>
  void operator()(const char* pattern, const Operands&... operands) const {
    write(format(pattern, operands...));
  }

 private:
  bool is_wanted() const;

  LogLevel _level;
  std::string_view _tags;
};

// A size as java logs it, in the largest unit that divides it: "256M".
std::string exact_size(std::uint64_t bytes);

#define log_is_enabled(level, ...) (::minispot::Log(::minispot::LogLevel::level, #__VA_ARGS__).is_enabled())
#define MINISPOT_LOG(level, ...) \
  !log_is_enabled(level, __VA_ARGS__) ? void() : ::minispot::Log(::minispot::LogLevel::level, #__VA_ARGS__)

#define log_trace(...) MINISPOT_LOG(trace, __VA_ARGS__)
#define log_debug(...) MINISPOT_LOG(debug, __VA_ARGS__)
#define log_info(...) MINISPOT_LOG(info, __VA_ARGS__)
#define log_warning(...) MINISPOT_LOG(warning, __VA_ARGS__)
#define log_error(...) MINISPOT_LOG(error, __VA_ARGS__)

}  // namespace minispot
