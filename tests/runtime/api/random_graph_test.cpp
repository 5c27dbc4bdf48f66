// Several threads mutate one random graph, and a plain model of it in step. After each collection, before
// anything else changes, the two are compared. It has every kind of object, reference and root.
//
// MINISPOT_COLLECTIONS=1000 makes it a long run, and MINISPOT_SEED picks other mutations.

#include <gtest/gtest.h>

#include "runtime/api/minispot/minispot.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <mutex>
#include <optional>
#include <random>
#include <unordered_set>

namespace minispot {
namespace {

std::uint64_t from_environment(const char* name, std::uint64_t otherwise) {
  const char* text = std::getenv(name);
  return text != nullptr ? std::stoull(text) : otherwise;
}

struct Node;

struct ModelValue {
  Node* node = nullptr;
  Ref immediate;  // If there is no node.
};

struct Node {
  Type type;
  std::vector<ModelValue> slots;
  std::string bytes;
  std::optional<std::uint32_t> hash{};
  std::optional<Weak> weak{};
  std::uintptr_t pinned_at = 0;
  Ref found_at{};  // During a comparison.
};

// An ephemeron, a soft reference, and instances of many sizes in which every third word is raw.
const std::deque<Class>& model_classes() {
  static const std::deque<Class> classes = [] {
    std::deque<Class> made;
    for (Layout layout : {Layout::ephemeron(), Layout::soft()}) {
      layout.add_reference();
      made.emplace_back("reference", layout);
    }
    for (const int words : {0, 2, 7, 62, 63, 64, 5000}) {
      Layout layout;
      for (int i = 0; i < words; i++) i % 3 == 1 ? layout.add_raw(8) : layout.add_reference();
      made.emplace_back("mixed", layout);
    }
    return made;
  }();
  return classes;
}

bool is_ephemeron(const Node& node) { return node.type.header() == model_classes()[0].instance().header(); }

// Objects with finalizers, held as NaN boxes.
// A finalizer must get its object whole, and only after its release.
class Finalizable {
 public:
  // Not a collection point.
  void replace(Ref object, std::uint64_t serial) {
    const std::size_t place = serial % _boxes.size();
    object.write(serial);
    _boxes[place] = tag | object.bits();
    _held[place] = serial;
    add_finalizer(object, [this, place, serial](Ref dead) {
      EXPECT_EQ(dead.read<std::uint64_t>(), serial);
      EXPECT_NE(_held[place], serial);
      finalized++;
    });
  }

  std::atomic<std::size_t> finalized = 0;

 private:
  static constexpr std::uint64_t tag = 0xfffc'0000'0000'0000 & ~MINISPOT_TAG_;
  std::array<std::uint64_t, 64> _boxes{};
  std::array<std::atomic<std::uint64_t>, 64> _held{};
  const RootSource _source{[this](RootVisitor& visitor) {
    for (std::uint64_t& word : _boxes) visitor.visit(word, ~tag);
  }};
};

class Graph {
 public:
  Graph(std::uint64_t wanted_comparisons, bool heap_must_shrink)
      : _wanted(wanted_comparisons), _has_shrunk(!heap_must_shrink) {}

  // Nothing under the lock is a collection point, so a plain mutex will do.
  void mutate(std::uint64_t seed) {
    std::mt19937_64 random(seed);
    for (;;) {
      if (random() % 5000 == 0) collect(random() % 4 == 0 ? Generation::all : Generation::young);
      poll();
      const Local spare = allocate(Type::byte_array(0, 8 + random() % 200));
      const Type type = random_type(random);
      const Local object = random() % 50 == 0 ? allocate_pinned(type) : allocate(type);
      if (random() % 5000 == 0) pin_a_root(random);

      const std::lock_guard lock(_lock);
      if (heap_statistics().collections != _last.collections) compare();
      if (has_seen_enough() || ::testing::Test::HasFailure()) return;
      add(object, random);
      relink(random);
      if (random() % 64 == 0) _finalizable.replace(spare, random());
    }
  }

 private:
  struct Both {
    Ref real;
    ModelValue model;
  };

  // The graph must also have been large enough for workers to share, and have lost each kind of referent.
  bool has_seen_enough() const {
    return _comparisons >= _wanted && _most_bytes > 512 << 10 && _weak_deaths > 0 && _ephemeron_deaths > 0 &&
           _finalizable.finalized > 0 && _has_shrunk;
  }

