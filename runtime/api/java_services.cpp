// The public header's services for a JVM, over the runtime's own.

#include "runtime/api/minispot/java_services.hpp"

#include <algorithm>

#include "flags/log/log.hpp"
#include "flags/log/timeline.hpp"
#include "flags/support/strings.hpp"
#include "flags/support/units.hpp"
#include "os/log/log_configuration.hpp"
#include "os/os_linux.hpp"
#include "runtime/arguments/option_sources.hpp"
#include "runtime/threads/threads.hpp"
#include "runtime/vm_state.hpp"

namespace minispot {

std::vector<std::string> all_options(const VMOptions& options) try {
  JavaVMInitArgs args{.release = Release::named(options.release)};
  if (options.read_java_environment) args.environment = Environment::of_this_process();
  for (const std::string& argument : options.arguments) args.options.push_back({argument});
  Flags scratch(args.release);
  const Messages unheard(scratch);  // The boot itself says what it has picked up.
  std::vector<std::string> all;
  for (const OptionGroup& group : gather_options(args, scratch, unheard)) {
    for (const JavaOption& option : group.options()) all.push_back(option.text);
  }
  return all;
} catch (const StartupError& error) {
  throw BootError(error.cause().empty() ? error.what() : format("{}\n{}", error.what(), error.cause()));
} catch (const UsageError& error) {
  throw BootError(error.what());
}

int active_processor_count() {
  const auto held = VMState::hold();
  return os::active_processor_count();
}

// The young generation has two survivor spaces, and each collection copies into the one that is empty.
std::size_t max_memory() {
  const auto held = VMState::hold();
  const Flags& flags = Threads::flags();
  if (!flags.UseSerialGC && !flags.UseParallelGC) return flags.MaxHeapSize;
  const std::uint64_t alignment = flags.UseSerialGC ? 64 * K : 512 * K;
  const auto survivor_space = [&](std::uint64_t young, std::uint64_t parts) {
    return std::max(align_down(young / parts, alignment), alignment);
  };
  if (flags.UseSerialGC) return flags.MaxHeapSize - survivor_space(flags.MaxNewSize, flags.SurvivorRatio + 2);

  // Parallel reckons with the largest that its survivor spaces may grow to, unless it starts with more room.
  const auto ratio = [&](const char* name) { return std::get<std::uint64_t>(flags.value(name)); };
  const std::uint64_t at_first = survivor_space(flags.NewSize, ratio("InitialSurvivorRatio"));
  const std::uint64_t at_most =
      flags.UseAdaptiveSizePolicy ? survivor_space(flags.MaxNewSize, ratio("MinSurvivorRatio")) : at_first;
  return std::max<std::uint64_t>(flags.MaxHeapSize - at_most, flags.InitialHeapSize - at_first);
}

bool is_containerized() {
  const auto held = VMState::hold();
  return held != nullptr && held->system.is_containerized();
}

std::chrono::nanoseconds uptime() {
  return std::chrono::duration_cast<std::chrono::nanoseconds>(
      std::chrono::duration<double>(os::elapsedTime()));
}

bool is_logged(std::string_view tags) { return Log(LogLevel::info, tags).is_enabled(); }
bool is_logged_to_stdout(std::string_view tags) {
  const LogSettings settings = LogConfiguration::settings();
  const auto output = std::ranges::find(settings.outputs(), "stdout", &LogOutput::name);
  return output != settings.outputs().end() && output->level_for(split(tags, ',')) <= LogLevel::info;
}

void log_line(std::string_view tags, std::string_view text) { Log(LogLevel::info, tags).write(text); }

struct BootStep::State {
  std::optional<Timeline> timeline;
  std::optional<Timeline::Step> step;
};

BootStep::BootStep(const char* name) : _state(std::make_unique<State>()) {
  if (!Timeline::is_listening()) _state->timeline.emplace(Threads::flags());
  _state->step.emplace(name);
}

BootStep::~BootStep() = default;

}  // namespace minispot
