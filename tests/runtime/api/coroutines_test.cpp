// Coroutines on stacks of their own.

#include <ucontext.h>

#include <deque>

#include "tests/runtime/api/heap_helpers.hpp"

namespace minispot::heap_tests {
namespace {

class Fiber {
 public:
  explicit Fiber(std::function<void(Fiber&)> body) : _body(std::move(body)) {
    getcontext(&_own);
    _own.uc_stack = {.ss_sp = _stack.data(), .ss_size = _stack.size()};
    _own.uc_link = &_caller;
    makecontext(&_own, [] { _starting->_body(*_starting); }, 0);
  }

  void resume(bool is_declared = true) {
    _starting = this;
    Coroutine* const outer = Coroutine::switch_to(is_declared ? &_coroutine : nullptr);
    swapcontext(&_caller, &_own);
    Coroutine::switch_to(outer);
  }
  void yield() { swapcontext(&_own, &_caller); }

 private:
  static inline Fiber* _starting;
  std::function<void(Fiber&)> _body;
  std::vector<char> _stack = std::vector<char>(256 << 10);
  Coroutine _coroutine{_stack.data(), _stack.size()};
  ucontext_t _own{}, _caller{};
};

TEST(Coroutines, KeepTheirLocalsAndScopesApart) {
  const VM vm =
      boot({"-Xmx8m", "-XX:+PoisonOldCopies", "-XX:+VerifyBeforeGC", "-XX:+CollectAtEveryAllocation"});
  const Local own = boxed(-1);
  int finished = 0;
  std::deque<Fiber> fibers;
  for (int i = 0; i < 5; i++) {
    fibers.emplace_back([&, i](Fiber& self) {
      std::deque<Local> locals;
      for (int j = 0; j < 10; j++) locals.emplace_back(boxed(i));
      const CollectOnlyAtPollsScope scope;
      for (int turn = 0; turn < 2; turn++) {
        locals.pop_front();  // Out of order, so the others move to the second list.
        self.yield();
      }
      const Ref bare = boxed(i);
      boxed(0);
      EXPECT_EQ(unboxed(bare) + unboxed(locals.front()) + unboxed(own), 2 * i - 1);
      finished++;
    });
  }
  for (int turn = 0; turn < 3; turn++) {
    for (Fiber& fiber : fibers) {
      fiber.resume();
      const std::uintptr_t address = own.bits();
      allocate(box);
      EXPECT_NE(own.bits(), address);
    }
  }
  EXPECT_EQ(finished, 5);
}

TEST(Coroutines, OneThatIsDroppedHalfwayDropsItsRoots) {
  const VM vm = boot_verifying();
  Weak watched;
  std::optional<Fiber> fiber([&](Fiber& self) {
    const Local kept = boxed(1);
    watched = Weak(kept);
    self.yield();
  });
  fiber->resume();
  collect();
  EXPECT_EQ(path_from_root(watched.get()).text(), "Coroutine");
  fiber.reset();
  collect();
  EXPECT_TRUE(watched.get().is_null());
}

[[gnu::noinline]] int recurse(int depth) {
  check_stack();
  const volatile int kept = depth;
  return depth < 0 ? 0 : recurse(depth + 1) + kept;
}

TEST(Coroutines, HaveTheirOwnStackLimit) {
  const VM vm = boot_verifying();
  Fiber([](Fiber&) {
    check_stack();
    EXPECT_THROW(recurse(0), StackOverflowError);
  }).resume();
  check_stack();
}

TEST(Coroutines, MisuseThrows) {
  const VM vm = boot_verifying();
  std::array<char, 64> stack{};
  Coroutine coroutine(stack.data(), stack.size());
  EXPECT_THROW(Coroutine(nullptr, 64), std::invalid_argument);
  {
    const BlockingScope blocking;
    EXPECT_THROW(Coroutine::switch_to(&coroutine), std::logic_error);
  }
  Coroutine::switch_to(&coroutine);
  EXPECT_THROW(ManagedThread([&] { Coroutine::switch_to(&coroutine); }).join(), std::logic_error);
  EXPECT_EQ(Coroutine::switch_to(nullptr), &coroutine);
}

}  // namespace
}  // namespace minispot::heap_tests
