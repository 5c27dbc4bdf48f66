// The first rung of a port: allocations that never collect, and stores with no barrier.

#include "tests/runtime/api/heap_helpers.hpp"

namespace minispot::heap_tests {
namespace {

constexpr const char* only_at_polls = "-XX:+CollectOnlyAtPolls";

std::uint64_t collections() { return heap_statistics().collections; }

// Of all the kinds that are made in different ways.
void make_garbage(std::size_t bytes) {
  for (std::size_t made = 0; made < bytes; made += 64'000) {
    for (int i = 0; i < 100; i++) allocate(Type::array(0, 9));
    clone(allocate(Type::array(0, 1000)));
    allocate_pinned(Type::byte_array(0, 100));
    allocate(Type::byte_array(0, 40'000));
  }
}

TEST(OnlyAtPolls, AllocationsGoPastTheLimitAndTheNextPollCollects) {
  for (const char* release : {"25", "8"}) {
    const VM vm({.arguments = {"-Xmx64m", only_at_polls}, .release = release});
    const Ref bare = boxed(7);
    make_garbage(40 * MiB);
    adjust_external_memory(100 * MiB);
    adjust_external_memory(-100 * std::ptrdiff_t{MiB});
    EXPECT_EQ(collections(), 0);
    const Local kept = bare;
    poll();
    EXPECT_LT(heap_statistics().used, MiB);
    EXPECT_EQ(unboxed(kept), 7);

    const std::uint64_t so_far = collections();
    poll();
    EXPECT_EQ(collections(), so_far) << "nothing was owed";
    make_garbage(20 * MiB);
    {
      const BlockingScope blocking;
    }
    EXPECT_GT(collections(), so_far);
  }
}

TEST(OnlyAtPolls, AHeapThatFillsBetweenPollsSaysSoAndRecovers) {
  const VM vm = boot({"-Xmx8m", only_at_polls, "-XX:+VerifyBeforeGC"});
  EXPECT_THAT([] { make_garbage(9 * MiB); }, ThrowsMessage<OutOfMemoryError>(HasSubstr("between two polls")));
  EXPECT_GT(heap_statistics().used, 7 * MiB);
  poll();
  make_garbage(6 * MiB);
}

TEST(OnlyAtPolls, HalfOfWhatIsNotLiveIsThereAfterEachPoll) {
  for (const char* barrier : {"-XX:+UseStoreBarrier", "-XX:-UseStoreBarrier"}) {
    const VM vm = boot({"-Xms16m", "-Xmx16m", "-Xmn15m", "-XX:+UseSerialGC", only_at_polls, barrier});
    const Local live = allocate(Type::array(0, MiB / 2));
    collect();
    for (std::size_t round = 0; round < 60; round++, poll())
      make_garbage(round % 5 == 4 ? 5 * MiB : round * 40'000);
  }
}

TEST(OnlyAtPolls, ExternalMemoryWaitsForThePoll) {
  const VM vm = boot({"-Xmx8m", only_at_polls});
  Weak(allocate(box), [] { adjust_external_memory(-20 * std::ptrdiff_t{MiB}); }).detach();
  adjust_external_memory(20 * MiB);
  EXPECT_EQ(collections(), 0);
  poll();
  EXPECT_EQ(external_memory(), 0);
}

TEST(OnlyAtPolls, AScopeNeedsNoPollWhereOtherAllocationsFollow) {
  const VM vm = boot({"-Xms8m", "-Xmx8m"});
  for (int round = 0; round < 30; round++) {
    {
      const CollectOnlyAtPollsScope scope;
      const std::uint64_t before = collections();
      {
        const CollectOnlyAtPollsScope inner;
      }
      make_garbage(2 * MiB);
      EXPECT_EQ(collections(), before);
    }
    allocate(box);
  }
}

// Each thread builds lists in bare Refs with plain stores, while the others' polls collect.
void build_lists_on_threads(bool uses_scope) {
  const auto build = [uses_scope] {
    for (int round = 0; round < 1000 / size_divisor; round++, poll()) {
      std::optional<CollectOnlyAtPollsScope> scope;
      if (uses_scope) scope.emplace();
      Ref list;
      for (int i = 0; i < 3000; i++) list = allocate(pair, boxed(i), list);
      for (int i = 3000; i-- > 0; list = list.load(1)) ASSERT_EQ(unboxed(list.load(0)), i);
    }
  };
  const std::array threads{ManagedThread(build), ManagedThread(build), ManagedThread(build)};
  for (const ManagedThread& thread : threads) thread.join();
  EXPECT_GT(collections(), 2);
}

TEST(OnlyAtPolls, WithSeveralThreads) {
  for (const bool uses_scope : {false, true}) {
    const VM vm =
        boot({"-Xmx8m", "-XX:+PoisonOldCopies", uses_scope ? "-XX:-CollectOnlyAtPolls" : only_at_polls});
    build_lists_on_threads(uses_scope);
  }
}

TEST(NoStoreBarrier, PlainStoresAreRightAndEveryCollectionIsFull) {
  const VM vm = boot({"-Xmx16m", "-XX:-UseStoreBarrier", "-XX:+VerifyBeforeGC"});
  const Local old = allocate(pair), pinned = allocate_pinned(pair);
  for (int round = 0; round < 6; round++) {
    for (const Local* holder : {&old, &pinned}) {
      const Ref young = boxed(round);
      holder->write_field(0, young.bits());
    }
    round % 2 == 0 ? collect(Generation::young) : make_garbage(6 * MiB);
    pin(old.load(0));
    EXPECT_EQ(unboxed(old.load(0)), round);
    EXPECT_EQ(unboxed(pinned.load(0)), round);
    EXPECT_TRUE(is_pinned(old.load(0)));
  }
  EXPECT_EQ(collections(), heap_statistics().full_collections);
}

}  // namespace
}  // namespace minispot::heap_tests
