// Findings about limits that the JDK misses, threads, and sizes near a cliff.
#include <cmath>

#include "flags/releases/version.hpp"
#include "gc/sizing/gc_config.hpp"
#include "workbench/deploy/check/findings.hpp"
#include "workbench/deploy/manifests/container.hpp"
#include "workbench/deploy/memory/footprint.hpp"
#include "workbench/enforced_limits.hpp"

namespace minispot {

namespace {

using Limit = EnforcedLimits::Limit;

Bytes in_bytes(const Limit& limit) { return {static_cast<std::uint64_t>(limit.amount)}; }

int whole_cpus(const Limit& limit) { return static_cast<int>(std::ceil(limit.amount)); }

// The behaviours change at updates of which some were never built here, so it tries each number in turn.
std::optional<Jdk> first_later_update(const Release& release,
                                      const std::function<bool(const Release&)>& is_wanted) {
  const std::vector<Release> builds = Release::builds();
  Version next = Version::of(release.jdk);
  for (const Release& build : builds) {
    const Version built = Version::of(build.jdk);
    if (built <= next) continue;
    if (built.feature != next.feature) next = {built.feature, -1};
    if (!is_wanted(build)) {
      next = built;
      continue;
    }
    do {
      next.update++;
    } while (!is_wanted(Release(next, Jdk(next).name())));
    return next;
  }
  return std::nullopt;
}

// `stand_in` is the option that tells java the limit.
void add_missed_limit(Checkup& checkup, const char* id, const std::string& cause, const std::string& stand_in,
                      const std::function<bool(const Prediction&)>& sees) {
  const Flags& flags = checkup.prediction.flags;
  if (const JavaOption* option = flags.last_option("UseContainerSupport");
      option && !flags.UseContainerSupport) {
    checkup.add({id,
                 Severity::error,
                 cause,
                 format("Remove {}, or pass {}.", option->text, stand_in),
                 *option,
                 {{option->text}}});
    return;
  }
  const auto is_seen_by = [&](const Release& release) {
    return sees(WhatIf(release, {}, {}).on(checkup.machine));
  };
  Updates seeing;
  for (const Release& release : Release::all()) {
    if (is_seen_by(release)) seeing = seeing | Updates::line_of(release.jdk);
  }
  std::string who =
      seeing.empty()
          ? "No release sees it, so"
          : format("It is seen by the newest updates of {}. Move to one of those, or", describe(seeing));
  if (const std::optional<Jdk> first = first_later_update(flags.release(), is_seen_by))
    who = format("The first update that sees it is {}. {}", first->name(), who);
  checkup.add(
      {id, Severity::error, cause, format("{} pass {}.", who, stand_in), std::nullopt, {{}, {stand_in}}});
}

void check_memory(Checkup& checkup, const EnforcedLimits& limits) {
  const Prediction& prediction = checkup.prediction;
  const Flags& flags = prediction.flags;
  const std::uint64_t real = limits.memory ? in_bytes(*limits.memory).count : checkup.machine.physical_memory;
  const bool max_ram_makes_up = flags.last_option("MaxRAM") != nullptr && flags.MaxRAM <= real;

  if (limits.memory && prediction.memory > real && !max_ram_makes_up) {
    add_missed_limit(checkup, "missed-memory-limit",
                     format("The kernel enforces {} ({}), but JDK {} sizes itself for {}.", Bytes{real},
                            limits.memory->file, flags.release().name, Bytes{prediction.memory}),
                     format("-XX:MaxRAM={}m", real / M),
                     [&](const Prediction& other) { return other.memory <= real; });
  }
  check_fit(checkup, real, limits.memory ? "the memory limit is" : "the machine has");
}

// Far more: over twice as many, and by at least four.
void check_gc_threads(Checkup& checkup, const EnforcedLimits& limits) {
  const Flags& flags = checkup.prediction.flags;
  std::optional<Limit> share = limits.cpu_quota;
  if (!share && !(checkup.request.container && checkup.request.container->has_least_shares))
    share = limits.cpu_request;
  const int cpus = share ? whole_cpus(*share) : checkup.machine.allowed_cpus;
  const auto is_far_more = [&](std::int64_t count) {
    return count > 2 * std::int64_t{cpus} && count >= cpus + 4;
  };
  const auto workers = static_cast<int>(checkup.prediction.heap.workers);

  // Under cgroup v2 a request is rounded to a weight, so a manifest's own figure is the truer one.
  const Container* container = checkup.request.container.get();
  if (share && !limits.cpu_quota && container != nullptr && container->cpu_shares &&
      checkup.request.get("cpu-shares") == std::to_string(*container->cpu_shares))
    share->amount = std::ceil(static_cast<double>(*container->cpu_shares) * 1000 / 1024) / 1000;
  const std::string budget = share ? format("the CPU {} is {} ({})", limits.cpu_quota ? "quota" : "request",
                                            share->amount < 1 ? format("{:.0f}m", 1000 * share->amount)
                                                              : format("{:.3g}", share->amount),
                                            share->file)
                                   : format("the process may use {} CPUs", cpus);

  // These run beside the program, and so count only where the collector has such threads.
  const bool is_concurrent =
      flags.UseG1GC || flags.UseZGC || flags.UseShenandoahGC || flags.UseConcMarkSweepGC;
  for (const auto& [flag, is_used] : {std::pair{"ConcGCThreads", is_concurrent && !is_far_more(workers)},
                                      {"ZYoungGCThreads", flags.UseZGC},
                                      {"ZOldGCThreads", flags.UseZGC},
                                      {"G1ConcRefinementThreads", flags.UseG1GC}}) {
    const JavaOption* given = flags.last_option(flag);
    if (!is_used || given == nullptr || !is_far_more(static_cast<std::int64_t>(flags.number(flag)))) continue;
    const OptionEdit fewer{{given->text}, {format("-XX:{}={}", flag, cpus)}};
    checkup.add(
        {"too-many-gc-threads", Severity::warning,
         format(
             "The collector may run {} threads beside the program ({}), but {}. They will take its CPU time.",
             flags.number(flag), quote(*given), budget),
         fewer.sentence() + '.', *given, fewer});
  }
  if (!is_far_more(workers)) return;

  const JavaOption* threads = flags.last_option("ParallelGCThreads");
  const JavaOption* option = threads != nullptr ? threads : flags.last_option("ActiveProcessorCount");
  OptionEdit fix{{},
                 {threads != nullptr
                      ? format("-XX:ParallelGCThreads={}", cpus)
                      : format("-XX:ActiveProcessorCount={}", limits.cpu_quota ? cpus : std::max(cpus, 2))}};
  if (option != nullptr) fix.remove.push_back(option->text);
  if (const JavaOption* concurrent = flags.last_option("ConcGCThreads");
      concurrent && flags.ConcGCThreads > unsigned(cpus))
    fix.remove.push_back(concurrent->text);
  checkup.add({"too-many-gc-threads", Severity::warning,
               format("A collection may run {} threads{}, but {}. They will wait for CPU time while the "
                      "program is stopped.",
                      workers, option != nullptr ? format(" ({})", quote(*option)) : "", budget),
               fix.sentence() + (limits.cpu_quota || option != nullptr ? "." : ", or set a CPU limit."),
               blame(option), fix});
}

void check_processors(Checkup& checkup, const EnforcedLimits& limits) {
  const Prediction& prediction = checkup.prediction;
  if (limits.cpu_quota && prediction.processors > whole_cpus(*limits.cpu_quota) &&
      prediction.flags.ActiveProcessorCount <= 0) {
    const int real = whole_cpus(*limits.cpu_quota);
    add_missed_limit(checkup, "missed-cpu-limit",
                     format("The kernel enforces a quota of {} CPUs ({}), but JDK {} counts {} processors.",
                            limits.cpu_quota->amount, limits.cpu_quota->file, prediction.flags.release().name,
                            prediction.processors),
                     format("-XX:ActiveProcessorCount={}", real),
                     [&](const Prediction& other) { return other.processors <= real; });
  }
  check_gc_threads(checkup, limits);
}

void check_cliffs(Checkup& checkup) {
  const Prediction& prediction = checkup.prediction;
  const Flags& flags = prediction.flags;
  const bool serial_by_default = prediction.heap.collector == "Serial" &&
                                 flags.last_option("UseSerialGC") == nullptr &&
                                 !flags.NeverActAsServerClassMachine;
  if (serial_by_default && prediction.processors >= 2 && prediction.memory >= server_class_memory - 256 * M) {
    checkup.add(
        {"just-under-server-class",
         Severity::info,
         format("With {} of memory, just under the {} of a server-class machine, Serial collects on one of "
                "{} processors.",
                Bytes{prediction.memory}, Bytes{server_class_memory}, prediction.processors),
         format("Give it {}, or choose: -XX:+UseG1GC, -XX:+UseParallelGC or -XX:+UseSerialGC.",
                Bytes{server_class_memory}),
         std::nullopt,
         {{}, {"-XX:+UseG1GC"}}});
  }

  // Doubling each reference commonly adds up to half to a heap, so 48 GiB is where the loss is made up.
  const std::uint64_t reach = reach_of_compressed_oops(flags);
  const bool lost_oops = !flags.UseCompressedOops && !flags.UseZGC && flags.MaxHeapSize > reach - G;
  if (lost_oops && flags.MaxHeapSize < reach + reach / 2) {
    const OptionEdit fix = resize_heap(prediction, reach - G);
    checkup.add(
        {"just-past-compressed-oops", Severity::warning,
         format("A heap of {} is just past the reach of compressed oops. Each reference takes 8 bytes, not "
                "4, so it may hold less than a smaller heap.",
                Bytes{flags.MaxHeapSize}),
         format("{}, or go well past {}.", fix.sentence(), Bytes{reach + reach / 2}), heap_option(prediction),
         fix});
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
