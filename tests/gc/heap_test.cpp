// The parts of the collector, with no VM around them. tests/runtime/api tests the whole.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <latch>
#include <map>
#include <random>
#include <set>

#include "gc/sliding/sliding_heap.hpp"
#include "gc/sliding/verifier.hpp"
#include "os/os_linux.hpp"
#include "tests/support/process.hpp"

namespace minispot {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Optional;

class HeapTest : public ::testing::Test {};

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
  EXPECT_THAT(worker_names(), ElementsAre("GC Thread#0", "GC Thread#1"));

  std::latch all_running(3);
  std::atomic<std::size_t> runs = 0;
  workers.run_task([&] {
    runs++;
    all_running.arrive_and_wait();
  });
  EXPECT_EQ(runs, 3);
  for (int i = 0; i < 100; i++) workers.for_each(5, [&](std::size_t number) { runs += number; });
  EXPECT_EQ(runs, 1003);
}

TEST_F(HeapTest, AnAddressSetAgreesWithAPlainSet) {
  std::vector<HeapWord> words(100'000);
  AddressSet set(words.data(), words.size() * HeapWordSize);
  std::set<HeapWord*> model;
  std::mt19937 random(1);

  for (int round = 0; round < 20; round++) {
    for (int i = 0; i < round * round; i++) set.add(*model.insert(&words[random() % words.size()]).first);
    std::vector<HeapWord*> seen;
    AddressSet::Pass(set, words.data() + words.size()).drain([&](HeapWord* first, std::uint64_t which) {
      for (std::uint64_t rest = which; rest != 0; rest &= rest - 1)
        seen.push_back(first + std::countr_zero(rest));
      const int skipped = std::countr_zero(which);
      set.add_some(first + skipped, (which & (std::uint64_t{random()} << 32 | random())) >> skipped);
    });
    ASSERT_THAT(seen, ::testing::ElementsAreArray(model));
    std::erase_if(model, [&](const HeapWord* address) { return !set.contains(address); });
  }
  EXPECT_FALSE(model.empty());
}

constexpr HeapWord array_header(std::size_t slots) { return Type::array(0, slots).header(); }

struct PlainRoots final : RootSet {
  explicit PlainRoots(std::vector<oop> values) : slots(std::move(values)) {}

  std::size_t begin(bool /*young_only*/) override { return 1; }
  std::size_t strong_do(std::size_t /*part*/, RootVisitor& visitor) override {
    for (oop& slot : slots) visitor.visit(slot);
    return slots.size();
  }
  void weak_do(RootVisitor& /*visitor*/) override {}
  void keep_finalizable(RootVisitor& /*survivor*/, RootVisitor& /*marker*/) override {}
  void update(RootVisitor& forwarder, const Move& /*move*/, WorkerThreads& /*workers*/) override {
    strong_do(0, forwarder);
  }

  std::vector<oop> slots;
};

TEST_F(HeapTest, SurvivorsSlideDownInOrderAndAge) {
  const Flags flags{Release()};
  SlidingHeap heap(flags, {"Serial", M, M, M, M, 1});
  heap.initialize(ReservedSpace(M));

  // Five objects of three words. The last refers to the second, and the rest are dead.
  HeapWord* const bottom = heap.allocate(15, 15).data();
  for (std::size_t i = 0; i < 5; i++) bottom[3 * i] = array_header(2);
  bottom[5] = 43;
  bottom[13] = to_number(bottom + 3);
  PlainRoots roots({to_number(bottom + 12), 7, 0});

  heap.collect({"test"}, roots);
  EXPECT_THAT(roots.slots, ElementsAre(to_number(bottom + 3), 7, 0));
  EXPECT_THAT(std::vector(bottom, bottom + 6),
              ElementsAre(array_header(2), 0, 43, array_header(2), to_number(bottom), 0));
  EXPECT_EQ(heap.usage().survivor.used, 6 * HeapWordSize);
  heap.collect({"test"}, roots);
  EXPECT_EQ(heap.usage().old.used, 6 * HeapWordSize);

  roots.slots.clear();
  heap.collect({"test"}, roots);
  EXPECT_EQ(heap.usage().used(), 6 * HeapWordSize);
  heap.collect({"test", GCRequest::full}, roots);
  EXPECT_EQ(heap.usage().used(), 0);
  EXPECT_EQ(heap.usage().capacity(), M);
}

TEST_F(HeapTest, TheFixedSpaceNeverOverlapsAndAccountsForItsPages) {
  FixedSpace space(16 * M, false);
  std::map<HeapWord*, std::size_t> held;
  std::mt19937 random(1);
  for (int round = 0; round < 30; round++) {
    for (int i = 0; i < 100; i++) {
      const std::size_t words = 2 + random() % (random() % 4 == 0 ? 10'000 : 30);
      const auto [object, are_zero] = space.allocate(words, SIZE_MAX, SIZE_MAX);
      ASSERT_NE(object, nullptr);
      ASSERT_TRUE(!are_zero || std::all_of(object, object + words, std::logical_not()));
      std::fill_n(object, words, to_number(object));
      Type::byte_array(0, (words - 1) * HeapWordSize).stamp(object);
      held[object] = words;
    }
    space.begin_collection(true);
    std::erase_if(held, [&](const auto&) { return round == 29 || random() % 3 == 0; });
    for (const auto& [object, words] : held) FixedSpace::prefix_of(object).is_marked = true;
    space.sweep();
    if (round % 4 == 1) space.release(SIZE_MAX);
    for (const auto& [object, words] : held)
      ASSERT_EQ(std::count(object, object + words, to_number(object)), words - 1);
  }
  EXPECT_EQ(space.used(), 0);
  EXPECT_EQ(space.resident(), 0);
}

TEST_F(HeapTest, AListOfTenMillionNodesCollects) {
  constexpr std::size_t nodes = 10'000'000;
  const Flags flags{Release()};
  SlidingHeap heap(flags, {"Serial", 160 * M, 160 * M, 160 * M, M, 1, 160 * M});
  heap.initialize(ReservedSpace(160 * M));

  // Each node refers to the one before it. The second refers to nothing, so the first is dead.
  constexpr HeapWord header = array_header(1);
  HeapWord* const bottom = heap.allocate(2 * nodes + 2, 2 * nodes + 2).data();
  for (std::size_t i = 0; i <= nodes; i++) {
    bottom[2 * i] = header;
    bottom[2 * i + 1] = i < 2 ? 0 : reinterpret_cast<oop>(bottom + 2 * i - 2);
  }
  PlainRoots roots({to_number(bottom + 2 * nodes)});
  heap.collect({"test", GCRequest::full}, roots);

  std::size_t length = 0;
  for (oop node = roots.slots[0]; node != 0; node = reinterpret_cast<HeapWord*>(node)[1]) length++;
  EXPECT_EQ(length, nodes);
  EXPECT_EQ(heap.usage().used(), 2 * nodes * HeapWordSize);
}

TEST_F(HeapTest, TheVerifierNamesEachKindOfDamage) {
  // An old object, a gap, and a young object.
  std::array<HeapWord, 5> words{array_header(1), 0, 0, array_header(1), 0};
  AddressSet remembered(words.data(), sizeof words);
  const FixedSpace fixed(M, false);
  PlainRoots roots({to_number(&words[3])});
  const auto problem = [&] {
    return find_heap_problem({range_of(words.data(), words.data() + 5), words.data(), &words[3],
                              words.data() + 5, &remembered, fixed},
                             &roots);
  };
  EXPECT_EQ(problem(), std::nullopt);

  words[1] = to_number(&words[3]);
  EXPECT_THAT(problem(), Optional(HasSubstr("without the store barrier")));
  remembered.add(&words[1]);
  EXPECT_EQ(problem(), std::nullopt);

  words[4] = to_number(&words[1]);
  EXPECT_THAT(problem(), Optional(HasSubstr("slot 0 of the object")));
  roots.slots[0] = to_number(&words[2]);
  EXPECT_THAT(problem(), Optional(HasSubstr("a root holds")));
  words[2] = array_header(100);
  EXPECT_THAT(problem(), Optional(HasSubstr("which is no header")));
}

}  // namespace
}  // namespace minispot
