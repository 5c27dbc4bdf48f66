// The collectors, by the names that users give them.
#pragma once

#include "flags/support/strings.hpp"

namespace minispot {

struct Collector {
  std::string_view name;  // As a prediction gives it.
  std::string_view flag;
  std::string_view short_name;

  // "G1", "g1gc" and "ZGC" all count.
  bool is_called(std::string_view text) const {
    const std::string lower = lowercase(text);
    return text == name || lower == lowercase(short_name) || lower == lowercase(short_name) + "gc";
  }
};

inline constexpr Collector collectors[] = {
    {"Serial", "UseSerialGC", "Serial"},
    {"Parallel", "UseParallelGC", "Parallel"},
    {"G1", "UseG1GC", "G1"},
    {"Z", "UseZGC", "Z"},
    {"Shenandoah", "UseShenandoahGC", "Shenandoah"},
    {"Epsilon", "UseEpsilonGC", "Epsilon"},
    {"Concurrent Mark Sweep", "UseConcMarkSweepGC", "CMS"},
};

}  // namespace minispot
