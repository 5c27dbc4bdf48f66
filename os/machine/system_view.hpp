// SystemView: the processors and memory that one release, with its flags, sees on one machine.
// It is worked out once, with each step on the record, and ergonomics starts from it.
#pragma once

#include "flags/flag_scope.hpp"
#include "os/machine/machine.hpp"
#include "os/machine/os_container.hpp"

namespace minispot {

class SystemView : FlagScope {
 public:
  // `machine` must outlive this. `container` is what OSContainer::init found on it.
  SystemView(Flags& flags, const Machine& machine, std::optional<OSContainer> container);

  const Machine& machine() const { return _machine; }
  const std::optional<OSContainer>& container() const { return _container; }

  int initial_active_processor_count() const { return _processors; }
  std::uint64_t physical_memory() const { return _memory; }
  bool has_memory_limit() const { return _memory < _machine.physical_memory; }

  // Whether the cgroups look like a container's: they limit something, or cannot be written to.
  bool is_containerized() const;

 private:
  int active_processor_count();
  std::uint64_t find_physical_memory();

  const Machine& _machine;
  std::optional<OSContainer> _container;
  bool _has_processor_limit = false;
  int _processors;
  std::uint64_t _memory;
};

}  // namespace minispot
