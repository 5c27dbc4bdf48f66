// The collector workloads, built once for each heap. compare.py checks that the sums agree. The comments give
// the most that is live at once, in minispot's layout.
//
//   PROGRAM WORKLOAD [HEAP_OPTION...]

#include "workloads.hpp"

#include <array>
#include <chrono>
#include <cstdio>

namespace {

using namespace heap;

// Parents first, so old objects get young children.
void grow_tree(Ref start, int depth) {
  if (depth == 0) return;
  const Root node = start;
  for (std::size_t side = 0; side < 2; side++) {
    const Ref child = new_node<8>({}, {});
    store(node, side, child);
  }
  grow_tree(load(node, 0), depth - 1);
  grow_tree(load(node, 1), depth - 1);
}

// After GCBench: trees of many sizes, built in both directions, beside a lasting tree and array. 36 MiB.
std::int64_t gcbench() {
  const Root lasting = build_tree<8>(18);
  const Root array = new_numbers(1 << 19);
  for (int i = 0; i < 1 << 19; i++) numbers(array)[i] = i;

  std::int64_t sum = 0;
  for (int depth = 4; depth <= 18; depth += 2) {
    for (int i = 0; i < 2 << (19 - depth); i++) {
      {
        const Root top_down = new_node<8>({}, {});
        grow_tree(top_down, depth);
        sum += is_null(load(top_down, 1)) ? 0 : 1;
      }
      sum += is_null(load(build_tree<8>(depth), 1)) ? 0 : 1;
    }
  }
  return sum + count_nodes(lasting) + numbers(array)[1000];
}

// Builds and walks trees of each size, beside a lasting one. 24 MiB.
std::int64_t binary_trees() {
  std::int64_t sum = count_nodes(build_tree<0>(19));
  const Root lasting = build_tree<0>(18);
  for (int depth = 4; depth <= 18; depth += 2) {
    for (int i = 0; i < 8 << (18 - depth); i++) sum += count_nodes(build_tree<0>(depth));
  }
  return sum + count_nodes(lasting);
}

// Each request makes some garbage and, once the table is full, replaces a random entry. So entries live
// through a few young collections and then die, which is the hard case for generations. 26 MiB.
std::int64_t cache() {
  constexpr std::size_t entries = 1 << 18;
  const Root table = new_array(entries);
  Random random{1};
  std::int64_t sum = 0;
  for (std::size_t request = 0; request < 1'000'000; request++) {
    sum += count_nodes(build_tree<0>(3));
    const std::size_t key = request < entries ? request : random.below(entries);
    const Ref evicted = load(table, key);
    if (!is_null(evicted)) sum += numbers(load(evicted, 0))[0];

    const Ref value = new_numbers(8);
    numbers(value)[0] = static_cast<std::int64_t>(request);
    const Ref entry = new_node<0>(value, {});
    store(table, key, entry);
  }
  return sum;
}

// Four threads each keep a lasting tree and their last 64 small ones. 24 MiB.
std::int64_t threads() {
  std::array<std::int64_t, 4> sums{};
  std::vector<Thread> running;
  running.reserve(sums.size());
  for (std::int64_t& sum : sums) {
    running.emplace_back([&sum] {
      const Root lasting = build_tree<0>(17);
      const Root recent = new_array(64);
      std::int64_t nodes = 0;
      for (std::size_t i = 0; i < 200'000; i++) {
        const Ref tree = build_tree<0>(5);
        store(recent, i % 64, tree);
        nodes += count_nodes(tree);
      }
      sum = nodes + count_nodes(lasting);
    });
  }
  for (Thread& thread : running) thread.join();
  return sums[0] + sums[1] + sums[2] + sums[3];
}

}  // namespace

int main(int argc, char** argv) try {
  Workloads workloads{
      {"gcbench", gcbench}, {"binary-trees", binary_trees}, {"cache", cache}, {"threads", threads}};
  for (Workloads more : {vm_workloads(), interpreter_workloads(), held_out_workloads()})
    workloads.merge(more);
  if (argc < 2 || !workloads.contains(argv[1])) throw std::invalid_argument("usage: WORKLOAD [OPTION...]");

  run({argv + 2, argv + argc}, [&] {
    const auto start = std::chrono::steady_clock::now();
    const std::int64_t sum = workloads.at(argv[1])();
    const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
    std::printf("time %.1f pause %.2f paused %.1f sum %ld\n", time.count(), pauses().longest.count(),
                pauses().all.count(), sum);
  });
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
