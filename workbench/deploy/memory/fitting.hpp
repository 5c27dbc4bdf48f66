// The inverse questions: the largest heap for a limit, and the smallest container for a heap or a collector.
#pragma once

#include "workbench/deploy/memory/footprint.hpp"
#include "workbench/what_if.hpp"

namespace minispot {

// The container's limit, or else the host's memory.
std::uint64_t memory_limit_of(const Machine& machine);

// A sentence on how far the advised limit lay from the peaks of real programs. docs/memory.md has the runs.
std::string measured_range(const Request& request);

// "Fits" means that Footprint::as_meant() is within the limit. Answers are in whole MiB.
struct Fitting {
  // Nothing if no heap fits.
  std::optional<std::uint64_t> largest_heap() const;

  // For the heap that java has now.
  std::optional<std::uint64_t> smallest_container() const;

  // For the options as they are, under which the heap may be a share of the limit and grow with it.
  std::optional<std::uint64_t> smallest_container_as_written() const;

  // The least limit that fits and under which java uses that collector, with `options` and `processors`.
  std::optional<std::uint64_t> smallest_container_for(std::string_view collector, const WhatIf& options,
                                                      int processors) const;

  const Request& request;
  const WhatIf& what_if;
  const Machine& machine;
  const Prediction& prediction;
  ProgramSize program = ProgramSize::of(request);
};

}  // namespace minispot
