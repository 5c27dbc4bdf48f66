#include "workbench/machine_options.hpp"

#include <algorithm>
#include <cmath>

#include "flags/diagnostics.hpp"
#include "flags/support/strings.hpp"
#include "flags/support/text.hpp"
#include "launcher/terminal.hpp"
#include "os/machine/proc_files.hpp"
#include "os/machine/sysroot.hpp"

namespace minispot {

namespace {

constexpr std::uint64_t most_cpus = 8192;  // As many as Linux can be built for.
constexpr std::uint64_t most_memory = G * M;

using enum Quantity::Unit;
constexpr Quantity all_quantities[] = {
    {"host-cpus", count, 1, most_cpus,
     [](MachineDescription& it, std::uint64_t n) { it.host_cpus = static_cast<int>(n); }},
    {"host-cores", count, 1, most_cpus,
     [](MachineDescription& it, std::uint64_t n) { it.host_cores = static_cast<int>(n); }},
    {"threads-per-core", count, 1, 8,
     [](MachineDescription& it, std::uint64_t n) { it.threads_per_core = static_cast<int>(n); }},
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

void describe_architecture(const Request& request, MachineDescription& description) {
  const std::string name = lowercase(request.get("arch").value_or("x86-64"));
  if (name == "arm64" || name == "aarch64") {
    description.architecture = Architecture::arm64;
  } else if (name != "x86-64" && name != "x86_64" && name != "amd64" && name != "x64") {
    throw UsageError(format("--arch takes x86-64 or arm64, not '{}'", *request.get("arch")));
  }

  const std::string size = lowercase(trim(request.get("page-size").value_or("4")));
  const std::string digits = size.substr(0, size.find_first_not_of("0123456789"));
  const double scale = digits == size ? 0 : scale_of(bytes, trim(size.substr(digits.size()))).value_or(-1);
  const std::uint64_t number = parse_number<std::uint64_t>(digits).value_or(0);
  const std::uint64_t kib = scale == 1024 || (scale == 0 && number < K)   ? number
                            : scale >= 0 && scale <= 1 && number % K == 0 ? number / K
                                                                          : 0;
  if (kib != 4 && kib != 16 && kib != 64)
    throw UsageError(format("--page-size takes 4, 16 or 64, in KiB, not '{}'", size));
  if (kib != 4 && description.architecture != Architecture::arm64)
    throw UsageError(format("x86-64 has only pages of 4 KiB. For --page-size {}, add --arch arm64", kib));
  description.page_size = kib * K;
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
  if (const std::optional<std::string> formula = request.get("cpu-weight-formula")) {
    if (lowercase(*formula) != "linear" && lowercase(*formula) != "quadratic")
      throw UsageError(format("--cpu-weight-formula takes linear or quadratic, not '{}'", *formula));
    if (lowercase(*formula) == "quadratic")
      description.weight_formula = MachineDescription::WeightFormula::quadratic;
  }
  if (const std::optional<std::string> kernel = request.get("kernel")) {
    std::string_view rest = trim(*kernel);  // As `uname -r` prints it: "6.12.48+deb13-amd64".
    const std::optional<int> major = parse_number<int>(take_until(rest, '.'));
    const std::optional<int> minor = parse_number<int>(rest.substr(0, rest.find_first_not_of("0123456789")));
    if (!major || !minor)
      throw UsageError(format("--kernel takes a version such as 6.12, not '{}'", *kernel));
    description.lacks_v1_controllers = std::pair(*major, *minor) >= std::pair(6, 12);
  }
  describe_architecture(request, description);
  return description;
}

std::string why_impossible(const MachineDescription& description) {
  const int threads = description.threads_per_core.value_or(1);
  const int cores = description.host_cores.value_or(0);
  if (cores * threads > static_cast<int>(most_cpus)) return format("a host has at most {} CPUs", most_cpus);
  if (!description.host_cpus) return "";
  const int cpus = *description.host_cpus;
  if (description.cpuset_cpus > cpus)
    return format("--cpuset-cpus names {} CPUs, but --host-cpus is {}", *description.cpuset_cpus, cpus);
  if (cores > cpus)
    return format("--host-cores is {}, but --host-cpus is only {}. Each core has at least one CPU.", cores,
                  cpus);
  if (description.threads_per_core && (cores != 0 ? cores * threads != cpus : cpus % threads != 0))
    return format("--host-cpus {} is not {} cores of {} CPUs each", cpus,
                  cores != 0 ? std::to_string(cores) : "whole", threads);
  return "";
}

ChosenMachine choose_machine(const Request& request) {
  MachineDescription description = describe_layout(request);
  bool is_described = description.cgroup_version || description.cpuset_cpus || request.has("arch") ||
                      request.has("page-size") || request.has("kernel") || request.has("cpu-weight-formula");
  for (const Quantity& quantity : quantities()) {
    if (!request.has(quantity.name)) continue;
    quantity.apply(description, quantity.parse(*request.get(quantity.name)));
    is_described = true;
  }
  if (const std::string why = why_impossible(description); !why.empty()) throw UsageError(why);

  if (request.machine && !request.has("pid"))
    return {*request.machine, ChosenMachine::Kind::process, "the machine of the log"};
  if (request.machine) {
    if (is_described)
      throw UsageError("--pid cannot go with --cpus, --memory and the like: the process has its own machine");
    return {*request.machine, ChosenMachine::Kind::process, "the machine of process " + *request.get("pid")};
  }
  if (const std::optional<std::string> folder = request.get("sysroot")) {
    if (is_described)
      throw UsageError("--sysroot is a whole machine, so it cannot go with --cpus, --memory and the like");
    const auto complain = [](const std::string& text) { print_error(format("minispot: {}\n", text)); };
    return {machine_from_sysroot(*folder, complain), ChosenMachine::Kind::sysroot,
            "the machine in " + *folder};
  }
  if (is_described) return {description.machine(), ChosenMachine::Kind::described, "the described machine"};
  return {Machine::live(), ChosenMachine::Kind::live, "this machine"};
}

}  // namespace minispot
