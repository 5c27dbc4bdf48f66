#include "launcher/workbench/machine_options.hpp"

#include <algorithm>
#include <cmath>

#include "flags/diagnostics.hpp"
#include "flags/support/strings.hpp"
#include "flags/support/text.hpp"

namespace minispot {

namespace {

constexpr std::uint64_t most_cpus = 8192;  // As many as Linux can be built for.
constexpr std::uint64_t most_memory = G * M;

using enum Quantity::Unit;
constexpr Quantity all_quantities[] = {
    {"host-cpus", count, 1, most_cpus,
     [](MachineDescription& it, std::uint64_t n) { it.host_cpus = static_cast<int>(n); }},
    {"host-memory", bytes, M, most_memory,
     [](MachineDescription& it, std::uint64_t n) { it.host_memory = n; }},
    {"cpu-shares", count, 2, 262144, [](MachineDescription& it, std::uint64_t n) { it.cpu_shares = n; }},
    {"cpus", millicpus, 10, most_cpus * 1000,
     [](MachineDescription& it, std::uint64_t n) { it.millicpus = n; }},
    {"memory", bytes, M, most_memory, [](MachineDescription& it, std::uint64_t n) { it.memory = n; }},
};

// How many of the smallest unit a suffix stands for. Sizes are binary however they are spelt, as in Docker.
std::optional<double> scale_of(Quantity::Unit unit, std::string_view suffix) {
  if (unit == count) return suffix.empty() ? std::optional(1.0) : std::nullopt;
  if (unit == millicpus) return suffix.empty() ? 1000.0 : suffix == "m" ? std::optional(1.0) : std::nullopt;

  const std::string lower = lowercase(suffix);
  if (lower.empty() || lower == "b") return 1.0;
  const std::size_t power = std::string_view("kmgtp").find(lower[0]);
  const std::string rest = lower.substr(1);
  if (power == std::string_view::npos || !(rest.empty() || rest == "b" || rest == "i" || rest == "ib"))
    return std::nullopt;
  return std::pow(1024.0, static_cast<double>(power + 1));
}

}  // namespace

std::span<const Quantity> quantities() { return all_quantities; }

std::uint64_t Quantity::parse(std::string_view text) const {
  text = trim(text);
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789."));
  const std::optional<double> number = parse_number<double>(digits);
  const std::optional<double> scale = scale_of(unit, trim(text.substr(digits.size())));
  if (!number || !scale || (unit == count && contains(digits, "."))) {
    throw UsageError(format("--{} takes {}, not '{}'", name,
                            unit == bytes       ? "a size such as 512m, 512Mi or 1.5g"
                            : unit == millicpus ? "a number such as 2, 1.5 or 1500m"
                                                : "a whole number",
                            text));
  }
  const double value = std::round(*number * *scale);
  if (value < static_cast<double>(min) || value > static_cast<double>(max)) {
    throw UsageError(format("--{} must be from {} to {}, not '{}'{}", name, display(min), display(max), text,
                            unit == bytes && digits == text ? ". With no unit, a size is in bytes" : ""));
  }
  return static_cast<std::uint64_t>(value);
}

std::string Quantity::display(std::uint64_t value) const {
  if (unit == bytes) return to_string(Bytes{value});
  return unit == millicpus ? format("{}", static_cast<double>(value) / 1000) : std::to_string(value);
}

MachineDescription describe_layout(const Request& request) {
  MachineDescription description;
  if (const std::optional<std::string> version = request.get("cgroup")) {
    const std::string lower = lowercase(*version);
    if (lower != "v1" && lower != "v2" && lower != "1" && lower != "2") {
      throw UsageError(format("--cgroup takes v1 or v2, not '{}'", *version));
    }
    description.cgroup_version = lower.back() - '0';
  }
  if (const std::optional<std::string> list = request.get("cpuset-cpus")) {
    description.cpuset_cpus = count_in_list(*list);
    if (!description.cpuset_cpus)
      throw UsageError(format("--cpuset-cpus takes a list such as 0-3,8, not '{}'", *list));
  }
  return description;
}

ChosenMachine choose_machine(const Request& request) {
  MachineDescription description = describe_layout(request);
  bool is_described = description.cgroup_version || description.cpuset_cpus;
  for (const Quantity& quantity : quantities()) {
    if (!request.has(quantity.name)) continue;
    quantity.apply(description, quantity.parse(*request.get(quantity.name)));
    is_described = true;
  }
  if (description.host_cpus && description.cpuset_cpus > description.host_cpus) {
    throw UsageError(format("--cpuset-cpus names {} CPUs, but --host-cpus is {}", *description.cpuset_cpus,
                            *description.host_cpus));
  }

  if (const std::optional<std::string> folder = request.get("sysroot")) {
    if (is_described)
      throw UsageError("--sysroot is a whole machine, so it cannot go with --cpus, --memory and the like");
    return {Machine::from_sysroot(*folder), ChosenMachine::Kind::sysroot, "the machine in " + *folder};
  }
  if (is_described) return {description.machine(), ChosenMachine::Kind::described, "the described machine"};
  return {Machine::live(), ChosenMachine::Kind::live, "this machine"};
}

}  // namespace minispot
