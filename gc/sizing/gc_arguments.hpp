// GCArguments: one collector's rules for its thread counts and heap sizes. Each collector has a subclass.
// They decide flag values only. Whichever is chosen, minispot's own heap then takes those sizes.
#pragma once

#include <optional>
#include <string_view>

#include "gc/sizing/heap_sizes.hpp"
#include "os/machine/system_view.hpp"

namespace minispot {

class GCArguments : protected FlagScope {
 public:
  explicit GCArguments(const SystemView& system)
      : FlagScope(system.flags, system.messages), _system(system) {}
  virtual ~GCArguments() = default;

  virtual std::string_view name() const = 0;

  // Arguments::set_heap_size asks these two: the largest unit that the heap may later be rounded up to, and
  // how many bytes of address space each byte of heap takes.
  virtual size_t conservative_max_heap_alignment() const { return card_table_alignment(); }
  virtual size_t heap_virtual_to_physical_ratio() const { return 1; }

  // Sets the collector's thread counts and goals. Arguments::apply_ergo calls it once the heap has a size.
  virtual void initialize() {}

  // Rounds the heap's sizes to the collector's units, and divides the heap. universe_init calls it.
  HeapSizes initialize_heap_sizes();
  size_t space_alignment() const { return SpaceAlignment; }

 protected:
  virtual void initialize_alignments() = 0;
  virtual void initialize_heap_flags_and_sizes();
  virtual void initialize_size_info() {}
  virtual unsigned workers() const { return ParallelGCThreads; }

  unsigned processors() const { return static_cast<unsigned>(_system.initial_active_processor_count); }
  size_t page_size() const { return _system.machine.page_size; }
  size_t heap_page_size() const { return UseLargePages ? _system.machine.large_page_size() : page_size(); }

  // The card table has one byte for each small piece, or card, of the heap, in which a collector notes that
  // the card was written to. The table grows by pages, so the heap grows by what one such page covers.
  size_t card_table_alignment() const { return GCCardSizeInBytes * page_size(); }

  void set_parallel_gc_threads();
  void raise_max_new_size();
  [[noreturn]] void refuse_sizes(const char* words, FlagId flag, std::optional<FlagId> other = {},
                                 SourceLine where = SourceLine::of_caller()) const;

  const SystemView& _system;
  size_t SpaceAlignment = 0;  // Each part of the heap is a multiple of this.
  size_t HeapAlignment = 0;   // The whole heap is a multiple of this.
};

}  // namespace minispot
