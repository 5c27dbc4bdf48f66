// Findings about how the VM fits the machine.
#include <cmath>

#include "gc/sizing/gc_config.hpp"
#include "launcher/workbench/findings.hpp"
#include "os/machine/enforced_limits.hpp"

namespace minispot {

namespace {

using Limit = EnforcedLimits::Limit;

Bytes in_bytes(const Limit& limit) { return {static_cast<std::uint64_t>(limit.amount)}; }

int whole_cpus(const Limit& limit) { return static_cast<int>(std::ceil(limit.amount)); }

// The first half of a remedy for a missed limit.
template <typename Sees>
std::string who_sees_it(const Checkup& checkup, Sees sees) {
  if (!checkup.prediction.flags.UseContainerSupport) return "Remove -XX:-UseContainerSupport, or";
  Updates seeing;
  for (const Release& release : Release::all()) {
    if (sees(WhatIf(release, {}, {}).on(checkup.machine))) seeing = seeing | Updates::line_of(release.jdk);
  }
  return seeing.empty() ? "None of the five releases sees it, so"
                        : format("It is seen by {}. Move to one of those, or", describe(seeing));
}

void check_memory(Checkup& checkup, const EnforcedLimits& limits) {
  const Prediction& prediction = checkup.prediction;
  const Flags& flags = prediction.flags;
  const std::uint64_t real = limits.memory ? in_bytes(*limits.memory).count : checkup.machine.physical_memory;
  const bool max_ram_makes_up = flags.last_option("MaxRAM") != nullptr && flags.MaxRAM <= real;

  if (limits.memory && prediction.memory > real && !max_ram_makes_up) {
    const std::string who =
        who_sees_it(checkup, [&](const Prediction& other) { return other.memory <= real; });
    checkup.findings.push_back(
        {"missed-memory-limit",
         format("The kernel enforces {} ({}), but JDK {} sizes itself for {}.", Bytes{real},
                limits.memory->file, flags.release().name, Bytes{prediction.memory}),
         format("{} pass -XX:MaxRAM={}m.", who, real / M)});
  }
  if (flags.MaxHeapSize >= real) {
    checkup.findings.push_back(
        {"heap-exceeds-memory",
         format("The heap may grow to {} ({}), but {} {}. The kernel will kill the process before the heap "
                "is full.",
                Bytes{flags.MaxHeapSize}, flags.how_set("MaxHeapSize"),
                limits.memory ? "the memory limit is" : "the machine has", Bytes{real}),
         format("Leave room for what is not heap: pass -Xmx{}m or less, or give it more memory.",
                real / M * 3 / 4)});
  }
}

void check_processors(Checkup& checkup, const EnforcedLimits& limits) {
  const Prediction& prediction = checkup.prediction;
  if (limits.cpu_quota && prediction.processors > whole_cpus(*limits.cpu_quota) &&
      prediction.flags.ActiveProcessorCount <= 0) {
    const int real = whole_cpus(*limits.cpu_quota);
    const std::string who =
        who_sees_it(checkup, [&](const Prediction& other) { return other.processors <= real; });
    checkup.findings.push_back(
        {"missed-cpu-limit",
         format("The kernel enforces a quota of {} CPUs ({}), but JDK {} counts {} processors.",
                limits.cpu_quota->amount, limits.cpu_quota->file, prediction.flags.release().name,
                prediction.processors),
         format("{} pass -XX:ActiveProcessorCount={}.", who, real)});
  }

  // Far more: over twice as many, and by at least four.
  const std::optional<Limit>& share = limits.cpu_quota ? limits.cpu_quota : limits.cpu_request;
  const int cpus = share ? whole_cpus(*share) : checkup.machine.allowed_cpus;
  const auto workers = static_cast<int>(prediction.heap.workers);
  if (workers > 2 * cpus && workers >= cpus + 4) {
    const std::string budget =
        share ? format("the CPU {} is {:.3g} ({})", limits.cpu_quota ? "quota" : "request", share->amount,
                       share->file)
              : format("the process may use {} CPUs", cpus);
    const bool was_given = prediction.flags.last_option("ParallelGCThreads") != nullptr;
    checkup.findings.push_back(
        {"too-many-gc-threads",
         format("A collection may run {} threads, but {}. They will wait for CPU time while the program is "
                "stopped.",
                workers, budget),
         was_given ? format("Lower -XX:ParallelGCThreads to about {}.", cpus)
                   : format("Pass -XX:ActiveProcessorCount={}, or set a CPU limit.", std::max(cpus, 2))});
  }
}

void check_cliffs(Checkup& checkup) {
  const Prediction& prediction = checkup.prediction;
  const Flags& flags = prediction.flags;
  const bool serial_by_default = prediction.heap.collector == "Serial" &&
                                 flags.last_option("UseSerialGC") == nullptr &&
                                 !flags.NeverActAsServerClassMachine;
  if (serial_by_default && prediction.processors >= 2 && prediction.memory >= server_class_memory - 256 * M) {
    checkup.findings.push_back(
        {"just-under-server-class",
         format("With {} of memory, just under the {} of a server-class machine, Serial collects on one of "
                "{} processors.",
                Bytes{prediction.memory}, Bytes{server_class_memory}, prediction.processors),
         format("Give it {}, or choose: -XX:+UseG1GC, -XX:+UseParallelGC or -XX:+UseSerialGC.",
                Bytes{server_class_memory})});
  }

  // Doubling each reference commonly adds up to half to a heap, so 48 GiB is where the loss is made up.
  const std::uint64_t reach = 4 * G * static_cast<std::uint64_t>(flags.ObjectAlignmentInBytes);
  const bool lost_oops = !flags.UseCompressedOops && !flags.UseZGC && flags.MaxHeapSize > reach - G;
  if (lost_oops && flags.MaxHeapSize < reach + reach / 2) {
    checkup.findings.push_back(
        {"just-past-compressed-oops",
         format("A heap of {} is just past the reach of compressed oops. Each reference takes 8 bytes, not "
                "4, so it may hold less than a smaller heap.",
                Bytes{flags.MaxHeapSize}),
         format("Pass -Xmx{}g, or go well past {}.", reach / G - 1, Bytes{reach + reach / 2})});
  }
}

}  // namespace

void check_resources(Checkup& checkup) {
  const EnforcedLimits limits = EnforcedLimits::of(checkup.machine);
  check_memory(checkup, limits);
  check_processors(checkup, limits);
  check_cliffs(checkup);
}

}  // namespace minispot
