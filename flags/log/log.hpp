// HotSpot's unified logging:  log_info(gc, init)("Parallel Workers: {}", count);
//
// The operands are evaluated only if some output wants the line. Any thread may log, but no signal handler.
// The rules of ergonomics log too, and cannot open a file. So the outputs are elsewhere, in os/log.
#pragma once

#include <atomic>
#include <string>
#include <string_view>

#include "flags/support/text.hpp"
#include "flags/support/units.hpp"

namespace minispot {

enum class LogLevel { trace, debug, info, warning, error, off };

// Where the lines go. Tags are separated by commas, with or without spaces.
struct LogOutputs {
  bool (*wants)(LogLevel level, std::string_view tags);
  void (*write)(LogLevel level, std::string_view tags, std::string_view line);
};

class Log {
 public:
  Log(LogLevel level, std::string_view tags) : _level(level), _tags(tags) {}

  // This is the lowest level of any output, so that most lines are turned away without a call or a lock.
  static inline std::atomic<LogLevel> lowest_level = LogLevel::warning;

  // No line is wanted until LogConfiguration has set this.
  static inline std::atomic<const LogOutputs*> outputs = nullptr;

  bool is_enabled() const {
    if (_level < lowest_level.load(std::memory_order_relaxed)) return false;
    const LogOutputs* const to = outputs;
    return to != nullptr && to->wants(_level, _tags);
  }
  void write(std::string_view line) const {
    if (const LogOutputs* const to = outputs) to->write(_level, _tags, line);
  }

  template <typename... Operands>
  void operator()(Format<Operands...> pattern, const Operands&... operands) const {
    write(format(pattern, operands...));
  }

 private:
  LogLevel _level;
  std::string_view _tags;
};

// A size as java logs it, in the largest unit that divides it: "256M".
inline std::string exact_size(std::uint64_t bytes) {
  if (bytes % G == 0) return format("{}G", bytes / G);
  return bytes % M == 0 ? format("{}M", bytes / M) : format("{}K", bytes / K);
}

#define log_is_enabled(level, ...) (::minispot::Log(::minispot::LogLevel::level, #__VA_ARGS__).is_enabled())
#define MINISPOT_LOG(level, ...) \
  !log_is_enabled(level, __VA_ARGS__) ? void() : ::minispot::Log(::minispot::LogLevel::level, #__VA_ARGS__)

#define log_trace(...) MINISPOT_LOG(trace, __VA_ARGS__)
#define log_debug(...) MINISPOT_LOG(debug, __VA_ARGS__)
#define log_info(...) MINISPOT_LOG(info, __VA_ARGS__)
#define log_warning(...) MINISPOT_LOG(warning, __VA_ARGS__)
#define log_error(...) MINISPOT_LOG(error, __VA_ARGS__)

}  // namespace minispot
