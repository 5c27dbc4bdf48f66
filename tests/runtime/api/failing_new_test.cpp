// A collection under an operator new that fails.
// It replaces the global one, so it is not among the api tests.

#include <cstdlib>

#include "tests/runtime/api/heap_helpers.hpp"

// Below zero it never fails. From zero on, every thread's calls do.
static std::atomic<long> news_until_failure = -1;

#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
[[gnu::noinline]] void* operator new(std::size_t bytes) {
  if (news_until_failure == 0) throw std::bad_alloc();
  if (news_until_failure > 0) news_until_failure--;
  if (void* const memory = std::malloc(bytes)) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }
#endif

namespace minispot::heap_tests {
namespace {

TEST(FailingNew, LeavesTheHeapWhole) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
  GTEST_SKIP() << "a sanitizer has its own operator new";
#endif
  const VM vm = boot({"-Xmx16m", "-XX:+UseParallelGC", "-XX:ParallelGCThreads=4"});
  std::vector<Ref> roots(40'000);
  const RootRange range(roots);
  int failures = 0, cleanups = 0;
  for (long allowed = 0; allowed < 30; allowed++) {
    for (std::size_t i = 0; i < roots.size(); i++) roots[i] = boxed(static_cast<std::int64_t>(i));
    const Weak living(roots[1]), dying(boxed(0), [&] { cleanups++; });
    news_until_failure = allowed;
    try {
      collect();
    } catch (const std::bad_alloc&) {
      failures++;
    }
    news_until_failure = -1;

    collect();
    for (std::size_t i = 0; i < roots.size(); i++) ASSERT_EQ(unboxed(roots[i]), i) << "after " << allowed;
    ASSERT_EQ(living.get(), roots[1]);
    ASSERT_EQ(cleanups, allowed + 1);
  }
  EXPECT_GT(failures, 0);
}

}  // namespace
}  // namespace minispot::heap_tests
