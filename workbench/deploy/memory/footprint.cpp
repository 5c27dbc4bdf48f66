// Each figure here was read off real JVMs. tests/benchmarks/memory has the runs, and measures the error.
#include "workbench/deploy/memory/footprint.hpp"

#include <algorithm>
#include <cmath>

#include "flags/support/strings.hpp"
#include "workbench/deploy/memory/measured_costs.hpp"
#include "workbench/machine_options.hpp"

namespace minispot {

namespace {

// Native Memory Tracking shows these, in the programs of tests/benchmarks/memory/fitted_programs.py.
constexpr std::uint64_t stack_in_use = 110 * K;
constexpr std::uint64_t metaspace_per_class = 7 * K;
constexpr std::uint64_t symbols_per_class = 2 * K;
constexpr std::uint64_t hot_code = 32 * M;  // Even a small program's hot paths compile to this much.
constexpr std::uint64_t code_per_class = 3 * K / 2;

// It does not show these: the pages of jars and libraries, and what each thread's arena in malloc keeps.
constexpr std::uint64_t libraries_at_work = 16 * M;
constexpr std::uint64_t arena_per_thread = 50 * K;

constexpr std::uint64_t no_cap = G * M;  // A cap of a pebibyte or more is none.

std::uint64_t in_percent(double percent, std::uint64_t size) {
  return static_cast<std::uint64_t>(static_cast<double>(size) * percent / 100);
}

std::optional<JavaOption> written(const Flags& flags, std::string_view flag) {
  if (const JavaOption* option = flags.last_option(flag)) return *option;
  if (!flags.is_imposed(*flag_id(flag))) return std::nullopt;
  const auto rule = std::ranges::find_if(flags.decisions(), [&](const Decision& it) {
    return it.subject == flag && it.write && it.write->origin == Origin::ERGONOMIC;
  });
  if (rule == flags.decisions().end()) return std::nullopt;
  return JavaOption{format("the rule for {}", flag), format("{}:{}", rule->where.file, rule->where.line)};
}

class Estimator {
 public:
  Estimator(const Prediction& prediction, const ProgramSize& program)
      : _prediction(prediction), _flags(prediction.flags), _program(program) {
    for (const CollectorCost& row : collector_costs) {
      if (prediction.heap.collector == row.collector && row.jdks.contains(_jdk)) _cost = row;
    }
  }

  Footprint estimate() const {
    Footprint footprint{
        {heap(), collector(), metaspace(), code_cache(), compilers(), stacks(), direct_memory()}};
    footprint.parts.push_back(the_rest(footprint));
    if (_flags.UseZGC) {
      footprint.charged_but_not_resident = _initial - heap().at_start;
      if (maps_heap_three_times() && _flags.AlwaysPreTouch)
        footprint.resident_but_not_charged = 2 * heap().at_start;
    }
    return footprint;
  }

 private:
  using Part = Footprint::Part;

  bool maps_heap_three_times() const {
    return _flags.UseZGC && !_flags.release().z_is_always_generational && !_flags.is_on("ZGenerational");
  }

  // C1 is the quick compiler. The optimising one, C2, makes most of the demands.
  bool has_only_c1() const { return _flags.TieredCompilation && _flags.TieredStopAtLevel < 4; }

  Part heap() const {
    std::uint64_t touched = _flags.AlwaysPreTouch ? _initial : 0;
    if (maps_heap_three_times() && _flags.UseTransparentHugePages && z_fills_in_huge_pages.contains(_jdk))
      touched = _initial;
    if (_flags.UseZGC && z_keeps_untouched_reserve.contains(_jdk))
      touched = std::min(touched, _maximum - std::min(_maximum, 36 * M));
    return {"heap", "Heap", touched, _maximum, _maximum, heap_option(_prediction)};
  }

  Part collector() const {
    const std::uint64_t region = _flags.UseG1GC ? std::max<std::uint64_t>(_flags.G1HeapRegionSize, M) : M;
    std::uint64_t always = _cost.fixed + _prediction.heap.workers * 48 * K;
    if (_flags.UseG1GC && g1_workers_have_card_bitmaps.contains(_jdk))
      always += (_prediction.heap.workers + 1) * (_maximum / 4096);
    std::uint64_t at_start = always + _initial / region * _cost.per_region;
    if (_flags.AlwaysPreTouch) {
      always += _cost.fixed_touched;
      at_start += _cost.fixed_touched + in_percent(_cost.touched, _initial) +
                  in_percent(_cost.touched_of_maximum, _maximum);
    } else {
      at_start += in_percent(_cost.untouched, _initial);
    }
    const std::uint64_t full = std::max(at_start, always + in_percent(_cost.full, _maximum));
    return {"collector", "Collector's tables", at_start, full, full};
  }

  Part metaspace() const {
    const std::uint64_t cap = _flags.number("MaxMetaspaceSize");
    Part part{"metaspace", "Metaspace", std::min(M, cap)};
    part.with_full_heap = std::clamp(_program.classes * metaspace_per_class, part.at_start, cap);
    if (cap < no_cap) {
      part.at_most = cap;
      part.cap_option = written(_flags, "MaxMetaspaceSize");
    }
    return part;
  }

  Part code_cache() const {
    const std::uint64_t cap = _flags.number("ReservedCodeCacheSize");
    const std::uint64_t segments = _flags.is_on("SegmentedCodeCache") ? 3 : 1;
    const std::uint64_t committed = _flags.number("InitialCodeCacheSize") * segments;
    const std::uint64_t at_start = std::min(_flags.AlwaysPreTouch ? std::max(committed, M) : M, cap);
    const std::uint64_t with_both = hot_code + _program.classes * code_per_class;
    const std::uint64_t code = _flags.CICompilerCount == 0 ? 0 : has_only_c1() ? with_both / 2 : with_both;
    return {"code_cache", "Code cache",
            at_start,     std::clamp(code, at_start, cap),
            cap,          written(_flags, "ReservedCodeCacheSize")};
  }

