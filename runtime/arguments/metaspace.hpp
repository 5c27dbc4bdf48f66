// Metaspace holds what the VM knows of each class. The part that objects point to is the "class space".
// minispot sizes and reserves both so that its process has java's shape, but keeps nothing in them.
#pragma once

#include "os/machine/system_view.hpp"

namespace minispot {

class Metaspace : FlagScope {
 public:
  static constexpr size_t node_size = 64 * M;  // The rest of metaspace is reserved in pieces of this size.

  explicit Metaspace(const SystemView& system)
      : FlagScope(system.flags, system.messages), _page(system.machine.page_size) {}

  void ergo_initialize();
  void tie_class_pointers_to_oops();  // In older_metaspace.cpp.

  // Reserves the addresses. That is an act, so this one is in runtime/universe.cpp.
  static void global_initialize(const Flags& values);

 private:
  void choose_class_pointers();
  void do_without_class_space();

  // In older_metaspace.cpp.
  void size_in_pages();

  const size_t _page;
};

}  // namespace minispot
