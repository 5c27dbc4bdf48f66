// An OutOfMemoryError comes only after the finalizers have had their turn,
// and mistakes with roots get a name.

#include <sys/resource.h>

#include <fstream>

#include "tests/runtime/api/heap_helpers.hpp"
#include "tests/support/process.hpp"

namespace minispot::heap_tests {
namespace {

TEST(Finalizers, OfASoftCacheRunBeforeTheHeapIsFull) {
  const VM vm = boot({"-Xmx8m"});
  const Class soft("Soft", Layout::soft());
  const Local cache = allocate(Type::array(1, 500));
  int finalized = 0;
  for (std::size_t i = 0; i < 500; i++) {
    const Local image = allocate(Type::byte_array(2, i % 2 == 0 ? 100'000 : 20'000));
    add_finalizer(image, [&](Ref) { finalized++; });
    const Ref entry = allocate(soft.instance(), image);
    cache.store(i, entry);
  }
  EXPECT_GT(finalized, 300);
}

// Each cleanup lets go of the object whose death the next one waits for.
TEST(Finalizers, RunForAsLongAsEachRoundFreesMore) {
  const VM vm = boot({"-Xmx8m"});
  std::vector<Ref> chain(30);
  const RootRange roots(chain);
  for (std::size_t i = 0; i < chain.size(); i++) {
    chain[i] = allocate(Type::byte_array(0, 200'000));
    Weak(chain[i], [&, i] { chain[(i + 1) % chain.size()] = Ref(); }).detach();
  }
  chain[0] = Ref();
  EXPECT_NO_THROW(allocate(Type::byte_array(0, 15 * MiB / 2)));
}

TEST(Finalizers, ThatAllocateKeepUpWithManyThreads) {
  const VM vm = boot({"-Xmx4m"});
  std::atomic<int> finalized = 0;
  std::vector<ManagedThread> threads;
  threads.reserve(4);
  constexpr int count = 25'000 / size_divisor;
  for (std::size_t bytes : {10U, 100U, 1000U, 3000U}) {
    threads.emplace_back([&, bytes] {
      for (int i = 0; i < count; i++)
        add_finalizer(allocate(Type::byte_array(1, 1000)),
                      [&, bytes](Ref) { allocate(Type::byte_array(2, bytes)), finalized++; });
    });
  }
  for (const ManagedThread& thread : threads) thread.join();
  collect();
  EXPECT_EQ(finalized, 4 * count);
}

TEST(Finalizers, ThatBringTheirObjectBackForEverStillEndInAnError) {
  const VM vm = boot({"-Xmx4m"});
  std::function<void(Ref)> again = [&](Ref object) { add_finalizer(object, again); };
  add_finalizer(allocate(Type::byte_array(0, 3 * MiB)), again);
  EXPECT_THROW(allocate(Type::byte_array(0, 3 * MiB)), OutOfMemoryError);
}

TEST(Pauses, ThatAreNoCollectionsAreLoggedAndCounted) {
  const testing::TempDir folder;
  const std::string log = folder.path() / "log";
  const VM vm = boot({"-Xmx8m", "-Xlog:gc:" + log + ":none"});
  const Local kept = boxed(1);
  pin(kept);
  for_each_object([](Ref) {});
  path_from_root(kept);

  double logged = 0;
  std::ifstream lines(log);
  for (std::string word; lines >> word;) logged += word.ends_with("ms") ? std::stod(word) : 0;
  EXPECT_NEAR(logged, static_cast<double>(heap_statistics().total_pause.count()) / 1e6, 0.005);
  for (const char* name : {"Pause Pin", "Pause Heap Inspection", "Pause Path From Root"})
    EXPECT_THAT(testing::read_whole_file(log), HasSubstr(name));
}

TEST(RootSources, MayShowOneSlotTwice) {
  const VM vm = boot_verifying();
  std::array<Ref, 2> slots;
  const auto show_twice = [&](RootVisitor& visitor) {
    for (const std::size_t i : {0U, 1U, 1U, 0U}) visitor.visit(slots.at(i));
  };
  const RootSource one(show_twice), another(show_twice);
  slots[0] = boxed(1);
  slots[1] = boxed(2);
  collect();
  EXPECT_EQ(unboxed(slots[0]), 1);
  EXPECT_EQ(unboxed(slots[1]), 2);
}

void debug(const std::function<void(Ref& slot)>& in_source,
           const std::function<void(Ref&, RootHolder&)>& then) {
  const VM vm = boot({"-Xmx4m", "-XX:-UsePerfData", "-XX:+CollectAtEveryAllocation", "-XX:+PoisonOldCopies"});
  Ref slot = boxed(1);
  RootSource source([&](RootVisitor& visitor) { visitor.visit(slot), in_source(slot); }, "fiber");
  source.freeze();
  collect();
  then(slot, source);
  collect();
}

TEST(RootMistakesDeathTest, EachIsNamed) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto nothing = [](auto&...) {};
  debug(nothing, [](Ref& slot, RootHolder& holder) { holder.thaw(), slot = boxed(2), holder.freeze(); });
  EXPECT_DEATH(debug(nothing, [](Ref& slot, RootHolder&) { slot = boxed(2); }),
               "frozen fiber was changed.*thaw");
  EXPECT_DEATH(debug([](Ref& slot) { const Global made(slot); }, nothing),
               "RootSource made or destroyed a root");
  EXPECT_DEATH(debug([](Ref&) { throw std::runtime_error("oh"); }, nothing), "\"fiber\" threw: oh");
  const auto look_inside = [](Ref& slot) { std::printf("%d", slot.tag()); };
  EXPECT_DEATH(debug(look_inside, nothing), "RootSource, which must not look");
}

TEST(AddressLimitDeathTest, LeavesRoomForPinnedObjects) {
  if (size_divisor > 1) GTEST_SKIP() << "a sanitizer's shadow memory needs the addresses";
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto pin_under_limit = [] {
    const rlimit limit{2048 * MiB, 2048 * MiB};
    setrlimit(RLIMIT_AS, &limit);
    const VM vm = boot({"-Xmx1g", "-XX:-UsePerfData"});
    _exit(is_pinned(allocate_pinned(Type::byte_array(0, 100 * MiB))) ? 0 : 1);
  };
  EXPECT_EXIT(pin_under_limit(), ::testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace minispot::heap_tests
