// MACHINE on a command's line: nothing, a sysroot, or limits as Docker and Kubernetes spell them.
#pragma once

#include "os/machine/described_machine.hpp"
#include "workbench/command.hpp"

namespace minispot {

// A numeric option of a described machine. Its value is a count of the smallest unit.
struct Quantity {
  enum class Unit { bytes, millicpus, count };

  const char* name;
  Unit unit;
  std::uint64_t min;
  std::uint64_t max;
  void (*apply)(MachineDescription&, std::uint64_t);

  // Throws UsageError.
  std::uint64_t parse(std::string_view text) const;
  std::string display(std::uint64_t value) const;

  // The smallest step that the kernel can tell apart.
  std::uint64_t grain() const { return unit == Unit::bytes ? 4 * K : 1; }
};

std::span<const Quantity> quantities();

// The options of a description that are no quantities, such as --cgroup and --arch.
MachineDescription describe_layout(const Request& request);

// Says why no such host can exist, or returns "" if one can.
std::string why_impossible(const MachineDescription& description);

struct ChosenMachine {
  using Kind = Machine::Kind;

  Machine machine;
  Kind kind;
  std::string title;  // "this machine"
};

ChosenMachine choose_machine(const Request& request);

}  // namespace minispot
