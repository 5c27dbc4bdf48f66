// SystemView: the processors and memory that one release, with its flags, sees on one machine.
// Arguments::parse and os::init_before_ergo fill it in, and ergonomics starts from it.
#pragma once

#include "os/machine/os_container.hpp"

namespace minispot {

struct SystemView {
  Flags& flags;
  const Machine& machine;
  Messages messages{flags};
  std::unique_ptr<const OSContainer> container;  // Null where no cgroups are found.
  int initial_active_processor_count = 0;
  std::uint64_t physical_memory = 0;

  bool has_memory_limit() const { return physical_memory < machine.physical_memory; }

  // Whether the cgroups look like a container's: they limit something, or cannot be written to.
  bool is_containerized() const {
    return container && (container->is_read_only() || has_memory_limit() || container->limits_processors());
  }
};

namespace os {

// Steps of the boot, in order.
void init_container_support(SystemView& system);
void init_before_ergo(SystemView& system);
void large_page_init(const SystemView& system);

// These two read a container's limits afresh at each call.
int active_processor_count(const SystemView& system);
std::uint64_t physical_memory(const SystemView& system);

}  // namespace os

}  // namespace minispot
