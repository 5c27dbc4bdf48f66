// The release table. JDK 25 is Release's defaults, and each older release is the next one with edits.
#include "flags/releases/release.hpp"

#include <algorithm>

#include "flags/diagnostics.hpp"
#include "flags/support/similarity.hpp"
#include "flags/support/strings.hpp"
#include "flags/support/text.hpp"

namespace minispot {

namespace {

Release derive(Release release, const char* name, std::string_view build, Jdk jdk) {
  release.name = name;
  release.build = build;
  release.jdk = jdk;
  return release;
}

Release jdk25() { return {}; }

Release jdk21() {
  Release release = derive(jdk25(), "21", "21.0.10", Jdk::jdk21);
  release.z_is_always_generational = false;
  release.calls_locked_flag_improper = false;
  release.sr_signum_must_be_all_digits = false;
  release.numa_fallback_is_ergonomic = false;
  release.g1_plans_for_ergonomic_regions = false;
  release.new_size_warning_gives_sizes = false;
  release.shenandoah_has_fixed_workers = false;
  release.xint_has_no_compiler_threads = false;
  release.shenandoah_has_generations = false;
  release.one_compiler_needs_one_thread = false;
  return release;
}

Release jdk17() {
  Release release = derive(jdk21(), "17", "17.0.18", Jdk::jdk17);
  release.detects_cgroup_v2_by_statfs = false;
  release.searches_for_cgroup_v1_folder = false;
  release.notices_moved_cgroup = false;
  release.walks_up_cgroup_hierarchy = false;
  release.g1_allows_huge_regions = false;
  release.constrains_concurrent_threads = true;
  release.parses_values_by_type = false;
  release.every_log_output_takes_options = false;
  release.reads_hierarchical_memory_limit = true;
  release.takes_v2_limit_above_host_memory = false;
  release.limits_address_space_first = false;
  release.needs_cpuset_row = false;
  return release;
}

Release jdk11() {
  Release release = derive(jdk17(), "11", "11.0.30", Jdk::jdk11);
  release.percentages_override_max_ram = false;
  release.g1_region_size_rounds_up = false;
  release.z_has_dynamic_workers = false;
  release.has_one_compilation_policy = false;
  release.sr_failure_is_initialization_error = false;
  release.checks_for_large_pages_early = false;
  release.z_limits_workers_by_heap = false;
  release.counts_collector_address_space = false;
  release.parallel_needs_eight_large_pages = true;
  release.g1_new_ratio_leaves_one_region = false;
  release.minimum_outranks_address_space = false;
  return release;
}

Release jdk8() {
  Release release = derive(jdk11(), "8", "8u472", Jdk::jdk8);
  release.cpu_shares_limit_processors = true;
  release.g1_on_server_class_machine = false;
  release.selects_gc_in_gc_config = false;
  release.refuses_heap_below_2m = false;
  release.new_size_leaves_room_for_old = false;
  release.generations_add_up_to_initial_heap = false;
  release.g1_refinement_threads_are_ergonomic = false;
  release.g1_refuses_more_concurrent_threads = true;
  release.constrains_concurrent_threads = false;
  release.compiler_count_fits_code_cache = false;
  release.emulates_client_vm = false;
  release.reads_argument_files = false;
  release.takes_long_launcher_options = false;
  release.cuts_option_variables_short = true;
  release.checks_ranges_as_it_parses = false;
  release.ignores_only_unknown_options = false;
  release.takes_whole_number_for_double = false;
  release.limits_stack_size_option = false;
  release.command_line_origin_is_sticky = false;
  release.prints_flag_origins = false;
  release.has_unified_logging = false;
  release.checks_sr_signum_range = false;
  release.checks_each_kind_of_stack = false;
  release.priorities_need_root = true;
  release.polls_by_page_trap = true;
  release.always_captures_initial_stack = true;
  release.needs_cpuset_row = true;
  release.xint_turns_off_tiering = false;
  release.reads_vm_options_file = false;
  release.takes_hexadecimal_sizes = false;
  release.obsolete_warning_omits_value = false;
  release.parses_direct_memory_like_xmx = true;
  release.finds_ignore_option_in_variables = false;
  release.raises_low_heap_base = false;
  release.warns_of_max_new_size_too_small = true;
  return release;
}

#define MINISPOT_BEHAVIOUR_ROW(name, value, bug_id, meaning) {#name, &Release::name, bug_id, meaning},
constexpr Behaviour all_behaviours[] = {MINISPOT_BEHAVIOURS(MINISPOT_BEHAVIOUR_ROW)};

// Removes `name` from the front of `edits`, if it stands there whole. A hyphen is as good as an underscore.
bool take_name(std::string_view& edits, std::string_view name) {
  auto plain = [](char c) { return c == '_' ? '-' : c; };
  const std::string_view rest = edits.substr(std::min(name.size(), edits.size()));
  if (!std::ranges::equal(edits.substr(0, name.size()), name, {}, plain, plain)) return false;
  if (!rest.empty() && rest[0] != '+' && rest[0] != '-') return false;
  edits = rest;
  return true;
}

void apply_next_edit(Release& release, std::string_view& edits) {
  const bool on = edits[0] == '+';
  edits.remove_prefix(1);
  ClosestName closest(edits.substr(0, edits.find('+')), 0.5);
  for (const Behaviour& behaviour : behaviours()) {
    closest.consider(behaviour.name);
    if (!take_name(edits, behaviour.name)) continue;
    release.*behaviour.field = on;
    return;
  }
  for (const Experiment& experiment : experiments()) {
    closest.consider(experiment.name);
    if (!take_name(edits, experiment.name)) continue;
    if (!on) throw UsageError(format("an experiment can only be added: +{}", experiment.name));
    experiment.edit(release);
    return;
  }
  throw UsageError(format("no experiment or behaviour is called '{}'.{} `minispot releases` lists them.",
                          edits, closest.suggestion()));
}

}  // namespace

std::vector<Release> Release::all() { return {jdk8(), jdk11(), jdk17(), jdk21(), jdk25()}; }

Release Release::named(std::string_view name) {
  const std::string_view base = name.substr(0, name.find_first_of("+-"));
  for (Release& release : all()) {
    if (release.name != base) continue;
    for (std::string_view edits = name.substr(base.size()); !edits.empty();) apply_next_edit(release, edits);
    release.is_edited = name != base;
    release.name = name;
    return release;
  }
  throw UsageError(format("unknown release '{}': minispot knows 8, 11, 17, 21 and 25", name));
}

std::span<const Behaviour> behaviours() { return all_behaviours; }

std::string describe(JdkSet jdks) {
  std::vector<std::string> names;
  for (const Release& release : Release::all()) {
    if (jdks.contains(release.jdk)) names.push_back(release.name);
  }
  if (names.size() < 2) return "JDK " + join(names, "");
  return format("JDK {} and {}", join({names.begin(), names.end() - 1}, ", "), names.back());
}

}  // namespace minispot
