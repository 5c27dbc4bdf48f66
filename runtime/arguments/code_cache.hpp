// The code cache holds machine code: the interpreter's, and what the compilers make. A large one has three
// segments, which keep apart code of different lifetimes: code that is not a Java method's ("non-nmethod"),
// C1's short-lived code that gathers a profile, and optimised code that is there to stay.
//
// This class decides the sizes. runtime/code_cache.cpp reserves the addresses.
#pragma once

#include "runtime/arguments/compiler_config.hpp"

namespace minispot {

class CodeCache : FlagScope {
 public:
  CodeCache(const SystemView& system, const CompilerConfig& compilers)
      : FlagScope(system.flags, system.messages),
        _compilers(compilers),
        _page(compilers.code_page_size()),
        _small_page(system.machine.page_size) {}

  void initialize();

 private:
  struct Segment {
    size_t size;
    bool is_fixed;
  };
  struct Segments {
    Segment non_nmethod, profiled, non_profiled;
    size_t total() const { return non_nmethod.size + profiled.size + non_profiled.size; }
  };

  void do_without_segments();
  void initialize_heaps();
  Segments given_segments() const;
  Segments share_code_cache(size_t cache) const;
  void check_segments(const Segments& segments, size_t cache) const;
  void write_segments(const Segments& segments);

  // In older_code_cache.cpp and newer_code_cache.cpp.
  void round_to_pages();
  void fit_segments_to_cache();
  void check_given_segments_fit(const Segments& segments) const;
  void round_segments_up();

  const CompilerConfig& _compilers;
  const size_t _page;  // A large page, if the cache is to have those.
  const size_t _small_page;
};

}  // namespace minispot
