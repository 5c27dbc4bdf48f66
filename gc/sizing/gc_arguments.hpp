// GCArguments: one collector's rules for its thread counts and heap sizes.
// They decide flag values only. Whichever is chosen, minispot's own heap then takes those sizes.
#pragma once

#include "gc/sizing/heap_sizes.hpp"
#include "os/machine/system_view.hpp"

namespace minispot {

class GCArguments : protected FlagScope {
 public:
  explicit GCArguments(const SystemView& system) : FlagScope(system.flags), _system(system) {}
  virtual ~GCArguments() = default;

  virtual std::string_view name() const = 0;

  // Before the heap size is known: the most that it may later be aligned to,
  // and how much address space each byte of it takes.
  virtual std::size_t conservative_max_heap_alignment() const { return card_table_alignment(); }
  virtual std::size_t heap_virtual_to_physical_ratio() const { return 1; }

  // The collector's part of Arguments::apply_ergo, after the heap size is known.
  virtual void initialize() {}

  // After os::init_2: aligns the sizes and divides the heap.
  HeapSizes initialize_heap_sizes();
  std::size_t space_alignment() const { return SpaceAlignment; }

 protected:
  virtual void initialize_alignments() = 0;
  virtual void initialize_heap_flags_and_sizes();
  virtual void initialize_size_info() {}
  virtual unsigned workers() const { return ParallelGCThreads; }
  virtual bool min_heap_size_was_given() const { return FLAG_IS_CMDLINE(MinHeapSize); }
  virtual std::size_t smallest_max_heap_size() const { return 2 * M; }

  unsigned processors() const { return static_cast<unsigned>(_system.initial_active_processor_count); }
  std::size_t page_size() const { return _system.machine.page_size; }
  std::size_t heap_page_size() const {
    return UseLargePages ? _system.machine.large_page_size() : page_size();
  }

  // The card table has a byte for each "card" of the heap. One page of the table covers this much heap.
  std::size_t card_table_alignment() const { return GCCardSizeInBytes * page_size(); }

  void set_parallel_gc_threads();
  void raise_max_new_size(bool warn);
  [[noreturn]] void refuse_sizes(const char* words, FlagId flag, std::optional<FlagId> other = {}) const;

  const SystemView& _system;
  std::size_t SpaceAlignment = 0;
  std::size_t HeapAlignment = 0;
};

}  // namespace minispot
