// Choosing the collector.
#pragma once

#include <memory>

#include "gc/sizing/gc_arguments.hpp"

namespace minispot {

// 2 GiB, less 256 MiB for what the firmware and the kernel keep.
inline constexpr std::uint64_t server_class_memory = 2 * G - 256 * M;

class GCConfig : protected FlagScope {
 public:
  explicit GCConfig(const SystemView& system) : FlagScope(system.flags), _system(system) {}
  virtual ~GCConfig() = default;

  // The rules of the collector that the options name, or else of the one that suits the machine.
  std::unique_ptr<GCArguments> select_gc();

 protected:
  virtual std::vector<const char*> selected_flags() const;
  virtual void select_gc_ergonomically();
  virtual std::unique_ptr<GCArguments> arguments() const;
  bool is_server_class_machine();
  std::string who_selected() const;

  const SystemView& _system;
};

}  // namespace minispot
