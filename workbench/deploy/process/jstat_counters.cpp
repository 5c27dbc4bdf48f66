#include "workbench/deploy/process/jstat_counters.hpp"

#include <algorithm>

#include "flags/support/text.hpp"
#include "os/machine/files.hpp"

namespace minispot {

namespace {

template <typename Number>
Number number_at_start(std::string_view bytes) {
  Number number = 0;
  if (bytes.size() >= sizeof number) bytes.copy(reinterpret_cast<char*>(&number), sizeof number);
  return number;
}

}  // namespace

JstatCounters::JstatCounters(const RunningProcess& process) {
  const std::optional<std::string> mapped = process.mapped_file("/hsperfdata_");
  const std::optional<std::string> path = mapped ? process.locate(*mapped) : std::nullopt;
  if (path) _file = read_file(*path, 4 * M).value_or("");  // PerfDataMemorySize is at most 2 MiB.
}

// Returns the file from the value on. An entry's name follows a header of 20 bytes, of which the last four
// say how far into the entry the value is.
std::string_view JstatCounters::value_of(const std::string& name) const {
  constexpr std::size_t header_size = 20;
  const std::size_t name_at = _file.find(name + '\0', header_size);
  if (name_at == std::string::npos) return {};
  const std::string_view entry = std::string_view(_file).substr(name_at - header_size);
  const std::size_t offset = number_at_start<std::uint32_t>(entry.substr(header_size - 4));
  return entry.substr(std::min(offset, entry.size()));
}

std::string JstatCounters::java_version() const {
  const std::string_view text = value_of("java.property.java.version");
  return std::string(text.substr(0, text.find('\0')));
}

// Classes from the JDK's shared archive are counted apart from the others.
std::optional<std::int64_t> JstatCounters::loaded_classes() const {
  const auto count_of = [&](const char* kind) {
    const auto count = number_at_start<std::int64_t>(value_of(format("java.cls.{}Classes", kind)));
    return std::clamp<std::int64_t>(count, 0, INT32_MAX);
  };
  const std::int64_t count =
      count_of("loaded") + count_of("sharedLoaded") - count_of("unloaded") - count_of("sharedUnloaded");
  return count > 0 ? std::optional(count) : std::nullopt;
}

}  // namespace minispot
