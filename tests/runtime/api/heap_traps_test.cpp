// Mistakes that the heap must notice, and uses that it must bear.

#include <algorithm>
#include <random>
#include <thread>

#include "tests/runtime/api/heap_helpers.hpp"

namespace minispot::heap_tests {
namespace {

TEST(HeapMisuse, InsideABlockingScopeThrows) {
  const VM vm = boot_verifying();
  const Local old = allocate(pair);
  collect();
  const Local young = allocate(box);  // The buffer now has room, and so will the barrier's.
  old.store(0, young);
  const std::size_t used = heap_statistics().used;
  {
    const BlockingScope blocking;
    EXPECT_THAT([] { allocate(box); }, ThrowsMessage<std::logic_error>(HasSubstr("BlockingScope")));
    EXPECT_THROW(old.store(1, young), std::logic_error);
    EXPECT_THROW(Weak{young}, std::logic_error);
    EXPECT_THROW(Global{young}, std::logic_error);
    {
      const AttachScope callback;
      allocate(box);
    }
    EXPECT_THROW(allocate(box), std::logic_error);
  }
  allocate(box);
  EXPECT_EQ(heap_statistics().used, used) << "the buffer was given up";
  collect(Generation::young);
  EXPECT_EQ(old.load(1), young);
}

TEST(HeapMisuse, AStoreFromAForeignThreadThrows) {
  const VM vm = boot_verifying();
  const Local old = allocate(pair);
  collect();
  const Local young = allocate(box);
  std::thread([&] { EXPECT_THROW(old.store(0, young), std::logic_error); }).join();
}

TEST(HeapMisuse, TheStressFlagsActAtEveryCollectionPoint) {
  const VM vm = boot({"-Xmx4m", "-XX:+CollectAtEveryAllocation", "-XX:+PoisonOldCopies"});
  const Local kept = boxed(5);
  const std::vector<std::function<void()>> points{[] { poll(); }, [] { const BlockingScope blocking; },
                                                  [] { run_at_safepoint("nothing", [] {}); },
                                                  [] { live_thread_ids(); }};
  for (const auto& point : points) {
    const std::uintptr_t address = kept.bits();
    point();
    EXPECT_NE(kept.bits(), address) << "point " << &point - points.data();
  }
}

TEST(HeapMisuseDeathTest, AStoredStaleReferenceComesWithABacktrace) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto store_stale = [] {
    const VM vm = boot({"-Xmx4m", "-XX:-UsePerfData", "-XX:+PoisonOldCopies", "-XX:+VerifyBeforeGC"});
    const Ref forgotten = allocate(box);
    collect();
    const Local holder = allocate(box, forgotten);
    collect();
  };
  EXPECT_DEATH(store_stale(), "without a root.*Native frames.*main");
}

TEST(HeapMisuseDeathTest, AStaleUseListsOnlyTheFlagsThatWereGiven) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto use_stale = [] {
    const VM vm({.arguments = {"-XX:+UseG1GC", "-Xmx4m", "-XX:-UsePerfData", "-XX:+PoisonOldCopies"}});
    setenv("PATH", "", 1);  // Naming the frames of this large program would take long.
    const Ref forgotten = allocate(box);
    collect();
    std::exit(forgotten.tag());
  };
  EXPECT_DEATH(use_stale(),
               "stale reference.*size: -XX:.UseG1GC -XX:MaxHeapSize=4194304 -XX:-UsePerfData "
               "-XX:.PoisonOldCopies\n");
}

// In quadratic time this would take hours.
TEST(ManyLocals, EndInAnyOrderInLinearTime) {
  const VM vm = boot({"-Xmx32m"});
  constexpr std::int64_t count = 400'000 / size_divisor;
  std::vector<Local> oldest_first;
  for (std::int64_t i = 0; i < count; i++)
    oldest_first.emplace_back(boxed(i));  // NOLINT(performance-*): it must grow.

  std::vector<std::unique_ptr<Local>> shuffled(count / 4);
  for (std::size_t i = 0; i < shuffled.size(); i++) shuffled[i] = std::make_unique<Local>(oldest_first[i]);
  std::ranges::shuffle(shuffled, std::mt19937(1));
  shuffled.resize(1);
  collect();
  for (std::int64_t i = 0; i < count; i += 1000)
    ASSERT_EQ(unboxed(oldest_first[static_cast<std::size_t>(i)]), i);

  oldest_first.clear();
  collect();
  EXPECT_EQ(heap_statistics().used, box.words() * 8);
}

TEST(Weaks, ACleanupRunsOnTheThreadThatCollected) {
  const VM vm = boot({"-Xmx8m"});

  std::atomic<int> misplaced = 0, cleanups = 0;
  static thread_local bool is_collecting_young = false;
  std::vector<ManagedThread> threads;
  threads.reserve(4);
  std::atomic<bool> is_over = false;
  for (int i = 0; i < 3; i++) {
    threads.emplace_back([&] {
      is_collecting_young = true;
      while (!is_over) collect(Generation::young);
    });
  }

  // Only a full collection finds an old object dead, and only this thread asks for those.
  for (int i = 0; i < 300 / size_divisor; i++) {
    Local object = boxed(i);
    Weak(object, [&] { (is_collecting_young ? misplaced : cleanups)++; }).detach();
    collect();
    object = Ref();
    collect();
  }
  is_over = true;
  for (const ManagedThread& thread : threads) thread.join();
  EXPECT_EQ(misplaced, 0);
  EXPECT_EQ(cleanups, 300 / size_divisor);
}

}  // namespace
}  // namespace minispot::heap_tests
