#include "runtime/arguments/flag_constraints.hpp"

#include <bit>

#include "flags/strings.hpp"

namespace minispot {

namespace {

// Whatever the release, a modelled flag has the constraint of its line in globals.hpp.
template <typename Check>
void for_each_constraint(const Flags& flags, Check check) {
  for (std::size_t i = 0; i < static_cast<std::size_t>(FlagId::count); i++) {
    const auto flag = static_cast<FlagId>(i);
    const FlagSpec& line = table_line(flag);
    if (line.constraint != Constraint::none && flags.exists(flag)) check(flag, line);
  }
}

}  // namespace

std::string FlagConstraints::check_at_parse(const FlagSpec& spec, const FlagValue& value) const {
  if (!release.checks_ranges_as_it_parses && !_flags.is_declared(spec.name)) return "";
  if (!spec.in_range(value)) {
    return format("{} {}={} is outside the allowed range [ {} ... {} ]", spec.type, spec.name, to_string(value),
                  to_string(spec.value_of(spec.min)), to_string(spec.value_of(spec.max)));
  }
  std::string violation;
  for_each_constraint(_flags, [&](FlagId, const FlagSpec& line) {
    if (line.name != spec.name || line.constraint != Constraint::power_of_two) return;
    if (!std::has_single_bit(parse_number<std::uint64_t>(to_string(value)).value_or(0))) {
      violation = format("{} ({}) must be {}power of 2", spec.name, to_string(value), spec.is_signed() ? "" : "a ");
    }
  });
  return violation;
}

void FlagConstraints::check_after_ergo(int min_compiler_threads) {
  if (!release.checks_ranges_as_it_parses) return;
  for_each_constraint(_flags, [&](FlagId flag, const FlagSpec& line) {
    if (line.constraint == Constraint::heap_size && !(_flags.origin(flag) == Origin::DEFAULT)) {
      const std::size_t alignment = UseG1GC ? (release.g1_allows_huge_regions ? 512 * M : 32 * M) : 2 * M;
      const std::size_t most = align_down(max_uintx - alignment, alignment);
      if (const std::size_t size = _flags.number(flag); size > most) {
        violated(line.name, format("{} ({}) must be less than or equal to aligned maximum value ({})", line.name, size, most));
      }
    } else if (line.constraint == Constraint::compiler_count && CICompilerCount < min_compiler_threads) {
      violated(line.name, format("CICompilerCount ({}) must be at least {} ", CICompilerCount, min_compiler_threads));
    } else if (line.constraint == Constraint::concurrent_threads && release.constrains_concurrent_threads &&
               (UseG1GC || UseConcMarkSweepGC)) {
      require_at_most("ConcGCThreads", "ParallelGCThreads");
    }
  });
  if (!_flags.not_modelled().empty()) check_unmodelled_flags();
  throw_if_violated(StartupError::Kind::create_vm);
}

void FlagConstraints::check_after_memory_init(std::size_t space_alignment) {
  if (!release.checks_ranges_as_it_parses) return;
  for_each_constraint(_flags, [&](FlagId, const FlagSpec& line) {
    if (line.constraint == Constraint::soft_max_heap_size && SoftMaxHeapSize > MaxHeapSize) {
      violated(line.name, "SoftMaxHeapSize must be less than or equal to the maximum heap size");
    } else if (line.constraint == Constraint::survivor_ratio && FLAG_IS_CMDLINE(SurvivorRatio) &&
               SurvivorRatio > MaxHeapSize / space_alignment) {
      violated(line.name, format("SurvivorRatio ({}) must be less than or equal to ergonomic SurvivorRatio maximum ({})",
                                 SurvivorRatio, MaxHeapSize / space_alignment));
    }
  });
  throw_if_violated(StartupError::Kind::create_vm);
}

// The pairs that real command lines get wrong, among flags that are otherwise only recognised.
void FlagConstraints::check_unmodelled_flags() {
  auto require_ordered = [this](const char* low, const char* high) {
    if (_flags.number(low) <= _flags.number(high)) return;
    require_at_most(low, high);
    violated(high, format("{} ({}) must be greater than or equal to {} ({})", high, _flags.number(high), low,
                          _flags.number(low)));
  };
  // Parallel opens up whichever of these nobody set.
  const bool both_given = _flags.last_option("MinHeapFreeRatio") && _flags.last_option("MaxHeapFreeRatio");
  if (both_given || !UseParallelGC || !_flags.is_on("UseAdaptiveSizePolicy")) {
    require_ordered("MinHeapFreeRatio", "MaxHeapFreeRatio");
  }
  require_ordered("MinMetaspaceFreeRatio", "MaxMetaspaceFreeRatio");
  if (UseG1GC) require_ordered("G1NewSizePercent", "G1MaxNewSizePercent");
}

void FlagConstraints::require_at_most(const char* flag, const char* bound) {
  if (_flags.number(flag) <= _flags.number(bound)) return;
  violated(flag, format("{} ({}) must be less than or equal to {} ({})", flag, _flags.number(flag), bound,
                        _flags.number(bound)));
}

void FlagConstraints::violated(std::string_view flag, const std::string& diagnostic) {
  _diagnostics.push_back(diagnostic);
  _causes.push_back(format("{} was {}.", flag, _flags.how_set(flag)));
}

void FlagConstraints::throw_if_violated(StartupError::Kind kind) const {
  if (!_diagnostics.empty()) throw StartupError(kind, join(_diagnostics, "\n"), join(_causes, "\n"));
}

}  // namespace minispot