  // A compiler takes its scratch space from malloc, which keeps each thread's peak after it is freed. So the
  // cost grows with the compiler threads, and hence with the processors. The largest compilation grows only
  // slowly with the program: a thread keeps about 15 MiB for 3000 classes, and twice that for 24000.
  // No program that was measured kept more than twelve threads busy.
  Part compilers() const {
    const auto per_thread =
        static_cast<std::uint64_t>(1.08 * M * std::cbrt(static_cast<double>(_program.classes)));
    const auto threads = static_cast<std::uint64_t>(std::min<intx>(_flags.CICompilerCount, 12));
    const std::uint64_t kept = threads == 0 ? 0 : (threads + 1) * per_thread;  // One more for a rare peak.
    return {"compilers", "Compilers' scratch", 0, has_only_c1() ? kept / 2 : kept};
  }

  // -Xss caps each stack, but few threads come near it, so it is not counted as meant.
  Part stacks() const {
    const std::uint64_t size =
        _flags.ThreadStackSize > 0 ? static_cast<std::uint64_t>(_flags.ThreadStackSize) * K : M;
    const bool is_touched = _flags.is_on("AlwaysPreTouchStacks");
    const std::uint64_t at_start = is_touched ? 7 * size + (_prediction.heap.workers + 6) * M : M / 2;
    const std::uint64_t in_use = _program.threads * (is_touched ? size : std::min(size, stack_in_use));
    return {"thread_stacks", "Thread stacks", at_start, at_start + in_use,
            at_start + _program.threads * size};
  }

  Part direct_memory() const {
    const std::optional<JavaOption> option = written(_flags, "MaxDirectMemorySize");
    const std::uint64_t cap = option ? _flags.number("MaxDirectMemorySize") : _maximum;
    if (cap >= no_cap) return {"direct_memory", "Direct memory", 0, _program.direct};
    return {"direct_memory", "Direct memory", 0, std::min(_program.direct, cap), cap, option};
  }

  // A container is also charged for the kernel's page tables, 8 bytes for each page of 4 KiB.
  Part the_rest(const Footprint& others) const {
    std::uint64_t vm = 0;
    for (const auto& [jdks, size] : vm_itself) vm = jdks.contains(_jdk) ? size : vm;
    vm -= 2 * M;  // Counted above.
    return {"other", "The rest", vm,
            vm + libraries_at_work + _program.classes * symbols_per_class +
                _program.threads * arena_per_thread + _program.native + others.with_full_heap() / 512};
  }

  const Prediction& _prediction;
  const Flags& _flags;
  const ProgramSize& _program;
  Jdk _jdk = _flags.release().jdk;
  std::uint64_t _maximum = std::min<std::uint64_t>(_prediction.heap.maximum, no_cap);
  std::uint64_t _initial = std::min<std::uint64_t>(_prediction.heap.initial, _maximum);
  CollectorCost _cost{};
};

std::uint64_t sum_of(const Footprint& footprint, std::uint64_t (*size)(const Footprint::Part&)) {
  std::uint64_t sum = 0;
  for (const Footprint::Part& part : footprint.parts) sum += size(part);
  return sum;
}

}  // namespace

ProgramSize ProgramSize::of(const Request& request) {
  ProgramSize program;
  const auto read = [&](const char* name, Quantity::Unit unit, std::uint64_t most, std::uint64_t& field) {
    if (request.has(name)) field = Quantity{name, unit, 0, most}.parse(*request.get(name));
  };
  read("threads", Quantity::Unit::count, 4'000'000, program.threads);
  read("classes", Quantity::Unit::count, 100'000'000, program.classes);
  read("direct", Quantity::Unit::bytes, no_cap, program.direct);
  read("native", Quantity::Unit::bytes, no_cap, program.native);
  return program;
}

Footprint Footprint::of(const Prediction& prediction, const ProgramSize& program) {
  return Estimator(prediction, program).estimate();
}

std::uint64_t Footprint::at_start() const {
  return sum_of(*this, [](const Part& part) { return part.at_start; });
}

std::uint64_t Footprint::with_full_heap() const {
  return sum_of(*this, [](const Part& part) { return part.with_full_heap; });
}

std::uint64_t Footprint::at_most() const {
  return sum_of(*this, [](const Part& part) { return part.at_most.value_or(part.with_full_heap); });
}

std::uint64_t Footprint::as_meant() const {
  return sum_of(*this,
                [](const Part& part) { return part.cap_option ? *part.at_most : part.with_full_heap; });
}

std::optional<JavaOption> heap_option(const Prediction& prediction) {
  const bool is_small = prediction.is_small_machine;
  std::vector<const char*> deciders{"MaxHeapSize", is_small ? "MinRAMPercentage" : "MaxRAMPercentage",
                                    is_small ? "MinRAMFraction" : "MaxRAMFraction", "MaxRAM"};
  if (prediction.flags.AggressiveHeap) deciders.insert(deciders.begin() + 1, "AggressiveHeap");
  if (prediction.heap.initial >= prediction.heap.maximum)
    deciders.insert(deciders.end(), {"InitialHeapSize", "InitialRAMPercentage"});
  for (const char* flag : deciders) {
    if (std::optional<JavaOption> option = written(prediction.flags, flag)) return option;
  }
  return std::nullopt;
}

}  // namespace minispot
