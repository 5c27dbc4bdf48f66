// ZGC and Shenandoah in releases other than JDK 25.
#pragma once

#include "gc/sizing/other_releases/other_gc_arguments.hpp"
#include "gc/sizing/shenandoah_arguments.hpp"
#include "gc/sizing/z_arguments.hpp"

namespace minispot {

class OtherZArguments : public OtherGCArguments<ZArguments> {
 public:
  using OtherGCArguments::OtherGCArguments;

  // Before it had generations, ZGC mapped its address space three times.
  std::size_t heap_virtual_to_physical_ratio() const override { return is_generational() ? 16 : 3 * 16; }

  void initialize() override {
    ZArguments::initialize();
    if (!release.z_aligns_heap_before_soft_max) set_soft_max_of_generations();
    if (release.class_pointers_need_compressed_oops)
      FLAG_SET_DEFAULT(UseCompressedClassPointers, false, "they need UseCompressedOops");
  }

 private:
  bool is_generational() const { return release.z_is_always_generational || _flags.ZGenerational; }

  // A pool that shrinks when it is idle can afford to be larger.
  double concurrent_share() const override {
    return is_generational() || (UseDynamicNumberOfGCThreads && release.z_has_dynamic_workers) ? 25.0 : 12.5;
  }

  std::uint64_t most_workers() const override {
    return release.z_limits_workers_by_heap ? ZArguments::most_workers() : max_uintx;
  }

  void initialize_generations() override {
    if (is_generational()) ZArguments::initialize_generations();
  }

  void limit_ages() override {
    if (release.z_limits_ages_by_heap) ZArguments::limit_ages();
  }

  void set_soft_max_heap_size() override {
    if (release.z_aligns_heap_before_soft_max) set_soft_max_of_generations();
  }

  void set_soft_max_of_generations() {
    if (is_generational() && !FLAG_IS_CMDLINE(MaxRAMFraction)) ZArguments::set_soft_max_heap_size();
  }
};

class OtherShenandoahArguments : public OtherGCArguments<ShenandoahArguments> {
 public:
  using OtherGCArguments::OtherGCArguments;

 private:
  std::vector<Choice> modes() const override {
    std::vector<Choice> known{{"satb"}, {"passive", "Passive", "Diagnostic"}};
    if (release.shenandoah_has_incremental_update)
      known.push_back({"iu", "Incremental-Update (IU)", "Experimental"});
    if (release.shenandoah_has_generations)
      known.push_back(
          {"generational", "Generational", release.shenandoah_generations_are_product ? "" : "Experimental"});
    return known;
  }

  void use_all_workers() override {
    if (release.shenandoah_has_fixed_workers) ShenandoahArguments::use_all_workers();
  }

  void initialize_size_info() override {
    const bool goal_is_open = FLAG_IS_DEFAULT(GCTimeRatio);
    ShenandoahArguments::initialize_size_info();
    if (!release.shenandoah_choices_are_ergonomic || _flags.ShenandoahGCMode == "passive") return;
    const char* const reason = "this ShenandoahGCMode asks for it";
    FLAG_SET_ERGO_IF_DEFAULT(ExplicitGCInvokesConcurrent, true, reason);
    FLAG_SET_ERGO_IF_DEFAULT(ShenandoahImplicitGCInvokesConcurrent, true, reason);
    if (_flags.ShenandoahGCMode != "generational") return follow_heuristics();
    FLAG_SET_ERGO_IF_DEFAULT(UseCondCardMark, true, reason);
    if (goal_is_open) FLAG_SET_ERGO(GCTimeRatio, GCTimeRatio, reason);
  }

  void follow_heuristics() {
    const char* const reason = "this ShenandoahGCHeuristics asks for it";
    const std::string& heuristics = _flags.ShenandoahGCHeuristics;
    if (heuristics == "compact" || heuristics == "aggressive")
      FLAG_SET_ERGO_IF_DEFAULT(ShenandoahImmediateThreshold, 100, reason);
    if (heuristics != "compact") return;
    FLAG_SET_ERGO_IF_DEFAULT(ShenandoahAllocationThreshold, 10, reason);
    FLAG_SET_ERGO_IF_DEFAULT(ShenandoahGarbageThreshold, 10, reason);
    FLAG_SET_ERGO_IF_DEFAULT(ShenandoahGuaranteedGCInterval, 30000, reason);
    FLAG_SET_ERGO_IF_DEFAULT(ShenandoahUncommitDelay, 1000, reason);
    FLAG_SET_ERGO_IF_DEFAULT(ShenandoahAlwaysClearSoftRefs, true, reason);
  }
};

}  // namespace minispot
