#include "runtime/arguments/flag_constraints.hpp"

#include <bit>

#include "flags/support/strings.hpp"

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
    return format("{} {}={} is outside the allowed range [ {} ... {} ]", spec.type, spec.name,
                  to_string(value), to_string(spec.value_of(spec.min)), to_string(spec.value_of(spec.max)));
  }
  std::string violation;
  for_each_constraint(_flags, [&](FlagId, const FlagSpec& line) {
    if (line.name != spec.name || line.constraint != Constraint::power_of_two) return;
    if (!std::has_single_bit(parse_number<std::uint64_t>(to_string(value)).value_or(0))) {
      violation = format(spec.is_signed() ? "{} ({}) must be power of 2" : "{} ( {} ) must be a power of 2",
                         spec.name, to_string(value));
    }
  });
  return violation;
}

void FlagConstraints::check_after_parse(int min_compiler_threads) {
  if (_flags.has_unmodelled()) check_unmodelled_after_parse();
  if (!release.checks_ranges_as_it_parses) check_without_ranges(min_compiler_threads);
  throw_if_violated();
}

void FlagConstraints::check_after_ergo(int min_compiler_threads) {
  if (_flags.has_unmodelled()) check_unmodelled_after_ergo();
  if (!release.checks_ranges_as_it_parses) return;
  for_each_constraint(_flags, [&](FlagId flag, const FlagSpec& line) {
    if (line.constraint == Constraint::heap_size && _flags.origin(flag) != Origin::DEFAULT) {
      const std::size_t alignment = UseG1GC ? (release.g1_allows_huge_regions ? 512 * M : 32 * M) : 2 * M;
      const std::size_t most = align_down(max_uintx - alignment, alignment);
      if (const std::size_t size = _flags.number(flag); size > most) {
        violated(line.name, format("{} ({}) must be less than or equal to aligned maximum value ({})",
                                   line.name, size, most));
      }
    } else if (line.constraint == Constraint::compiler_count && CICompilerCount < min_compiler_threads) {
      violated(line.name,
               format("CICompilerCount ({}) must be at least {} ", CICompilerCount, min_compiler_threads));
    } else if (line.constraint == Constraint::concurrent_threads && release.constrains_concurrent_threads &&
               (UseG1GC || UseConcMarkSweepGC)) {
      require_at_most("ConcGCThreads", "ParallelGCThreads");
    }
  });
  throw_if_violated();
}

void FlagConstraints::check_after_memory_init(std::size_t space_alignment) {
  if (!release.checks_ranges_as_it_parses) return;
  for_each_constraint(_flags, [&](FlagId, const FlagSpec& line) {
    if (line.constraint == Constraint::soft_max_heap_size && SoftMaxHeapSize > MaxHeapSize) {
      violated(line.name, "SoftMaxHeapSize must be less than or equal to the maximum heap size");
    } else if (line.constraint == Constraint::survivor_ratio && FLAG_IS_CMDLINE(SurvivorRatio) &&
               SurvivorRatio > MaxHeapSize / space_alignment) {
      violated(line.name,
               format("SurvivorRatio ({}) must be less than or equal to ergonomic SurvivorRatio maximum ({})",
                      SurvivorRatio, MaxHeapSize / space_alignment));
    }
  });
  throw_if_violated();
}

void FlagConstraints::require_at_most(const char* flag, const char* bound) {
  if (_flags.number(flag) <= _flags.number(bound)) return;
  violated(flag, format("{} ({}) must be less than or equal to {} ({})", flag, _flags.number(flag), bound,
                        _flags.number(bound)));
}

void FlagConstraints::violated(std::string_view flag, const std::string& diagnostic) {
  _diagnostics.push_back(diagnostic);
  _causes.push_back(_flags.who_set(flag));
}

void FlagConstraints::throw_if_violated() const {
  if (!_diagnostics.empty()) fail_to_create_vm(join(_diagnostics, "\n"), join(_causes, "\n"));
}

}  // namespace minispot
