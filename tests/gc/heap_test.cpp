// The parts of the collector, with no VM around them. tests/runtime/api tests the whole.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <latch>
#include <random>
#include <set>

#include "gc/sliding/sliding_heap.hpp"
#include "gc/sliding/verifier.hpp"
#include "os/machine/os.hpp"
#include "tests/support/process.hpp"

namespace minispot {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Optional;

class HeapTest : public ::testing::Test {
  void SetUp() override { os::init(); }
};

std::set<std::string> worker_names() {
  std::set<std::string> names;
  for (const auto& task : std::filesystem::directory_iterator("/proc/self/task")) {
    const std::string name = testing::read_whole_file(task.path() / "comm");
    if (name.starts_with("GC Thread#")) names.insert(name.substr(0, name.size() - 1));
  }
  return names;
}

TEST_F(HeapTest, WorkersStartOnDemandAndRunTogether) {
  WorkerThreads workers(8);
  workers.initialize_workers(true);
  EXPECT_THAT(worker_names(), ElementsAre("GC Thread#0"));
  workers.set_active_workers(3);
  EXPECT_THAT(worker_names(), ElementsAre("GC Thread#0", "GC Thread#1", "GC Thread#2"));

  std::latch all_running(3);
  std::atomic<int> runs = 0;
  workers.run_task([&] {
    runs++;
    all_running.arrive_and_wait();
  });
  EXPECT_EQ(runs, 3);
  workers.run_task([&] { runs++; }, 2);
  EXPECT_EQ(runs, 5);
}

TEST_F(HeapTest, AnAddressSetAgreesWithAPlainSet) {
  std::vector<HeapWord> words(100'000);
  AddressSet set(words.size() * HeapWordSize);
  set.set_bottom(words.data());
  std::set<HeapWord*> model;
  std::mt19937 random(1);

  for (int round = 0; round < 20; round++) {
    for (int i = 0; i < round * round; i++) set.add(*model.insert(&words[random() % words.size()]).first);
    std::vector<HeapWord*> seen;
    AddressSet::Pass(set, words.data() + words.size()).drain([&](HeapWord* address) {
      seen.push_back(address);
      if (random() % 2 == 0) set.add(address);
    });
    ASSERT_THAT(seen, ::testing::ElementsAreArray(model));
    std::erase_if(model, [&](const HeapWord* address) { return !set.contains(address); });
  }
  EXPECT_FALSE(model.empty());
}

constexpr HeapWord array_header(std::size_t slots) { return slots << 2 | ObjectHeader::array; }

RootSet roots_in(std::vector<oop>& slots) {
  const auto visit = [&](const OopClosure& closure) {
    for (oop& slot : slots) closure(&slot);
  };
  return {visit, [](const OopClosure&) {}};
}

TEST_F(HeapTest, SurvivorsSlideDownInOrderAndBecomeOld) {
  const Flags flags{Release()};
  SlidingHeap heap(flags, {"Serial", M, M, M, M, 1});
  heap.initialize(ReservedSpace(M));

  // Five objects of three words. The last refers to the second, and the rest are dead.
  HeapWord* const bottom = heap.allocate(15, 15).data();
  for (std::size_t i = 0; i < 5; i++) bottom[3 * i] = array_header(2);
  bottom[5] = 43;
  bottom[13] = to_oop(bottom + 3);
  std::vector<oop> roots{to_oop(bottom + 12), 7, 0};

  heap.collect({"test"}, roots_in(roots));
  EXPECT_THAT(roots, ElementsAre(to_oop(bottom + 3), 7, 0));
  EXPECT_THAT(std::vector(bottom, bottom + 6),
              ElementsAre(array_header(2), 0, 43, array_header(2), to_oop(bottom), 0));
  EXPECT_EQ(heap.used(), 6 * HeapWordSize);
  EXPECT_EQ(heap.young_start(), bottom + 6);

  roots.clear();
  heap.collect({"test"}, roots_in(roots));
  EXPECT_EQ(heap.used(), 6 * HeapWordSize);
  heap.collect({"test", true}, roots_in(roots));
  EXPECT_EQ(heap.used(), 0);
}

TEST_F(HeapTest, AListOfTenMillionNodesCollects) {
  constexpr std::size_t nodes = 10'000'000;
  const Flags flags{Release()};
  SlidingHeap heap(flags, {"Serial", 160 * M, 160 * M, 160 * M, M, 1});
  heap.initialize(ReservedSpace(160 * M));

  // Each node refers to the one before it. The second refers to nothing, so the first is dead.
  constexpr HeapWord header = array_header(1);
  HeapWord* const bottom = heap.allocate(2 * nodes + 2, 2 * nodes + 2).data();
  for (std::size_t i = 0; i <= nodes; i++) {
    bottom[2 * i] = header;
    bottom[2 * i + 1] = i < 2 ? 0 : reinterpret_cast<oop>(bottom + 2 * i - 2);
  }
  std::vector<oop> roots{to_oop(bottom + 2 * nodes)};
  heap.collect({"test", true}, roots_in(roots));

  std::size_t length = 0;
  for (oop node = roots[0]; node != 0; node = reinterpret_cast<HeapWord*>(node)[1]) length++;
  EXPECT_EQ(length, nodes);
  EXPECT_EQ(heap.used(), 2 * nodes * HeapWordSize);
}

TEST_F(HeapTest, TheVerifierNamesEachKindOfDamage) {
  // An old object, a gap, and a young object.
  std::array<HeapWord, 5> words{array_header(1), 0, 0, array_header(1), 0};
  AddressSet remembered(sizeof words);
  remembered.set_bottom(words.data());
  std::vector<oop> roots{to_oop(&words[3])};
  const auto problem = [&] {
    return find_heap_problem({words.data(), &words[3], words.data() + 5, remembered}, roots_in(roots));
  };
  EXPECT_EQ(problem(), std::nullopt);

  words[1] = to_oop(&words[3]);
  EXPECT_THAT(problem(), Optional(HasSubstr("without the store barrier")));
  remembered.add(&words[1]);
  EXPECT_EQ(problem(), std::nullopt);

  words[4] = to_oop(&words[1]);
  EXPECT_THAT(problem(), Optional(HasSubstr("slot 0 of the object")));
  roots[0] = to_oop(&words[2]);
  EXPECT_THAT(problem(), Optional(HasSubstr("the root at")));
  words[2] = array_header(100);
  EXPECT_THAT(problem(), Optional(HasSubstr("which is no header")));
}

}  // namespace
}  // namespace minispot
