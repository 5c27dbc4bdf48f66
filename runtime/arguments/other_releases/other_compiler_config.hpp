// The compilers' threads and the code cache in releases other than JDK 25.
#pragma once

#include <algorithm>
#include <bit>

#include "runtime/arguments/compiler_config.hpp"

namespace minispot {

class OtherCompilerConfig : public CompilerConfig {
 public:
  using CompilerConfig::CompilerConfig;

  bool should_emulate_client_vm() const override {
    return release.emulates_client_vm && CompilerConfig::should_emulate_client_vm();
  }

  int min_compiler_threads() const override {
    if (release.has_one_compilation_policy) return CompilerConfig::min_compiler_threads();
    return TieredCompilation && !is_c1_only() ? 2 : 1;
  }

  void initialize_compiler_count() override {
    if (release.has_one_compilation_policy && is_interpreter_only()) {
      if (release.xint_has_no_compiler_threads) CompilerConfig::initialize_compiler_count();
    } else if (!release.has_one_compilation_policy && !TieredCompilation) {
      count_for_one_compiler();
    } else if (!release.compiler_count_fits_code_cache) {
      count_without_code_cache();
    } else {
      set_count_by_processors(release.one_compiler_needs_one_thread ? min_compiler_threads() : 2);
    }
  }

  void initialize_code_cache() override {
    if (release.code_cache_has_segments) return CompilerConfig::initialize_code_cache();
    const std::size_t page = _system.machine.page_size;
    if (!is_aligned(InitialCodeCacheSize, page))
      FLAG_SET_DEFAULT(InitialCodeCacheSize, align_up(InitialCodeCacheSize, page), "whole pages");
    if (!is_aligned(ReservedCodeCacheSize, page))
      FLAG_SET_DEFAULT(ReservedCodeCacheSize, align_up(ReservedCodeCacheSize, page), "whole pages");
  }

