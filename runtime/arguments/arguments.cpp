#include "runtime/arguments/arguments.hpp"

#include <algorithm>
#include <cstdlib>

#include "os/machine/os.hpp"

namespace minispot {

Environment Environment::of_this_process() {
  Environment environment;
  if (const char* value = std::getenv("_JAVA_SR_SIGNUM")) environment.variables["_JAVA_SR_SIGNUM"] = value;
  return environment;
}

std::optional<std::string> Environment::get(const std::string& name) const {
  const auto found = variables.find(name);
  return found == variables.end() ? std::nullopt : std::optional(found->second);
}

static std::uint64_t size_of(const std::string& text) {
  std::size_t end = 0;
  const std::uint64_t number = std::stoull(text, &end);
  const char unit = end < text.size() ? static_cast<char>(std::tolower(text[end])) : ' ';
  return number * (unit == 'k' ? K : unit == 'm' ? M : unit == 'g' ? G : 1);
}

void Arguments::parse() {
  for (const FlagSpec* spec : _args.own_flags) _flags.declare(*spec);
  for (const JavaOption& option : _args.options) {
    const std::string& text = option.text;
    auto set = [&](const std::string& name, const FlagValue& value) {
      if (_flags.find(name) == nullptr) fail_to_create_vm("Unrecognized VM option '" + name + "'");
      _flags.set(name, value, Origin::COMMAND_LINE, option, MINISPOT_HERE);
    };
    const std::size_t equals = text.find('=');
    if (text.starts_with("-Xmx")) set("MaxHeapSize", size_of(text.substr(4)));
    else if (text.starts_with("-Xms")) set("InitialHeapSize", size_of(text.substr(4)));
    else if (text.starts_with("-Xss")) set("ThreadStackSize", size_of(text.substr(4)) / K);
    else if (text == "-Xrs") set("ReduceSignalUsage", true);
    else if (text.starts_with("-Xlog") && _log_settings.parse(text.substr(5), _flags)) continue;
    else if (text.starts_with("-XX:+") || text.starts_with("-XX:-")) set(text.substr(5), text[4] == '+');
    else if (text.starts_with("-XX:") && equals != std::string::npos) set(text.substr(4, equals - 4), size_of(text.substr(equals + 1)));
    else fail_to_create_vm("Unrecognized option: " + text);
  }
}

void Arguments::apply_ergo(SystemView&) {
  FLAG_SET_ERGO_IF_DEFAULT(MaxHeapSize, std::max(InitialHeapSize, os::physical_memory() / 4), "a quarter");
  FLAG_SET_ERGO_IF_DEFAULT(InitialHeapSize, std::min(MaxHeapSize, os::physical_memory() / 64), "a 64th");
  FLAG_SET_ERGO_IF_DEFAULT(ParallelGCThreads, os::active_processor_count(), "one each");
  if (_args.own_ergonomics) _args.own_ergonomics(_flags, os::active_processor_count(), os::physical_memory());
}

HeapSizes Arguments::initialize_heap_sizes(SystemView&) {
  return {UseEpsilonGC ? "Epsilon" : UseSerialGC ? "Serial" : UseParallelGC ? "Parallel" : "G1", 2 * M,
          align_up(InitialHeapSize, 2 * M), align_up(MaxHeapSize, 2 * M), 2 * M,
          UseSerialGC || UseEpsilonGC ? 1 : ParallelGCThreads};
}

void Arguments::post_initialize(SystemView&) {}

}  // namespace minispot
