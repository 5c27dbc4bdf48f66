// What each inline path of the public API costs.

#include <benchmark/benchmark.h>

#include <minispot/minispot.hpp>

namespace {

using namespace minispot;

constexpr Type pair = Type::record(1, 2);

void allocate_pair(benchmark::State& state) {
  while (state.KeepRunning()) benchmark::DoNotOptimize(allocate(pair, Ref::integer(1), Ref()));
}

void store_young_in_old(benchmark::State& state) {
  const Local old = allocate(pair);
  collect();
  const Local young = allocate(pair);
  while (state.KeepRunning()) old.store(0, young);
}

void store_in_young(benchmark::State& state) {
  const Local young = allocate(pair);
  while (state.KeepRunning()) young.store(0, young);
}

template <typename Root>
void make_root(benchmark::State& state) {
  while (state.KeepRunning()) {
    Root root;
    benchmark::DoNotOptimize(&root);
  }
}

void poll_once(benchmark::State& state) {
  while (state.KeepRunning()) minispot::poll();
}

void blocking_scope(benchmark::State& state) {
  while (state.KeepRunning()) const BlockingScope blocking;
}

void empty_young_collection(benchmark::State& state) {
  while (state.KeepRunning()) collect(Generation::young);
}

BENCHMARK(allocate_pair);
BENCHMARK(store_young_in_old);
BENCHMARK(store_in_young);
BENCHMARK(make_root<Local>);
BENCHMARK(make_root<Global>);
BENCHMARK(poll_once);
BENCHMARK(blocking_scope);
BENCHMARK(empty_young_collection)->UseRealTime();

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  const VM vm({.arguments = {"-Xms64m", "-Xmx64m", "-XX:+AlwaysPreTouch"}});
  benchmark::RunSpecifiedBenchmarks();
}