  void pin_a_root(std::mt19937_64& random) {
    std::unique_lock lock(_lock);
    const Local chosen = _roots[random() % _roots.size()];
    _pins_under_way++;
    lock.unlock();
    if (chosen.is_object()) pin(chosen);
    lock.lock();
    _pins_under_way--;
    _has_pinned = true;
  }

  static bool is_slot(const Both& holder, std::size_t index) {
    return !holder.model.node->type.is_instance() || holder.real.class_of()->layout().is_reference(index);
  }

  // Mostly small. Now and then larger than an allocation buffer, a region, or a mark stack.
  static Type random_type(std::mt19937_64& random) {
    const auto tag = static_cast<std::uint8_t>(random());
    const std::size_t length = random() % (random() % 1000 == 0 ? 20'000 : random() % 20 == 0 ? 200 : 6);
    const auto& classes = model_classes();
    switch (random() % 6) {
      case 3:
        return classes[random() % (random() % 200 == 0  ? classes.size()
                                   : random() % 20 == 0 ? 8
                                                        : 5)]
            .instance();
      case 4: return classes[2].array(length);
      case 5: return classes[0].instance();
      case 0: return Type::record(tag, length, random() % 20);
      case 1: return Type::array(tag, length);
      default: return Type::byte_array(tag, length * 7);
    }
  }

  // A short walk from a root.
  Both pick(std::mt19937_64& random) const {
    const std::size_t root = random() % _roots.size();
    Both here{_roots[root], _model_roots[root]};
    while (here.model.node != nullptr && !here.model.node->slots.empty() && random() % 4 != 0) {
      const std::size_t slot = random() % here.model.node->slots.size();
      if (here.model.node->slots[slot].node == nullptr) break;
      here = {here.real.load(slot), here.model.node->slots[slot]};
    }
    return here;
  }

  void set_random_slot(const Both& holder, const Both& value, std::mt19937_64& random) {
    if (holder.model.node == nullptr || holder.model.node->slots.empty()) return;
    const std::size_t slot = random() % holder.model.node->slots.size();
    if (!is_slot(holder, slot)) return;
    holder.real.store(slot, value.real);
    holder.model.node->slots[slot] = value.model;
  }

  void add(Ref object, std::mt19937_64& random) {
    const Type type = object.type();
    Node& node = *_nodes.emplace_back(
        new Node{type, std::vector<ModelValue>(type.slots()), std::string(type.bytes(), 0)});
    const Both added{object, {&node}};

    // Raw bytes that look like a reference must be left alone.
    if (type.bytes() >= 8) {
      const std::uintptr_t address = object.bits();
      object.write(address, type.bytes() / 8 * 8 - 8);
      std::memcpy(&node.bytes[type.bytes() / 8 * 8 - 8], &address, 8);
    }
    if (type.is_instance() && type.slots() > 1 && !is_slot(added, 1)) {
      object.write_field(8, object.bits());
      node.slots[1].immediate = Ref::from_bits(object.bits());
    }
    if (is_ephemeron(node)) {
      for (const std::size_t slot : {Layout::key, Layout::value}) {
        const Both chosen = pick(random);
        object.store(slot, chosen.real);
        node.slots[slot] = chosen.model;
      }
    }
    if (is_pinned(object)) node.pinned_at = object.bits();
    if (random() % 16 == 0) node.weak.emplace(object);
    for (std::size_t i = 0; i <= type.slots() / 64; i++) set_random_slot(added, pick(random), random);

    if (random() % 2 == 0) return set_random_slot(pick(random), added, random);
    const std::size_t root = random() % _roots.size();
    _range.thaw();
    const Ref number = no_reference(object, random);
    const Both rooted = random() % 16 == 0 ? Both{number, {nullptr, number}} : added;
    _roots[root] = rooted.real;
    _range.freeze();
    _model_roots[root] = rooted.model;
  }

  // Any word but a reference.
  // Half of them hold a real object's address under another tag, as a tiny double does.
  static Ref no_reference(Ref object, std::mt19937_64& random) {
    for (;;) {
      const std::uint64_t tag = random() % 2 == 0 ? 0 : random() & MINISPOT_TAG_MASK_;
      const Ref word = Ref::from_bits(random() % 2 == 0 ? random() : object.address() | tag);
      if (!word.is_object()) return word;
    }
  }

  void relink(std::mt19937_64& random) {
    const Ref number = no_reference(pick(random).real, random);
    set_random_slot(pick(random), random() % 2 == 0 ? pick(random) : Both{number, {nullptr, number}}, random);

    copy_some_slots(pick(random), pick(random), random);

    const Both hashed = pick(random);
    if (hashed.model.node != nullptr && !hashed.model.node->hash)
      hashed.model.node->hash = hashed.real.identity_hash();
  }

  static void copy_some_slots(const Both& from, const Both& to, std::mt19937_64& random) {
    const auto is_plain = [](const Node* node) {
      return node != nullptr && !node->type.is_instance() && !node->slots.empty();
    };
    if (!is_plain(from.model.node) || !is_plain(to.model.node)) return;
    const std::vector<ModelValue>& source = from.model.node->slots;
    std::vector<ModelValue>& target = to.model.node->slots;
    const std::size_t first = random() % source.size(), place = random() % target.size();
    const std::size_t count = random() % std::min(source.size() - first, target.size() - place);
    if (random() % 4 == 0) {
      fill_slots(to.real, place, count, from.real);
      std::fill_n(&target[place], count, from.model);
    } else {
      copy_slots(from.real, first, to.real, place, count);
      std::ranges::copy(std::vector(&source[first], &source[first] + count), &target[place]);
    }
  }

  static bool matches(Ref object, const Node& node) {
    return object.is_object() && (node.pinned_at == 0 || node.pinned_at == object.bits()) &&
           object.type().header() == node.type.header() &&
           std::memcmp(object.bytes().data(), node.bytes.data(), node.bytes.size()) == 0 &&
           (!node.hash || *node.hash == object.identity_hash()) && (!node.weak || node.weak->get() == object);
  }

  void compare() {
    const HeapStatistics now = heap_statistics();
    std::vector<Both> pending;
    pending.reserve(_roots.size());
    for (std::size_t i = 0; i < _roots.size(); i++) pending.push_back({_roots[i], _model_roots[i]});

    std::unordered_set<std::uintptr_t> addresses;
    std::size_t bytes = 0;
    std::vector<Both> ephemerons;
    while (!pending.empty() || follow_ephemerons(ephemerons, pending)) {
      const auto [real, model] = pending.back();
      pending.pop_back();
      if (model.node == nullptr || !model.node->found_at.is_null()) {
        ASSERT_EQ(real.bits(), (model.node != nullptr ? model.node->found_at : model.immediate).bits());
        continue;
      }
      ASSERT_TRUE(matches(real, *model.node)) << "after collection " << now.collections;
      ASSERT_TRUE(addresses.insert(real.bits()).second) << "two objects have become one";
      model.node->found_at = real;
      bytes += model.node->type.words() * 8;
      if (is_ephemeron(*model.node)) ephemerons.push_back({real, model});
      for (std::size_t i = is_ephemeron(*model.node) ? 2 : 0; i < model.node->slots.size(); i++) {
        const ModelValue& slot = model.node->slots[i];
        if (slot.node != nullptr || real.load(i) != slot.immediate) pending.push_back({real.load(i), slot});
      }
    }

    // A thread that pins an object keeps it alive, even if the model has dropped it meanwhile.
    const bool has_other_roots = std::exchange(_has_pinned, false) || _pins_under_way > 0;
    const bool after_full = now.full_collections != _last.full_collections && !has_other_roots;
    for (const Both& ephemeron : ephemerons) clear_ephemeron(ephemeron, after_full);
    sweep_model(after_full);

    _most_bytes = std::max(_most_bytes, bytes);
    _has_shrunk |= now.capacity < _last.capacity;
    if (bytes > (3 << 19)) {
      _range.thaw();
      std::ranges::fill(_roots, Ref());
      std::ranges::fill(_model_roots, ModelValue());
    }
    _last = now;
    _comparisons++;
  }

  // Moves on from those whose keys have been reached. Returns whether there were any.
  static bool follow_ephemerons(std::vector<Both>& ephemerons, std::vector<Both>& pending) {
    return std::erase_if(ephemerons, [&](const Both& ephemeron) {
             const std::vector<ModelValue>& slots = ephemeron.model.node->slots;
             if (slots[Layout::key].node != nullptr && slots[Layout::key].node->found_at.is_null())
               return false;
             for (const std::size_t slot : {Layout::key, Layout::value})
               pending.push_back({ephemeron.real.load(slot), slots[slot]});
             return true;
           }) > 0;
  }

  // Its key is dead.
  void clear_ephemeron(const Both& ephemeron, bool after_full) {
    const bool was_cleared = ephemeron.real.load(Layout::key).is_null();
    EXPECT_TRUE(was_cleared ? ephemeron.real.load(Layout::value).is_null() : !after_full);
    _ephemeron_deaths += was_cleared ? 1 : 0;
    for (const std::size_t slot : {Layout::key, Layout::value}) {
      ephemeron.real.store(slot, Ref());
      ephemeron.model.node->slots[slot] = {};
    }
  }

  // Only a full collection is sure to notice every death.
  void sweep_model(bool after_full) {
    std::erase_if(_nodes, [&](const std::unique_ptr<Node>& node) {
      const bool dead = std::exchange(node->found_at, Ref()).is_null();
      if (dead && node->weak && after_full) {
        EXPECT_TRUE(node->weak->get().is_null());
        _weak_deaths++;
      }
      return dead;
    });
  }

  std::mutex _lock;
  std::vector<Ref> _roots = std::vector<Ref>(2000);
  RootRange _range{_roots};
  Finalizable _finalizable;
  std::vector<ModelValue> _model_roots = std::vector<ModelValue>(_roots.size());
  std::vector<std::unique_ptr<Node>> _nodes;

  const std::uint64_t _wanted;
  bool _has_shrunk;
  std::uint64_t _comparisons = 0;
  int _pins_under_way = 0;
  bool _has_pinned = false;
  HeapStatistics _last = heap_statistics();
  std::size_t _most_bytes = 0;
  std::size_t _weak_deaths = 0;
  std::size_t _ephemeron_deaths = 0;
};

void mutate_on_four_threads(Graph& graph) {
  std::vector<ManagedThread> threads;
  threads.reserve(4);
  for (std::uint64_t i = 0; i < 4; i++) {
    threads.emplace_back([&, i] { graph.mutate(from_environment("MINISPOT_SEED", 1) * 4 + i); });
  }
  for (const ManagedThread& thread : threads) thread.join();
}

void run_random_graph(int workers, std::vector<std::string> arguments) {
  arguments.insert(arguments.end(), {"-Xms2m", "-Xmx8m", "-XX:+UseParallelGC",
                                     "-XX:ParallelGCThreads=" + std::to_string(workers)});
  const VM vm({.arguments = arguments});
  Graph graph(from_environment("MINISPOT_COLLECTIONS", 12), false);
  mutate_on_four_threads(graph);
}

TEST(RandomGraph, OneWorker) { run_random_graph(1, {"-Xmn1m"}); }
TEST(RandomGraph, TwoWorkers) { run_random_graph(2, {}); }
TEST(RandomGraph, EightWorkers) { run_random_graph(8, {"-Xmn1m"}); }
TEST(RandomGraph, OnTheFirstRung) {
  run_random_graph(2, {"-XX:+CollectOnlyAtPolls", "-XX:-UseStoreBarrier"});
}
TEST(RandomGraph, OnTheSecondRung) { run_random_graph(2, {"-XX:+CollectOnlyAtPolls", "-Xmn1m"}); }
TEST(RandomGraph, WithEveryStoreChecked) {
  run_random_graph(2, {"-XX:+UnlockDiagnosticVMOptions", "-XX:+VerifyBeforeGC"});
}

// The heap gives back its pages and its tables, and takes them again, as ballast comes and goes.
void run_with_tides(std::vector<std::string> arguments) {
  arguments.insert(arguments.end(), {"-XX:+UseG1GC", "-XX:ParallelGCThreads=3"});
  const VM vm({.arguments = arguments});
  Graph graph(from_environment("MINISPOT_COLLECTIONS", 12), true);
  std::atomic<bool> is_done = false;
  const ManagedThread tides([&] {
    for (std::size_t tide = 0; !is_done; tide++) {
      Local ballast;
      for (std::size_t i = 0; i < 500 + tide % 3 * 500; i++) {
        const Local bytes = allocate(Type::byte_array(0, i % 8 == 0 ? 40'000 : 8000));
        ballast = allocate(Type::record(0, 2), ballast, bytes);
      }
      collect();
      sleep_for(std::chrono::milliseconds(10));
      ballast = Ref();
      collect();
      sleep_for(std::chrono::milliseconds(10));
    }
  });
  mutate_on_four_threads(graph);
  is_done = true;
  tides.join();
}

TEST(RandomGraph, InAHeapThatFollowsItsLiveData) { run_with_tides({"-Xmx256m"}); }
TEST(RandomGraph, InASizedHeapThatGrowsAndShrinks) { run_with_tides({"-Xms2m", "-Xmx256m"}); }

}  // namespace
}  // namespace minispot
