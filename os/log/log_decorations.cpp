#include "os/log/log_decorations.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>
#include <ctime>

#include "flags/support/strings.hpp"
#include "os/machine/os.hpp"

namespace minispot {

namespace {

std::string calendar_time(std::time_t seconds, bool utc, const char* pattern) {
  std::tm parts{};
  (utc ? gmtime_r : localtime_r)(&seconds, &parts);
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), pattern, &parts)};
}

std::string host_name() {
  std::array<char, HOST_NAME_MAX + 1> name{};
  gethostname(name.data(), HOST_NAME_MAX);
  return name.data();
}

std::string decoration(LogDecorator decorator, LogLevel level, const std::vector<std::string_view>& tags) {
  timespec now{};
  clock_gettime(CLOCK_REALTIME, &now);
  const std::int64_t millis = now.tv_nsec / 1'000'000;
  const bool utc = decorator == LogDecorator::utctime;
  switch (decorator) {
    case LogDecorator::time:
    case LogDecorator::utctime:
      return format("{}.{:03}{}", calendar_time(now.tv_sec, utc, "%FT%T"), millis,
                    calendar_time(now.tv_sec, utc, "%z"));
    case LogDecorator::uptime: return format("{:.3f}s", os::elapsedTime());
    case LogDecorator::timemillis: return format("{}ms", now.tv_sec * 1000 + millis);
    case LogDecorator::uptimemillis: return format("{:.0f}ms", os::elapsedTime() * 1e3);
    case LogDecorator::timenanos: return format("{}ns", os::javaTimeNanos());
    case LogDecorator::uptimenanos: return format("{:.0f}ns", os::elapsedTime() * 1e9);
    case LogDecorator::hostname: return host_name();
    case LogDecorator::pid: return std::to_string(getpid());
    case LogDecorator::tid: return std::to_string(gettid());
    case LogDecorator::level: return std::string(to_string(level));
    case LogDecorator::tags: return join({tags.begin(), tags.end()}, ",");
  }
  return "";
}

}  // namespace

LogDecorations::LogDecorations(const std::set<LogDecorator>& decorators) {
  for (const LogDecorator decorator : decorators) _widths[decorator] = 0;
}

std::string LogDecorations::prefix(LogLevel level, const std::vector<std::string_view>& tags) {
  std::string text;
  for (auto& [decorator, width] : _widths) {
    const std::string value = decoration(decorator, level, tags);
    width = std::max(width, value.size());
    text += format("[{:{}}]", value, width);
  }
  return text.empty() ? text : text + ' ';
}

std::string expand_log_file_name(std::string name) {
  auto replace = [&name](std::string_view placeholder, const std::string& value) {
    if (const std::size_t at = name.find(placeholder); at != std::string::npos) {
      name.replace(at, placeholder.size(), value);
    }
  };
  replace("%p", std::to_string(getpid()));
  replace("%t", calendar_time(std::time(nullptr), false, "%F_%H-%M-%S"));
  replace("%hn", host_name());
  return name;
}

}  // namespace minispot
