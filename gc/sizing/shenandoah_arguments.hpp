// Shenandoah collects while the program runs, in regions of one size.
#pragma once

#include <vector>

#include "gc/sizing/gc_arguments.hpp"

namespace minispot {

class ShenandoahArguments : public GCArguments {
 public:
  using GCArguments::GCArguments;

  std::string_view name() const override { return "Shenandoah"; }
  size_t conservative_max_heap_alignment() const override { return flags.ShenandoahMaxRegionSize; }
  void initialize() override;

 private:
  // A value of ShenandoahGCMode or ShenandoahGCHeuristics, with the kind of option that unlocks it.
  struct Choice {
    std::string_view value;
    const char* title;
    std::string_view lock;
  };

  void use_all_workers();
  void initialize_alignments() override;
  std::vector<Choice> modes() const;
  void initialize_size_info() override;
  void require_one_of(const std::vector<Choice>& choices, FlagId flag, const char* what) const;
  [[noreturn]] void refuse_threads(const char* words, SourceLine where = SourceLine::of_caller()) const;

  // In newer_shenandoah_arguments.cpp.
  void show_choices_as_ergonomic();
  void follow_heuristics();
};

}  // namespace minispot
