// GCArguments: one collector's rules for its thread counts and heap sizes.
// They decide flag values only. Whichever is chosen, minispot's own heap then takes those sizes.
#pragma once

#include <memory>

#include "flags/flag_scope.hpp"
#include "gc/sizing/heap_sizes.hpp"

namespace minispot {

class SystemView;

class GCArguments : protected FlagScope {
 public:
  GCArguments(Flags& flags, const SystemView& system) : FlagScope(flags), _system(system) {}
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

  // What HotSpot decides only while it builds the heap.
  virtual void initialize_heap() {}
  virtual unsigned workers() const { return ParallelGCThreads; }
  std::size_t space_alignment() const { return SpaceAlignment; }

 protected:
  virtual void initialize_alignments() = 0;
  virtual void initialize_heap_flags_and_sizes();
  virtual void initialize_size_info() {}

  unsigned processors() const;
  std::size_t page_size() const;
  std::size_t large_page_size() const;

  // One page of card table covers this much heap.
  std::size_t card_table_alignment() const { return GCCardSizeInBytes * page_size(); }

  // Gives ParallelGCThreads its usual value, unless an option set it.
  void set_parallel_gc_threads();

  void raise_max_new_size(bool warn);

  bool min_heap_size_was_given() const;
  [[noreturn]] void refuse_sizes(const char* diagnostic, const char* flag,
                                 const char* other_flag = nullptr) const;

  const SystemView& _system;
  std::size_t SpaceAlignment = 0;
  std::size_t HeapAlignment = 0;
};

// One for each collector, in the file of its name.
std::unique_ptr<GCArguments> serial_arguments(Flags& flags, const SystemView& system);
std::unique_ptr<GCArguments> parallel_arguments(Flags& flags, const SystemView& system);
std::unique_ptr<GCArguments> g1_arguments(Flags& flags, const SystemView& system);
std::unique_ptr<GCArguments> z_arguments(Flags& flags, const SystemView& system);
std::unique_ptr<GCArguments> shenandoah_arguments(Flags& flags, const SystemView& system);
std::unique_ptr<GCArguments> epsilon_arguments(Flags& flags, const SystemView& system);
std::unique_ptr<GCArguments> cms_arguments(Flags& flags, const SystemView& system);

// Many rules write a flag only if that changes it, which shows in its origin.
#define FLAG_SET_ERGO_IF_CHANGED(name, value, ...) \
  ((value) != name ? FLAG_SET_ERGO(name, value, __VA_ARGS__) : void())

}  // namespace minispot
