// An estimate of the memory that a whole java process takes. It is meant to lie just above the peak of a
// real program, since advice that is too low gets a container killed.
// docs/memory.md has the measurements behind it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/arguments/prediction.hpp"
#include "workbench/command.hpp"

namespace minispot {

// What no option tells. The defaults are those of a typical service: a web framework with a database
// mapper, and a full pool of request threads.
struct ProgramSize {
  static ProgramSize of(const Request& request);  // Throws UsageError.

  std::uint64_t threads = 250;
  std::uint64_t classes = 20000;
  std::uint64_t direct = 0;  // Bytes in direct buffers.
  std::uint64_t native = 0;  // Bytes that native libraries allocate.
};

inline constexpr CommandOption threads_option{"threads", "N", "the program's threads (250)"};
inline constexpr CommandOption classes_option{"classes", "N", "the classes that it loads (20000)"};
inline constexpr CommandOption direct_option{"direct", "SIZE", "its direct buffers (0)"};
inline constexpr CommandOption native_option{"native", "SIZE", "what its native libraries take (0)"};

struct Footprint {
  struct Part {
    const char* id;
    const char* label;
    std::uint64_t at_start;
    std::uint64_t with_full_heap;
    std::optional<std::uint64_t> at_most;  // Nothing where there is no cap.
    std::optional<JavaOption> cap_option;  // The option that caps it, if the user wrote one.
  };

  // `prediction` is of a VM that starts.
  static Footprint of(const Prediction& prediction, const ProgramSize& program);

  std::uint64_t at_start() const;
  std::uint64_t with_full_heap() const;
  std::uint64_t at_most() const;  // A part with no cap counts as with a full heap.

  // What the options call for: a full heap, and each cap that the user wrote reached.
  std::uint64_t as_meant() const;

  std::vector<Part> parts;  // The heap is the first.

  // ZGC keeps its heap in a file in memory, which makes the resident size misleading in two ways.
  std::uint64_t charged_but_not_resident = 0;
  std::uint64_t resident_but_not_charged = 0;
};

// The option that decided the heap's maximum. Nothing if the user wrote none. A rule counts as one.
std::optional<JavaOption> heap_option(const Prediction& prediction);

}  // namespace minispot
