// GCConfig: choosing the collector.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "gc/sizing/gc_arguments.hpp"

namespace minispot {

// A "server-class" machine has two processors and 2 GiB. The test allows 256 MiB less, since the firmware and
// the kernel keep some of a machine's memory for themselves.
inline constexpr std::uint64_t server_class_memory = 2 * G - 256 * M;

class GCConfig : FlagScope {
 public:
  explicit GCConfig(const SystemView& system) : FlagScope(system.flags, system.messages), _system(system) {}

  // Returns the rules of the collector that the options name, or else of the one that suits the machine.
  std::unique_ptr<GCArguments> initialize();

  // Older releases refuse two collectors earlier, while they parse the options, and in other words.
  void check_gc_consistency() const;

 private:
  std::vector<const char*> selected_flags() const;
  std::string who_selected() const;
  void select_gc_ergonomically();
  bool is_server_class_machine();
  std::unique_ptr<GCArguments> arguments() const;

  const SystemView& _system;
};

}  // namespace minispot