 private:
  static int log2(int n) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(n, 1)))) - 1;
  }
  int processors() const { return _system.initial_active_processor_count; }

  bool is_interpreter_only() const override {
    return release.has_one_compilation_policy ? CompilerConfig::is_interpreter_only() : _is_interpreted;
  }

  void turn_off_compilers() override {
    if (!release.xint_turns_off_tiering) return;
    if (release.xint_turns_off_segments || !SegmentedCodeCache) return CompilerConfig::turn_off_compilers();
    if (TieredCompilation && !FLAG_IS_DEFAULT(TieredCompilation))
      _flags.warning("TieredCompilation disabled due to -Xint.");
    if (TieredCompilation)
      FLAG_SET_CMDLINE(TieredCompilation, false, "the interpreter alone runs the program");
  }

  void emulate_client_vm() override {
    CompilerConfig::emulate_client_vm();
    if (release.has_one_compilation_policy) return;
    const char* const reason = "NeverActAsServerClassMachine asks for a client VM's defaults";
    FLAG_SET_ERGO(TieredCompilation, false, reason);
    FLAG_SET_ERGO(UseAOT, false, reason);
    FLAG_SET_ERGO_IF_DEFAULT(MetaspaceSize, std::min(12 * M, MaxMetaspaceSize), reason);
    FLAG_SET_ERGO_IF_DEFAULT(CompileThreshold, 1500, reason);
    FLAG_SET_ERGO_IF_DEFAULT(OnStackReplacePercentage, 933, reason);
  }

  void count_for_one_compiler() {
    if (!CICompilerCountPerCPU) return;
    FLAG_SET_ERGO(CICompilerCount, std::max(log2(processors()) - 1, 1),
                  "log2({} processors) - 1, and at least 1", processors());
  }

  void count_without_code_cache() {
    if (FLAG_IS_DEFAULT(CICompilerCount))
      FLAG_SET_DEFAULT_IF_DEFAULT(CICompilerCountPerCPU, true, "nothing has set CICompilerCount");
    const intx count = CICompilerCountPerCPU
                           ? std::max(log2(processors()) * log2(log2(processors())), 1) * 3 / 2
                           : CICompilerCount;
    if (!CICompilerCountPerCPU && !release.given_compiler_count_is_ergonomic) return;
    FLAG_SET_ERGO(CICompilerCount, std::max<intx>(count, 2),
                  "with {} processors, {} and one at least for each compiler", processors(),
                  CICompilerCountPerCPU ? "log2(n) * log2(log2(n)) * 3/2" : "the count given");
  }

  // Measured as JDK 25's is.
  std::size_t c2_buffer_size() const override {
    return CompilerConfig::c2_buffer_size() - (release.c2_has_larger_buffer ? 0 : K) -
           (release.c2_has_wider_buffer_margins ? 0 : 320);
  }

  std::size_t room_for_buffers() const override {
    return release.compiler_count_fits_non_nmethod_heap ? NonNMethodCodeHeapSize - minimum_use
                                                        : CompilerConfig::room_for_buffers();
  }

  void check_code_cache_sizes() const override {
    constexpr std::size_t least = minimum_use + 500 * K;
    if (!release.code_cache_has_segments && ReservedCodeCacheSize >= InitialCodeCacheSize &&
        ReservedCodeCacheSize < least) {
      fail_to_create_vm(format("Invalid ReservedCodeCacheSize={}K. Must be at least {}K.",
                               ReservedCodeCacheSize / K, least / K),
                        _flags.who_set("ReservedCodeCacheSize"));
    }
    CompilerConfig::check_code_cache_sizes();
  }

  void set_default_code_cache() override {
    size_code_cache();
    const double most = 1.2 * M * 100 / static_cast<double>(ReservedCodeCacheSize);
    if (release.caps_sweeper_threshold && _flags.SweeperThreshold > most)
      FLAG_SET_ERGO_IF_DEFAULT(SweeperThreshold, most, "1.2 MiB of ReservedCodeCacheSize");
  }

  void size_code_cache() {
    if (release.c1_alone_keeps_small_code_cache || !TieredCompilation)
      return CompilerConfig::set_default_code_cache();
    if (release.code_cache_has_segments) return grow_code_cache();
    FLAG_SET_DEFAULT_IF_DEFAULT(
        ReservedCodeCacheSize, 5 * ReservedCodeCacheSize,
        "five times the default, since TieredCompilation compiles a method more than once");
  }

  void do_without_segments() override {
    if (release.unsegmented_cache_shows_one_page) CompilerConfig::do_without_segments();
    if (release.unsegmented_cache_shows_zero)
      FLAG_SET_ERGO(NonNMethodCodeHeapSize, 0, "there are no segments without SegmentedCodeCache");
  }

  void initialize_segments() override {
    if (!release.code_cache_follows_its_segments) return fit_segments_to_cache();
    if (release.code_segments_round_up) return round_segments_up();
    CompilerConfig::initialize_segments();
    set_hot_segment();
  }

  void set_hot_segment() {
    if (FLAG_EXISTS(HotCodeHeapSize))
      FLAG_SET_ERGO(HotCodeHeapSize, _flags.HotCodeHeapSize,
                    "this segment is not in use unless it is asked for");
  }

  // A cache that was not given grows to hold the whole pages. One that was takes them back from open
  // segments.
  void round_segments_up() {
    const std::size_t page = code_page_size();
    std::size_t cache = align_up(ReservedCodeCacheSize, page);
    Segments segments = share_code_cache(cache);
    for (Segment* it : {&segments.non_nmethod, &segments.profiled, &segments.non_profiled})
      it->size = align_up(it->size, page);
    if (!FLAG_IS_CMDLINE(ReservedCodeCacheSize)) cache = segments.total();

    // Rounding added under three pages.
    for (Segment* it : {&segments.non_profiled, &segments.profiled, &segments.non_profiled,
                        &segments.profiled, &segments.non_profiled}) {
      if (segments.total() > cache && !it->is_fixed && it->size > page) it->size -= page;
    }
    if (cache > 2 * G) {
      vm_exit_during_initialization(
          format("Code cache size exceeds platform limit: ReservedCodeCacheSize ({}K), Max ({}K).Segments: "
                 "NonNMethod ({}K), NonProfiled ({}K), Profiled ({}K).",
                 cache / K, 2 * M, segments.non_nmethod.size / K, segments.non_profiled.size / K,
                 segments.profiled.size / K));
    }
    check_segments(segments, cache);
    write_segments(segments);
    FLAG_SET_ERGO(ReservedCodeCacheSize, cache, "the sum of the segments of SegmentedCodeCache");
    set_hot_segment();
  }

  // Here the cache never gives way. The open segments for methods do, down to a page, and then the third.
  void fit_segments_to_cache() {
    const std::size_t page = code_page_size();
    Segments segments = given_segments();
    check_given_segments_fit(segments);
    auto& [non_nmethod, profiled, non_profiled] = segments;

    const std::size_t for_methods = ReservedCodeCacheSize - std::min(non_nmethod.size, ReservedCodeCacheSize);
    if (!profiled.is_fixed && !non_profiled.is_fixed) {
      profiled.size = for_methods == 0 ? page : for_methods / 2;
      non_profiled.size = for_methods == 0 ? page : for_methods - profiled.size;
    } else if (!profiled.is_fixed) {
      profiled.size = for_methods > non_profiled.size ? for_methods - non_profiled.size : page;
    } else if (!non_profiled.is_fixed) {
      non_profiled.size = for_methods > profiled.size ? for_methods - profiled.size : page;
    }
    non_nmethod.size = ReservedCodeCacheSize - profiled.size - non_profiled.size;

    if (!has_profiled_code()) non_profiled.size += std::exchange(profiled.size, 0);
    if (is_interpreter_only()) non_nmethod.size += std::exchange(non_profiled.size, 0);
    const std::size_t least = minimum_use;
    if (non_nmethod.size < least) {
      vm_exit_during_initialization(format("Not enough space in non-nmethod code heap to run VM: {}K < {}K",
                                           non_nmethod.size / K, least / K),
                                    _flags.who_set("ReservedCodeCacheSize"));
    }
    write_segments(segments);
  }

  void check_given_segments_fit(const Segments& segments) const {
    const auto least = [&](const Segment& it) { return it.is_fixed ? it.size : code_page_size(); };
    const auto& [non_nmethod, profiled, non_profiled] = segments;
    const std::size_t total = least(non_nmethod) + least(profiled) + least(non_profiled);
    const bool all_are_fixed = non_nmethod.is_fixed && profiled.is_fixed && non_profiled.is_fixed;
    if (total == ReservedCodeCacheSize || (total < ReservedCodeCacheSize && !all_are_fixed)) return;
    vm_exit_during_initialization(
        format("Invalid code heap sizes: NonNMethodCodeHeapSize ({}K) + ProfiledCodeHeapSize ({}K) + "
               "NonProfiledCodeHeapSize ({}K) = {}K is {} ReservedCodeCacheSize ({}K).",
               least(non_nmethod) / K, least(profiled) / K, least(non_profiled) / K, total / K,
               total > ReservedCodeCacheSize ? "greater than" : "not equal to", ReservedCodeCacheSize / K),
        _flags.who_set("ReservedCodeCacheSize"));
  }

  const Release& release = _flags.release();
};

}  // namespace minispot
