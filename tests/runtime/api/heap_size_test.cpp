// What fills the heap, what happens when it is full, and how it gives memory back.

#include <unistd.h>

#include <thread>

#include "tests/runtime/api/heap_helpers.hpp"

namespace minispot::heap_tests {
namespace {

TEST(Leaks, TheHistogramCountsLiveObjectsByClass) {
  const VM vm = boot_verifying();
  Layout layout;
  layout.add_reference();
  const Class link("Link", layout);
  Local list = allocate(Type::array(3, 10'000));
  for (int i = 0; i < 5; i++) allocate(link.instance()), list = allocate(link.instance(), list);

  EXPECT_THAT(class_histogram(), ::testing::ElementsAre(::testing::FieldsAre("tag 3", 1, 80'008),
                                                        ::testing::FieldsAre("Link", 5, 80)));
  EXPECT_THAT(class_histogram_text(),
              HasSubstr("   2:             5             80  Link\nTotal             6          80088\n"));
  EXPECT_THROW(for_each_object([](Ref) { allocate(box); }), std::logic_error);
}

TEST(Leaks, ThePathIsAShortestStrongOne) {
  const VM vm = boot_verifying();
  const Class entry("Entry", Layout::ephemeron());
  const Local leaked = boxed(1);
  const Local weakly = allocate(entry.instance(), leaked, leaked);
  EXPECT_EQ(path_from_root(leaked).text(), "Local");

  const Global long_way = allocate(box, Local(allocate(pair, Ref(), Local(allocate(box)))));
  long_way.load(0).load(1).store(0, leaked);
  EXPECT_EQ(path_from_root(leaked).text(), "Global -> tag 1[0] -> tag 2[1] -> tag 1[0]");

  Ref short_way = allocate(entry.instance(), long_way, leaked);
  const RootSource source([&](RootVisitor& visitor) { visitor.visit(short_way); }, "constants");
  EXPECT_EQ(path_from_root(leaked).text(), "constants -> Entry[1]");
  EXPECT_EQ(path_from_root(boxed(2)).text(), "unreachable");
}

TEST(ExternalMemory, BringsOnCollectionsOfBothKinds) {
  const VM vm = boot({"-Xmx8m"});
  constexpr std::ptrdiff_t owned = MiB;
  for (const std::size_t lifetime : {1U, 50U}) {
    const Local recent = allocate(Type::array(3, lifetime));
    const std::uint64_t full_before = heap_statistics().full_collections;
    std::ptrdiff_t most = 0;
    for (std::size_t i = 0; i < 2000; i++) {
      adjust_external_memory(owned);
      const Ref owner = allocate(box);
      recent.store(i % lifetime, owner);
      Weak(owner, [] { adjust_external_memory(-owned); }).detach();
      most = std::max(most, external_memory());
    }
    EXPECT_LT(most, 200 * owned);
    EXPECT_EQ(heap_statistics().full_collections > full_before, lifetime > 1);
  }
  collect();
  EXPECT_EQ(external_memory(), 0);
}

TEST(FullHeapDeathTest, ExitOnOutOfMemoryErrorEndsWithJavasStatus) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto run_out = [] {
    const VM vm = boot({"-Xmx4m", "-XX:-UsePerfData", "-XX:+ExitOnOutOfMemoryError"});
    dup2(STDERR_FILENO, STDOUT_FILENO);
    allocate(Type::byte_array(0, 5 * MiB));
  };
  EXPECT_EXIT(run_out(), ::testing::ExitedWithCode(3),
              "Terminating due to java.lang.OutOfMemoryError: Java heap space");
}

// Each new object outlives two young collections, so only a full one frees anything, and that only a little.
TEST(FullHeap, EndsInAnErrorAndNotInEndlessCollections) {
  const VM vm = boot({"-Xms4m", "-Xmx4m", "-XX:GCTimeLimit=50"});
  const Local ring = allocate(Type::array(3, 1000));
  Local ballast;
  for (std::size_t i = 0; i < (4 * MiB - 50'000) / 256; i++)
    ballast = allocate(Type::record(2, 1, 240), ballast);
  const auto churn = [&] {
    for (std::size_t i = 0;; i++) {
      const Ref object = allocate(pair);
      ring.store(i % 1000, object);
    }
  };
  EXPECT_THAT(churn, ThrowsMessage<OutOfMemoryError>(HasSubstr("GC overhead limit exceeded")));
  ballast = Ref();
  EXPECT_NO_THROW(allocate(Type::array(3, MiB / 8)));
}

TEST(HeapSize, FollowsTheFreeRatios) {
  const VM vm =
      boot({"-XX:+UseSerialGC", "-Xms2m", "-Xmx64m", "-XX:MinHeapFreeRatio=20", "-XX:MaxHeapFreeRatio=50"});
  const Local kept = allocate(Type::byte_array(0, 4 * MiB));
  Local dropped = allocate(Type::byte_array(0, 20 * MiB));
  collect();
  EXPECT_GE(heap_statistics().capacity, 30 * MiB);
  dropped = Ref();
  collect();
  EXPECT_NEAR(static_cast<double>(heap_statistics().capacity), 8.0 * MiB, 0.1 * MiB);
}

TEST(HeapSize, AGivenYoungSizeHoldsInEveryRelease) {
  for (const char* release : {"8", "25"}) {
    const VM vm({.arguments = {"-XX:+UseSerialGC", "-Xms16m", "-Xmx16m", "-Xmn1100k"}, .release = release});
    for (std::size_t i = 0; i < 11 * MiB / 1024; i++) allocate(Type::byte_array(0, 1016));
    EXPECT_EQ(heap_statistics().collections, 10) << release;
  }
}

// If a node were promoted, it would keep every later one alive once it died.
TEST(Aging, AQueueNeedsNoFullCollection) {
  const VM vm = boot({"-Xms4m", "-Xmx4m"});
  Local head = allocate(pair), tail = head;
  for (int i = 0; i < 50'000; i++) {
    const Ref node = allocate(Type::record(2, 1, 240));
    tail.store(0, node);
    tail = node;
    if (i >= 100) head = head.load(0);
  }
  EXPECT_EQ(heap_statistics().full_collections, 0);
}

TEST(Pauses, IncludeTheWaitForALateThread) {
  const VM vm = boot({"-Xmx8m"});
  std::atomic<bool> is_running = false;
  const ManagedThread late([&] {
    allocate(box);
    is_running = true;
    while ((detail::mutator.poll_word->load() & 1) == 0) std::this_thread::yield();
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
  });
  while (!is_running) poll();
  collect(Generation::young);
  late.join();
  EXPECT_GE(heap_statistics().longest_pause, std::chrono::milliseconds(30));
}

}  // namespace
}  // namespace minispot::heap_tests
