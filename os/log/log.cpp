#include "os/log/log.hpp"

#include <cstdio>

#include "os/log/log_configuration.hpp"
#include "os/log/timeline.hpp"
#include "os/machine/os.hpp"

namespace minispot {
static bool verbose;
LogSettings::LogSettings() = default;
bool LogSettings::parse(std::string_view, Flags&) { _outputs.emplace_back(); return true; }
void LogConfiguration::initialize(const LogSettings& settings) { verbose = !settings.outputs().empty(); }
void LogConfiguration::finalize() { verbose = false; }
bool Log::is_enabled() const { return _level >= (verbose ? LogLevel::info : LogLevel::warning); }
void Log::write(std::string_view line) const {
  std::puts(format("[{:.3f}s][{}] {}", os::elapsedTime(), _tags, line).c_str());
  std::fflush(stdout);
}
void warning(const std::string& text) { std::fprintf(stderr, "Minispot 64-Bit VM warning: %s\n", text.c_str()); }
void print_message(const Message& message) { warning(message.text); }
Timeline::Timeline(const Flags& flags) : _flags(flags) {}
Timeline::~Timeline() = default;
bool Timeline::is_listening() { return false; }
void Timeline::add(const char*, Text) {}
Timeline::Step::Step(const char*) {}
Timeline::Step::~Step() = default;
}  // namespace minispot
