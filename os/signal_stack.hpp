// The stack on which a thread handles a fault, when its own may be full.
#pragma once

#include <csignal>
#include <memory>

namespace minispot {

// Made and destroyed by its own thread. One that the thread has already is kept, if it is large enough.
class SignalStack {
 public:
  SignalStack() {
    sigaltstack(nullptr, &_earlier);
    if (_earlier.ss_size >= size && (_earlier.ss_flags & SS_DISABLE) == 0) return;
    _memory = std::make_unique_for_overwrite<char[]>(size);
    const stack_t own{.ss_sp = _memory.get(), .ss_flags = 0, .ss_size = size};
    sigaltstack(&own, nullptr);
  }

  // One that the thread has set since then stays.
  ~SignalStack() {
    stack_t current{};
    if (_memory != nullptr && sigaltstack(nullptr, &current) == 0 && current.ss_sp == _memory.get()) {
      sigaltstack(&_earlier, nullptr);
    }
  }

 private:
  static constexpr std::size_t size = 65536;

  std::unique_ptr<char[]> _memory;
  stack_t _earlier{};
};

}  // namespace minispot
