// Several threads mutate one random graph, and a plain model of it in step. After each collection, before
// anything else changes, the two are compared.
//
// MINISPOT_COLLECTIONS=10000 makes it a long run, and MINISPOT_SEED picks other mutations.

#include <gtest/gtest.h>

#include "runtime/api/minispot/minispot.hpp"

#include <algorithm>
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
  Ref found_at{};  // During a comparison.
};

class Graph {
 public:
  explicit Graph(std::uint64_t wanted_comparisons) : _wanted(wanted_comparisons) {}

  // Nothing under the lock is a collection point, so a plain mutex will do.
  void mutate(std::uint64_t seed) {
    std::mt19937_64 random(seed);
    for (;;) {
      if (random() % 5000 == 0) collect(random() % 4 == 0 ? Generation::all : Generation::young);
      allocate(random_type(random));
      const Ref object = allocate(random_type(random));

      const std::lock_guard lock(_lock);
      if (heap_statistics().collections != _last.collections) compare();
      if (has_seen_enough() || ::testing::Test::HasFailure()) return;
      add(object, random);
      relink(random);
    }
  }

 private:
  struct Both {
    Ref real;
    ModelValue model;
  };

  // The graph must also have been large enough for workers to share, and have lost a weak referent.
  bool has_seen_enough() const {
    return _comparisons >= _wanted && _most_bytes > 512 << 10 && _weak_deaths > 0;
  }

  // Mostly small. Now and then larger than an allocation buffer, a region, or a mark stack.
  static Type random_type(std::mt19937_64& random) {
    const auto tag = static_cast<std::uint8_t>(random());
    const std::size_t length = random() % (random() % 1000 == 0 ? 20'000 : random() % 20 == 0 ? 200 : 6);
    switch (random() % 3) {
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
    if (random() % 16 == 0) node.weak.emplace(object);
    for (std::size_t i = 0; i <= type.slots() / 64; i++) set_random_slot(added, pick(random), random);

    if (random() % 2 == 0) return set_random_slot(pick(random), added, random);
    const std::size_t root = random() % _roots.size();
    _roots[root] = object;
    _model_roots[root] = added.model;
  }

  void relink(std::mt19937_64& random) {
    const Ref number =
        random() % 2 == 0 ? Ref::integer(static_cast<std::int64_t>(random())) : Ref::constant(random());
    set_random_slot(pick(random), random() % 2 == 0 ? pick(random) : Both{number, {nullptr, number}}, random);

    const Both hashed = pick(random);
    if (hashed.model.node != nullptr && !hashed.model.node->hash)
      hashed.model.node->hash = hashed.real.identity_hash();
  }

  static bool matches(Ref object, const Node& node) {
    return object.is_object() && object.type().header() == node.type.header() &&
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
    while (!pending.empty()) {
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
      for (std::size_t i = 0; i < model.node->slots.size(); i++) {
        const ModelValue& slot = model.node->slots[i];
        if (slot.node != nullptr || real.load(i) != slot.immediate) pending.push_back({real.load(i), slot});
      }
    }
    sweep_model(now.full_collections != _last.full_collections);

    _most_bytes = std::max(_most_bytes, bytes);
    if (bytes > (3 << 19)) {
      std::ranges::fill(_roots, Ref());
      std::ranges::fill(_model_roots, ModelValue());
    }
    _last = now;
    _comparisons++;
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
  const RootRange _range{_roots};
  std::vector<ModelValue> _model_roots = std::vector<ModelValue>(_roots.size());
  std::vector<std::unique_ptr<Node>> _nodes;

  const std::uint64_t _wanted;
  std::uint64_t _comparisons = 0;
  HeapStatistics _last = heap_statistics();
  std::size_t _most_bytes = 0;
  std::size_t _weak_deaths = 0;
};

void run_random_graph(int workers) {
  const VM vm({.arguments = {"-Xms2m", "-Xmx8m", "-Xmn1m", "-XX:+UseParallelGC",
                             "-XX:ParallelGCThreads=" + std::to_string(workers)}});
  Graph graph(from_environment("MINISPOT_COLLECTIONS", 12));

  std::vector<ManagedThread> threads;
  threads.reserve(4);
  for (std::uint64_t i = 0; i < 4; i++) {
    threads.emplace_back([&, i] { graph.mutate(from_environment("MINISPOT_SEED", 1) * 4 + i); });
  }
  for (const ManagedThread& thread : threads) thread.join();
}

TEST(RandomGraph, OneWorker) { run_random_graph(1); }
TEST(RandomGraph, TwoWorkers) { run_random_graph(2); }
TEST(RandomGraph, EightWorkers) { run_random_graph(8); }

}  // namespace
}  // namespace minispot
