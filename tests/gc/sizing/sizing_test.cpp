// The values themselves are held by tests/conformance.
#include <gtest/gtest.h>

#include <random>

#include "gc/sizing/worker_policy.hpp"
#include "os/machine/described_machine.hpp"
#include "runtime/arguments/prediction.hpp"

namespace minispot {
namespace {

TEST(WorkerPolicy, FiveOfEveryEightProcessorsPastEightGetAWorker) {
  EXPECT_EQ(WorkerPolicy::parallel_worker_threads(8), 8U);
  EXPECT_EQ(WorkerPolicy::parallel_worker_threads(72), 48U);
}

TEST(WorkerPolicy, TheActiveCountRisesAtOnceAndFallsByHalves) {
  const Flags flags{Release()};
  EXPECT_EQ(WorkerPolicy::calc_active_workers(flags, 16, 1, 1, 8 * M), 2U);
  EXPECT_EQ(WorkerPolicy::calc_active_workers(flags, 16, 2, 20, 8 * M), 16U);
  EXPECT_EQ(WorkerPolicy::calc_active_workers(flags, 16, 16, 1, 8 * M), 9U);
}

TEST(HeapSizes, AreOrderedAndAlignedForAnyMachineAndOptions) {
  std::mt19937_64 random(7);
  auto size = [&] { return (M + random() % M) << (random() % 18); };
  int started = 0;
  for (int i = 0; i < 500; i++) {
    JavaVMInitArgs args{.release = Release::all()[random() % 5]};
    args.options.push_back(
        {std::array{"-XX:+UseSerialGC", "-XX:+UseParallelGC", "-XX:+UseG1GC"}[random() % 3]});
    for (const char* option : {"-Xmx", "-Xms", "-Xmn", "-XX:MaxRAM="}) {
      if (random() % 3 == 0) args.options.push_back({option + std::to_string(size())});
    }
    const Machine machine =
        MachineDescription{.millicpus = 10 + random() % 100'000, .memory = size()}.machine();
    const Prediction prediction = predict(Flags(args.release), args, machine);
    if (prediction.error) continue;

    started++;
    const HeapSizes& heap = prediction.heap;
    EXPECT_TRUE(heap.minimum <= heap.initial && heap.initial <= heap.maximum) << "case " << i;
    EXPECT_TRUE(is_aligned(heap.initial, heap.alignment) && is_aligned(heap.maximum, heap.alignment))
        << "case " << i;
    EXPECT_GE(heap.workers, 1U);
  }
  EXPECT_GT(started, 300);
}

}  // namespace
}  // namespace minispot
