// Choosing the collector.
#pragma once

#include <memory>

#include "gc/sizing/gc_arguments.hpp"

namespace minispot {

// 2 GiB, less 256 MiB for what the firmware and the kernel keep.
inline constexpr std::uint64_t server_class_memory = 2 * G - 256 * M;

class GCConfig : FlagScope {
 public:
  GCConfig(Flags& flags, const SystemView& system) : FlagScope(flags), _system(system) {}

  // The rules of the collector that the options name, or else of the one that suits the machine.
  std::unique_ptr<GCArguments> select_gc();

  // Older releases refuse two collectors earlier, and in other words.
  void check_gc_consistency();

 private:
  std::vector<const char*> selected_flags() const;
  std::string who_selected() const;
  void select_gc_ergonomically();
  bool is_server_class_machine();

  const SystemView& _system;
};

}  // namespace minispot
