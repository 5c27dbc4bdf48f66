// What the memory beans want to know. minispot has one collector and one heap, whichever of HotSpot's the
// flags have sized it for. So there is one bean for each. All that returns an object is a collection point.
#pragma once

#include <minispot/heap.hpp>
#include <optional>

#include "oops/oop.hpp"

namespace jvm::MemoryService {

// A collection calls this while all threads are stopped.
void note_collection(const minispot::CollectionReport& report);

std::chrono::milliseconds time_since_full_collection();

// Each is an array with the one bean, which is the same object every time.
Local pools();
Local collectors();

// Each is a MemoryUsage.
Local heap_usage(const minispot::HeapStatistics& heap);
Local peak_usage();
Local usage_after_collection();
Local usage_outside_heap();
void reset_peak_usage();

struct Collection {
  minispot::CollectionReport report;
  std::chrono::nanoseconds end;  // Since the VM's start.
};

// The latest, but on the thread that notifies the listeners it is the one that they are about to hear of.
std::optional<Collection> last_collection();

void set_notifying(bool is_wanted);

}  // namespace jvm::MemoryService
