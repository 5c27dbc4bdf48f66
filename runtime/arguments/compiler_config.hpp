// HotSpot has two JIT compilers: C1 is quick, and C2 makes faster code. "Tiered" compilation uses both.
// minispot has no compiler, so this only sets flags: the number of their threads, and the code cache.
#pragma once

#include "os/machine/system_view.hpp"

namespace minispot {

class CompilerConfig : protected FlagScope {
 public:
  explicit CompilerConfig(const SystemView& system) : FlagScope(system.flags), _system(system) {}
  virtual ~CompilerConfig() = default;

  void set_interpreted(bool by_option) { _is_interpreted = by_option; }
  void check_args_consistency();
  virtual bool should_emulate_client_vm() const;
  void ergo_initialize();
  virtual int min_compiler_threads() const;
  virtual void initialize_compiler_count();
  virtual void initialize_code_cache();

 protected:
  virtual bool is_interpreter_only() const { return _is_interpreted || TieredStopAtLevel == 0; }
  bool is_mode(std::string_view mode) const { return _flags.CompilationMode == mode; }
  bool is_c1_only() const;
  bool is_c2_only() const { return !is_c1_only() && (!TieredCompilation || is_mode("high-only")); }
  virtual void turn_off_compilers();
  virtual void emulate_client_vm();
  void set_count_by_processors(int least);

  // In code_cache_size.cpp.
  struct Segment {
    std::size_t size;
    bool is_fixed;
  };
  struct Segments {
    Segment non_nmethod, profiled, non_profiled;
    std::size_t total() const { return non_nmethod.size + profiled.size + non_profiled.size; }
  };
  static constexpr std::size_t minimum_use = 400 * K;  // For the interpreter and the stubs.
  static constexpr std::size_t c1_buffer_size = 512 * K + 512 * K / 10;
  virtual std::size_t c2_buffer_size() const;
  virtual std::size_t room_for_buffers() const;
  std::size_t all_buffers() const;
  int threads_that_fit_code_cache() const;
  virtual void check_code_cache_sizes() const;
  virtual void set_default_code_cache();
  void grow_code_cache();
  std::size_t code_page_size() const;
  bool has_profiled_code() const;
  Segments given_segments() const;
  Segments share_code_cache(std::size_t cache) const;
  virtual void initialize_segments();
  void check_segments(const Segments& segments, std::size_t cache) const;
  void write_segments(const Segments& segments);
  virtual void do_without_segments();

  const SystemView& _system;
  bool _is_interpreted = false;
  bool _emulates_client_vm = false;
};

}  // namespace minispot
